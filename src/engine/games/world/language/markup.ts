/** Marked text, which is what prose gives: `*italic*`, `**bold**`, and the marks that the engine itself puts in. */
import type { Run } from '../../../display/protocol.ts';

/** Control characters, which `literally` keeps out of whatever a player types. */
const [OPEN, CLOSE] = ['\x01', '\x02'];
const MARK = `${OPEN}[^${OPEN}${CLOSE}]*${CLOSE}`;
const BLOCK = new RegExp(`(${OPEN}(?:pause|clear|heading|body|picture [^${OPEN}${CLOSE}]*)${CLOSE})`);
const PIECE = new RegExp(String.raw`(${MARK})|\\[\\*{}]|(?<=^|\s)\*+(?=\s|$)|(\*\*?)|[^\\*${OPEN}]+|.`, 'gs');

export type Mark = 'pause' | 'clear' | 'heading' | 'body' | 'fixed' | 'unfixed' | `picture ${string}`;

export function mark(name: Mark): string {
  return OPEN + name + CLOSE;
}

/** Keeps a name, or the player's own words, from being read as marks. */
export function literally(text: string): string {
  return text.replace(/[\\*]/g, '\\$&').replaceAll(OPEN, '').replaceAll(CLOSE, '');
}

/** The stretches of text, and the marks that part one from the next. */
export function blocksOf(marked: string): ({ text: string } | { mark: Mark })[] {
  return marked
    .split(BLOCK)
    .map((part, index) => (index % 2 === 0 ? { text: part.trim() } : { mark: part.slice(1, -1) as Mark }))
    .filter((block) => !('text' in block) || block.text !== '');
}

/** An asterisk with space on both sides is just an asterisk. */
export function toRuns(marked: string): Run[] {
  const runs: Run[] = [];
  let [bold, italic, fixed] = [false, false, false];
  let run: Run | undefined;
  for (const [piece, own, stars] of marked.matchAll(PIECE)) {
    if (own || stars) {
      if (stars === '**') bold = !bold;
      else if (stars) italic = !italic;
      else fixed = own === mark('fixed');
      run = undefined;
      continue;
    }
    if (!run) {
      const style = { ...(bold && { bold }), ...(italic && { italic }), ...(fixed && { fixed }) };
      run = bold || italic || fixed ? { text: '', style } : { text: '' };
      runs.push(run);
    }
    run.text += /^\\./.test(piece) ? piece.slice(1) : piece;
  }
  return runs;
}

/** As the player would read it. */
export function unmarked(marked: string): string {
  return toRuns(marked)
    .map(({ text }) => text)
    .join('');
}
