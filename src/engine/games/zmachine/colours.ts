/** Colours are kept as the Standard's true colours: five bits each of blue, green and red (8.3.7). */

export const Colour = { current: 0, default: 1, black: 2, white: 9 } as const;
export const TrueColour = { default: -1, current: -2 } as const;
export const TRUE_BLACK = 0x0000;
export const TRUE_WHITE = 0x7fff;

/** From `Colour.black` on: black, red, green, yellow, blue, magenta, cyan, white and three greys. */
const PALETTE = [TRUE_BLACK, 0x001d, 0x0340, 0x03bd, 0x59a0, 0x7c1f, 0x77a0, TRUE_WHITE, 0x5ad6, 0x4631, 0x2d6b];

export function trueColourOf(colour: number): number {
  return colour === Colour.default ? TrueColour.default : (PALETTE[colour - Colour.black] ?? TrueColour.current);
}

export function cssColour(trueColour: number): string {
  const channel = (shift: number): string =>
    Math.round((((trueColour >> shift) & 0x1f) * 0xff) / 0x1f)
      .toString(16)
      .padStart(2, '0');
  return `#${channel(0)}${channel(5)}${channel(10)}`;
}
