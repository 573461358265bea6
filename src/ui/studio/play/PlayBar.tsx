import { type ReactNode, useState } from 'react';
import { currentOf } from '../../../store/studio/trying/branches.ts';
import { redo, restart, undo, usePlay } from '../../../store/studio/trying/play.ts';
import { IconButton } from '../../Icon.tsx';
import { MakeTest } from '../tests/MakeTest.tsx';
import { BranchesDialog } from './BranchesDialog.tsx';

export function PlayBar(): ReactNode {
  const branches = usePlay((state) => state.branches);
  const line = usePlay(({ steps, pagesShown }) => {
    const pages = steps.findLast((step) => step.pages.length > 0)?.pages;
    return (pages?.[pagesShown - 1] ?? pages?.at(-1))?.status.line;
  });
  const [isChoosing, setChoosing] = useState(false);
  const { at, all } = branches;
  return (
    <div className="trying-bar">
      <section className="trying-status" aria-label="Status">
        <span className="place">{line?.left}</span> <span className="figures">{line?.right}</span>
      </section>
      <div className="trying-tools">
        <span data-repeats>
          <IconButton icon="undo" label="Undo" disabled={at === 0} onClick={undo} />
          <IconButton icon="redo" label="Redo" disabled={at === currentOf(branches).moves.length} onClick={redo} />
        </span>
        <button type="button" className="button plain" disabled={at === 0} onClick={restart}>
          Restart
        </button>
        <button type="button" className="button plain" onClick={() => setChoosing(true)}>
          Branches{all.length > 1 && ` (${all.length})`}
        </button>
        <MakeTest className="plain">Make a test</MakeTest>
      </div>
      {isChoosing && <BranchesDialog onClose={() => setChoosing(false)} />}
    </div>
  );
}
