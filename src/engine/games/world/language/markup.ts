import type { Run } from '../../../display/protocol.ts';

/** Keeps a name, or the player's own words, from being read as marks. */
export function literally(text: string): string {
  return text.replace(/[\\*]/g, '\\$&');
}

/** Reads `*italic*` and `**bold**`. An asterisk with space on both sides is just an asterisk. */
export function toRuns(marked: string): Run[] {
  const runs: Run[] = [];
  let [bold, italic] = [false, false];
  let run: Run | undefined;
  for (const [piece, mark] of marked.matchAll(/\\[\\*{}]|(?<=^|\s)\*+(?=\s|$)|(\*\*?)|[^\\*]+|./gs)) {
    if (mark) {
      if (mark === '**') bold = !bold;
      else italic = !italic;
      run = undefined;
      continue;
    }
    if (!run) {
      run = bold || italic ? { text: '', style: { ...(bold && { bold }), ...(italic && { italic }) } } : { text: '' };
      runs.push(run);
    }
    run.text += /^\\./.test(piece) ? piece.slice(1) : piece;
  }
  return runs;
}
