import type { ReactNode } from 'react';
import { Dialog } from '../dialogs/Dialog.tsx';
import type { Volume } from '../library/volumes.ts';
import { several } from '../library/wording.ts';
import { shuffle } from './actions.ts';

/** A judge may be half way down the list. */
export default function ShuffleDialog({ volumes, onClose }: { volumes: Volume[]; onClose(): void }): ReactNode {
  return (
    <Dialog title="Shuffle again?" onClose={onClose}>
      <p>This puts {several(volumes.length, 'game')} in a new order. The present one cannot be brought back.</p>
      <div className="actions">
        <button type="button" className="button" onClick={onClose}>
          Keep this order
        </button>
        <button
          type="button"
          className="button primary"
          onClick={() => {
            onClose();
            void shuffle(volumes);
          }}
        >
          Shuffle
        </button>
      </div>
    </Dialog>
  );
}
