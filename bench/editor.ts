/** Typing in the studio's editor, in the built page, at the end of a short story and of a long one. */
import type { Browser } from '@playwright/test';
import type { Bench } from './benches.ts';
import { launchChromium } from './browser.ts';
import { serve } from './site.ts';
import { quantile } from './stories.ts';

const SIZES = [50_000, 1_000_000];
const TYPED = 'A draught comes in under the door, and stirs the dust on the sill.';
const BETWEEN_KEYS_MS = 80;

export const editor: Bench = {
  name: 'editor',
  run: async () => {
    const [browser, site] = await Promise.all([launchChromium(), serve('dist/web', new Uint8Array())]);
    for (const size of SIZES) {
      const times = await keystrokes(browser, site.origin, size);
      const [median, slow] = [0.5, 0.95].map((share) => quantile(times, share).toFixed(0));
      console.log(`  ${size / 1000} KB: a key is drawn in ${median} ms (median), ${slow} ms (95th percentile)`);
    }
    await browser.close();
    site.stop();
  },
};

/** From each key going down to the end of the next frame. */
async function keystrokes(browser: Browser, origin: string, size: number): Promise<number[]> {
  const tab = await browser.newPage({ serviceWorkers: 'block' });
  await tab.goto(origin);
  await tab.getByRole('button', { name: 'New story' }).click();
  await tab.getByRole('button', { name: /^A world story/ }).click();
  await tab.locator('.cm-content').press('ControlOrMeta+a');
  await tab.locator('.cm-content').evaluate((content, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    content.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, storyOf(size));
  await tab.getByRole('heading', { name: 'Corridor' }).first().waitFor({ timeout: 120_000 });
  const times = await tab.evaluateHandle(() => {
    const all: number[] = [];
    const time = ({ timeStamp }: Event): void =>
      void requestAnimationFrame(() => setTimeout(() => all.push(performance.now() - timeStamp)));
    addEventListener('keydown', time, true);
    return all;
  });
  await tab.keyboard.type(TYPED, { delay: BETWEEN_KEYS_MS });
  const taken = await times.jsonValue();
  await tab.close();
  return taken;
}

function storyOf(size: number): string {
  let [story, number] = ['title: Corridor\nrooms:\n', 0];
  for (; story.length < size; number++) {
    story += `  room${number}:
    description: ${TYPED} {if turns > ${number}}It is *late*.{end}
    exits: { north: room${number + 1} }
    scenery:
      door, sill: ${TYPED}
`;
  }
  return `${story}  room${number}:\n    description: `;
}
