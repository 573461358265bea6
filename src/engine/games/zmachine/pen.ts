import type { Run, Style } from '../../display/protocol.ts';
import { cssColour, TRUE_BLACK, TRUE_WHITE, TrueColour } from './colours.ts';

export const TextStyle = { roman: 0, reverse: 1, bold: 2, italic: 4, fixed: 8 } as const;
export const Font = { normal: 1, graphics: 3, fixed: 4 } as const;

/** How text is being printed (Standard 8.1, 8.3, 8.7.1). */
export interface Pen {
  styles: number;
  font: number;
  foreground: number;
  background: number;
  /** The background that the lower window was last erased to. */
  paper: number;
}

export const PLAIN_PEN: Pen = {
  styles: TextStyle.roman,
  font: Font.normal,
  foreground: TrueColour.default,
  background: TrueColour.default,
  paper: TrueColour.default,
};

/** The nearest that Unicode has to the character graphics of Standard 16, from ZSCII 32 to 126. */
const GRAPHICS = ' ←→╱╲ ──││┴┬├┤└┌┐┘└┌┐┘█▀▄▌▐▄▀▐▌▝▗▖▘▝▗▖▘▝▗▖▘▔▁▏▕ ▏▎▍▌▋▊▉█▕▏╳┼↑↓↕□?ᚪᛒᛇᛞᛖᚠᚷᚻᛁᛄᛣᛚᛗᚾᚩᛈᚳᚱᛋᛏᚢᛠᚹᛉᚣᛟ↑↓↕?';

export function inFont(text: string, font: number): string {
  return font === Font.graphics ? text.replace(/[ -~]/g, (ascii) => GRAPHICS[ascii.charCodeAt(0) - 32] ?? '?') : text;
}

/**
 * The reader's theme stands in for the story's paper, and for black or white ink on it. So a story that paints its
 * whole screen black does not become black stripes on a pale page.
 */
export function styleOf({ styles, font, foreground, background, paper }: Pen, fixedPitch: boolean): Style | undefined {
  const white = (colour: number): number => (colour === TrueColour.default ? TRUE_WHITE : colour);
  const onPaper = background === TrueColour.default || background === white(paper);
  const plainInk = foreground === TRUE_BLACK || foreground === TRUE_WHITE;
  const style: Style = {};
  if (styles & TextStyle.reverse) style.reverse = true;
  if (styles & TextStyle.bold) style.bold = true;
  if (styles & TextStyle.italic) style.italic = true;
  if (styles & TextStyle.fixed || font !== Font.normal || fixedPitch) style.fixed = true;
  if (foreground !== TrueColour.default && !(onPaper && plainInk)) style.colour = cssColour(foreground);
  if (!onPaper) style.background = cssColour(background);
  return Object.keys(style).length > 0 ? style : undefined;
}

/** Adds text to a list of runs, joining it to the last if the style is the same. */
export function appendRun(runs: Run[], text: string, style: Style | undefined): void {
  const last = runs.at(-1);
  if (last && (last.style === style || JSON.stringify(last.style) === JSON.stringify(style))) last.text += text;
  else runs.push(style ? { text, style } : { text });
}
