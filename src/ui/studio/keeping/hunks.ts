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
  /** `isChanged` marks the words that differ, in a line that is mostly the same. */
  parts: { text: string; isChanged?: boolean }[];
}

/** Each is a run of changes, with a few lines on each side. */
export function hunksOf(before: string, after: string): Row[][] {
  const [old, now] = [before, after].map((text) => (text ? text.replace(/\n$/, '').split('\n') : [])) as [
    string[],
    string[],
  ];
  const changes = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { value: old, removed: true, added: false },
    { value: now, removed: false, added: true },
  ];
  const rows: Row[] = [];
  let [oldLine, line] = [0, 0];
  changes.forEach(({ value, added, removed }, index) => {
    const facing = removed ? changes[index + 1] : changes[index - 1];
    const others = (removed && facing?.added) || (added && facing?.removed) ? facing.value : [];
    value.forEach((text, offset) => {
      if (!added) oldLine++;
      if (!removed) line++;
      const type = added ? 'added' : removed ? 'removed' : 'same';
      rows.push({ type, line: removed ? oldLine : line, parts: partsOf(text, others[offset]) });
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

function partsOf(text: string, other: string | undefined): Row['parts'] {
  const words = other === undefined ? undefined : diffWordsWithSpace(text, other, { maxEditLength: MOST_WORD_EDITS });
  const own = words?.filter(({ added }) => !added) ?? [];
  const shared = own.reduce((sum, { value, removed }) => sum + (removed ? 0 : value.trim().length), 0);
  if (own.length === 0 || shared < text.trim().length / 4) return [{ text }];
  return own.map(({ value, removed }) => ({ text: value, isChanged: removed }));
}
