import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import type { Style } from '../../engine/display/protocol.ts';

extend([a11y]);

/** WCAG 2.2, success criterion 1.4.3. */
const LEAST_CONTRAST = 4.5;
const SHADE_STEP = 0.02;

/** Of all the papers in styles/themes.css, the light one and the dark one that are hardest to read against. */
export const PAPER = { light: '#efe7d6', dark: '#26221e' };

export interface Tint {
  light: string;
  dark: string;
  background?: string;
}

/** A story's colours, with the ink shaded just enough to be read on a light page and on a dark one. */
export function tintOf({ colour, background, reverse }: Style): Tint | undefined {
  const [ink, ground] = reverse ? [background, colour] : [colour, background];
  if (ground) {
    const legible = legibleOn(ground, ink ?? extremeAgainst(ground));
    return { light: legible, dark: legible, background: ground };
  }
  if (!ink) return undefined;
  // Reversed with no colour of its own, the ground is the theme's ink, which is dark where the paper is light.
  const [onLight, onDark] = [legibleOn(PAPER.light, ink), legibleOn(PAPER.dark, ink)];
  return reverse
    ? { light: legibleOn('#2b2520', ink), dark: legibleOn('#e7ddcc', ink) }
    : { light: onLight, dark: onDark };
}

function extremeAgainst(ground: string): string {
  return colord('#000').contrast(ground) >= colord('#fff').contrast(ground) ? '#000000' : '#ffffff';
}

function legibleOn(ground: string, ink: string): string {
  const extreme = extremeAgainst(ground);
  for (let shade = 0; shade < 1; shade += SHADE_STEP) {
    const shaded = colord(ink)
      .lighten(extreme === '#ffffff' ? shade : -shade)
      .toHex();
    if (colord(shaded).contrast(ground) >= LEAST_CONTRAST) return shaded;
  }
  return extreme;
}
