import { diffWordsWithSpace } from 'diff';
import { type ReactNode, useMemo } from 'react';
import './difference.css';

/** Texts that differ in more words than this are shown whole, one after the other. */
const MOST_EDITS = 200;
/** So are those that keep less of their letters than this, since what they share is only by chance. */
const LEAST_KEPT = 0.4;

export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  const changes = useMemo(() => {
    const found = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [];
    const kept = found.reduce((sum, { added, removed, value }) => sum + (added || removed ? 0 : value.length), 0);
    if (found.length > 0 && kept >= LEAST_KEPT * Math.min(before.length, after.length)) return found;
    return [
      { value: `${before}\n`, added: false, removed: true },
      { value: after, added: true, removed: false },
    ];
  }, [before, after]);
  return (
    <p className="trying-difference">
      {changes.map(({ value, added, removed }, index) => {
        const Mark = added ? 'ins' : removed ? 'del' : 'span';
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a change is known by its place
          <Mark key={index}>{value}</Mark>
        );
      })}
    </p>
  );
}
