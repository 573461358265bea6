/** The changes between two texts, laid out to be read. */
import { diffArrays, diffWordsWithSpace } from 'diff';

const CONTEXT = 2;
/** Past so many changed lines or words, finding each is slow and no help. */
const MOST_EDITS = 1500;
const MOST_WORD_EDITS = 100;

export interface Row {
  type: 'same' | 'removed' | 'added';
  /** In the text that has it, and for a line that both have, in the later. */
  line: number;
  /** Which run of changed lines it is the first of, counted from 0. */
  begins?: number;
  /** `isChanged` marks the words that differ, in a line that is mostly the same. */
  parts: { text: string; isChanged?: boolean }[];
}

/** Whose lines are kept where two texts differ. */
export type Choice = 'before' | 'after' | 'both';

interface Stretch {
  value: string[];
  added: boolean;
  removed: boolean;
  /** The run of changed lines that it is part of. */
  difference?: number;
}

/** Each is a run of changes, with a few lines on each side. */
export function hunksOf(before: string, after: string): Row[][] {
  const changes = stretchesOf(before, after);
  const rows: Row[] = [];
  let [oldLine, line] = [0, 0];
  changes.forEach(({ value, added, removed, difference }, index) => {
    const facing = removed ? changes[index + 1] : changes[index - 1];
    const others = (removed && facing?.added) || (added && facing?.removed) ? facing.value : [];
    value.forEach((text, offset) => {
      if (!added) oldLine++;
      if (!removed) line++;
      const type = added ? 'added' : removed ? 'removed' : 'same';
      const begins = offset === 0 && difference !== changes[index - 1]?.difference ? difference : undefined;
      rows.push({ type, line: removed ? oldLine : line, begins, parts: partsOf(text, others[offset]) });
    });
  });
  const hunks: Row[][] = [];
  let last = -2;
  rows.forEach((row, index) => {
    if (rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).every(({ type }) => type === 'same')) return;
    if (last !== index - 1) hunks.push([]);
    hunks.at(-1)?.push(row);
    last = index;
  });
  return hunks;
}

/** One text from two. Where there is no choice, it has the lines of both. */
export function combined(before: string, after: string, choices: Record<number, Choice>): string {
  return stretchesOf(before, after)
    .filter(({ added, difference }) => difference === undefined || choices[difference] !== (added ? 'before' : 'after'))
    .flatMap(({ value }) => value.map((line) => `${line}\n`))
    .join('');
}

function stretchesOf(before: string, after: string): Stretch[] {
  const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);
  const [old, now] = [linesOf(before), linesOf(after)];
  const changes = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  let difference = -1;
  return changes.map((change, index) => {
    if (!change.added && !change.removed) return change;
    if (!changes[index - 1]?.added && !changes[index - 1]?.removed) difference++;
    return { ...change, difference };
  });
}

function partsOf(text: string, other: string | undefined): Row['parts'] {
  const words = other === undefined ? undefined : diffWordsWithSpace(text, other, { maxEditLength: MOST_WORD_EDITS });
  const own = words?.filter(({ added }) => !added) ?? [];
  const shared = own.reduce((sum, { value, removed }) => sum + (removed ? 0 : value.trim().length), 0);
  if (own.length === 0 || shared < text.trim().length / 4) return [{ text }];
  return own.map(({ value, removed }) => ({ text: value, isChanged: removed }));
}
