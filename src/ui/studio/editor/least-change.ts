import { diffLines } from 'diff';

export interface Change {
  from: number;
  to: number;
  insert: string;
}

/** Past this many lines that differ, the texts have too little in common to be worth the search. */
const MOST_LINES = 600;

/** Small edits that turn one text into another, so that a cursor among the rest stays where it is. */
export function leastChange(before: string, after: string): Change[] {
  const whole = trimmed(before, { from: 0, to: before.length, insert: after });
  const parts = diffLines(before.slice(whole.from, whole.to), whole.insert, { maxEditLength: MOST_LINES });
  if (!parts) return [whole];
  const changes: Change[] = [];
  let at = whole.from;
  for (const { value, added, removed } of parts) {
    if ((added || removed) && changes.at(-1)?.to !== at) changes.push({ from: at, to: at, insert: '' });
    if (!added) at += value.length;
    const last = changes.at(-1);
    if (last && added) last.insert += value;
    if (last && removed) last.to = at;
  }
  return changes.map((change) => trimmed(before, change));
}

function trimmed(text: string, { from, to, insert }: Change): Change {
  const most = Math.min(to - from, insert.length);
  let [head, tail] = [0, 0];
  while (head < most && text[from + head] === insert[head]) head++;
  while (head + tail < most && text[to - tail - 1] === insert[insert.length - tail - 1]) tail++;
  return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
}
