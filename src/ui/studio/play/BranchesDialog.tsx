import { type FormEvent, type ReactNode, useState } from 'react';
import type { Branch } from '../../../engine/studio/trying/protocol.ts';
import { currentOf, sharedBy } from '../../../store/studio/trying/branches.ts';
import { openAsPlay, removeBranch, setSeed, usePlay } from '../../../store/studio/trying/play.ts';
import { Dialog } from '../../dialogs/Dialog.tsx';
import { IconButton } from '../../Icon.tsx';
import { MakeTest } from '../tests/MakeTest.tsx';
import { counted } from './counted.ts';

const MOST_NAMED = 4;
const LARGEST_SEED = 2 ** 32 - 1;

export function BranchesDialog({ onClose }: { onClose(): void }): ReactNode {
  const branches = usePlay((state) => state.branches);
  const current = currentOf(branches);
  const [doomed, doom] = useState<Branch>();
  const choose = (branch: Branch): void => {
    void openAsPlay(branch);
    onClose();
  };
  const reseed = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void setSeed(Number(new FormData(event.currentTarget).get('seed')));
    onClose();
  };
  return (
    <Dialog title="Branches" onClose={onClose}>
      <p className="hint">
        Undo or restart, and then do something else, and the way that you left is kept here. “Test” makes a test of a
        branch.
      </p>
      <ul className="rows trying-branches">
        {branches.all.map((branch, index) => {
          const [name, detail] = described(branch, branches.all.toSpliced(index, 1));
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: branches have no identity but their place
            <li key={index}>
              <button type="button" aria-current={branch === current} onClick={() => choose(branch)}>
                <i>{name}</i>
                <small>
                  {detail}
                  {branch.seed !== current.seed && `, seed ${branch.seed}`}
                  {branch === current && ' · in play'}
                </small>
              </button>
              {branch !== doomed && (
                <MakeTest branch={branch} className="plain" label={`Test from ${name}`} onDone={onClose}>
                  Test
                </MakeTest>
              )}
              {branch === doomed ? (
                <button type="button" className="button" onClick={() => removeBranch(branch)}>
                  Delete for good
                </button>
              ) : (
                <IconButton
                  icon="delete"
                  label={`Delete ${name}`}
                  disabled={branch === current}
                  onClick={() => doom(branch)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <form className="trying-seed" onSubmit={reseed}>
        <label htmlFor="trying-seed">Seed</label>
        <div className="field-row">
          <input
            id="trying-seed"
            name="seed"
            className="field"
            type="number"
            required
            min={0}
            max={LARGEST_SEED}
            defaultValue={current.seed}
          />
          <button type="submit" className="button">
            Replay with it
          </button>
        </div>
        <p className="hint">The same seed gives the same luck each time that this branch is played.</p>
      </form>
    </Dialog>
  );
}

/** By the moves that set it apart from the branch most like it. */
function described(branch: Branch, others: readonly Branch[]): [name: string, detail: string] {
  const { moves } = branch;
  if (moves.length === 0) return ['The opening', 'No moves yet'];
  const shared = Math.min(Math.max(0, ...others.map((other) => sharedBy(branch, other))), moves.length - 1);
  const own = moves.slice(shared).map(({ line }) => line);
  const named = own.length > MOST_NAMED ? [...own.slice(0, MOST_NAMED - 1), '…', own.at(-1)] : own;
  const parting = shared > 0 ? `, its own from move ${shared + 1}` : '';
  return [named.join(' › '), `${counted(moves.length, 'move')}${parting}`];
}
