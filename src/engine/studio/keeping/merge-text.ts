import { diffLines } from 'diff';
import { spliceBetween } from './protocol.ts';

type Splice = ReturnType<typeof spliceBetween>;

/** Past this many changed lines, finding each is slow, and all that lies between them is taken as one change. */
const MOST_LINES = 2000;

/** Both sides' changes to `base`. Gives nothing if they changed the same words. */
export function mergeText(base: string, ours: string, theirs: string): string | undefined {
  const splices = [...splicesOf(base, theirs), ...splicesOf(base, ours)].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let [text, done] = ['', 0];
  for (const [index, [from, to, insert]] of splices.entries()) {
    if (String(splices[index - 1]) === String([from, to, insert])) continue;
    if (from < done) return undefined;
    text += base.slice(done, from) + insert;
    done = to;
  }
  return text + base.slice(done);
}

/** How many characters of `before` are not in `after`. */
export function cutBetween(before: string, after: string): number {
  return splicesOf(before, after).reduce((sum, [from, to]) => sum + to - from, 0);
}

function splicesOf(base: string, text: string): Splice[] {
  const parts = diffLines(base, text, { maxEditLength: MOST_LINES });
  if (!parts) return [spliceBetween(base, text)];
  const blocks: Splice[] = [];
  let at = 0;
  for (const { added, removed, value } of parts) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const [from, , insert] = (blocks.at(-1)?.[1] === at && blocks.pop()) || [at, at, ''];
      blocks.push([from, end, added ? insert + value : insert]);
    }
    at = end;
  }
  return blocks.map(([from, to, insert]) => {
    const [start, end, least] = spliceBetween(base.slice(from, to), insert);
    return [from + start, from + end, least];
  });
}
