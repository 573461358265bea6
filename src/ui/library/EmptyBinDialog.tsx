import type { ReactNode } from 'react';
import type { Shelf } from '../../engine/library/protocol.ts';
import { emptyBin } from '../../store/shelf.ts';
import { useSyncing } from '../../store/syncing.ts';
import { DeleteDialog } from '../dialogs/DeleteDialog.tsx';
import { binOf, inFull } from './bin.ts';

export function EmptyBinDialog({ shelf, onClose }: { shelf: Shelf; onClose(): void }): ReactNode {
  const isSynced = useSyncing(({ isOn }) => isOn);
  return (
    <DeleteDialog title="Delete these for good?" onDelete={emptyBin} onClose={onClose}>
      <ul className="details">
        {binOf(shelf).map((deletion) => (
          <li key={deletion.ids[0]}>{inFull(deletion)}</li>
        ))}
      </ul>
      <p>
        A playthrough goes with all its moves and named saves, a game with its saved-game files, and a story of yours
        with its source and every earlier version. Only a backup made before they were deleted can bring them back.
        {isSynced && ' On your other devices they stay in Recently deleted, until that is emptied there.'}
      </p>
    </DeleteDialog>
  );
}
