import { Fragment, type ReactNode, useMemo } from 'react';
import { wordChanges } from './word-changes.ts';
import './difference.css';

export function Difference({ before, after }: { before: string; after: string }): ReactNode {
  const changes = useMemo(() => wordChanges(before, after), [before, after]);
  return (
    <p className="trying-difference">
      {changes.map(({ gone, come, kept }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a change is known by its place
        <Fragment key={index}>
          {gone && <del>{gone}</del>}
          {/\S$/.test(gone) && /^\S/.test(come) && ' '}
          {come && <ins>{come}</ins>}
          {kept}
        </Fragment>
      ))}
    </p>
  );
}
