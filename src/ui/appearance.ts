import { type Settings, useSettings } from '../store/settings.ts';

/** With less height than this, an on-screen keyboard is taken to be open, and the page makes room. */
const CRAMPED_PX = 520;

/** Puts the reader's settings and the size of the visible area where the style sheets can see them. */
export function followAppearance(): void {
  const root = document.documentElement;
  const applySettings = ({ theme, size, face, width, motion }: Settings): void => {
    Object.assign(root.dataset, { theme, size, face, width, motion });
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', getComputedStyle(root).backgroundColor);
  };
  useSettings.subscribe(applySettings);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => applySettings(useSettings.getState()));
  applySettings(useSettings.getState());

  // Safari lays its keyboard over the page and does not resize it. Pinching also shrinks the viewport, and is left be.
  const applyViewport = (): void => {
    if (!visualViewport || visualViewport.scale > 1.01) return;
    root.style.setProperty('--visible-height', `${visualViewport.height}px`);
    root.style.setProperty('--visible-top', `${visualViewport.offsetTop}px`);
    root.toggleAttribute('data-cramped', visualViewport.height < CRAMPED_PX);
  };
  visualViewport?.addEventListener('resize', applyViewport);
  visualViewport?.addEventListener('scroll', applyViewport);
  applyViewport();
}
