import { diffWordsWithSpace } from 'diff';

/** Texts that differ in more words than this are shown whole, one after the other. */
const MOST_EDITS = 200;
/** So are those that keep less of their letters than this, since what they share is only by chance. */
const LEAST_KEPT = 0.4;

/** Words that have been replaced, and then the words that stay. Any of them may be empty. */
export interface WordChange {
  gone: string;
  come: string;
  kept: string;
}

/** Changes that only a space parts are one change, so that each side still reads as a phrase. */
export function wordChanges(before: string, after: string): WordChange[] {
  const changes: WordChange[] = [];
  for (const { value, added, removed } of diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? []) {
    let last = changes.at(-1);
    if (!last || ((added || removed) && last.kept !== '' && last.kept !== ' ')) {
      last = { gone: '', come: '', kept: '' };
      changes.push(last);
    }
    if (added || removed) {
      last.gone += last.kept + (removed ? value : '');
      last.come += last.kept + (added ? value : '');
      last.kept = '';
    } else last.kept += value;
  }
  const kept = changes.reduce((sum, change) => sum + change.kept.length, 0);
  if (changes.length > 0 && kept >= LEAST_KEPT * Math.min(before.length, after.length)) return changes;
  return [{ gone: `${before}\n`, come: after, kept: '' }];
}
