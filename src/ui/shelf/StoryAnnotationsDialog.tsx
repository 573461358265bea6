import { type ReactNode, useEffect, useState } from 'react';
import { readOpenGame, useOpenGame } from '../../store/annotations.ts';
import { showProblem } from '../../store/notices.ts';
import { tryHandingIn } from '../../store/pending-annotations.ts';
import { usePlayer } from '../../store/player.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { AnnotationsDialog } from './AnnotationsDialog.tsx';
import { statusFrom } from './arrange.ts';
import { nameIn } from './wording.ts';

export default function StoryAnnotationsDialog({ onClose }: { onClose(): void }): ReactNode {
  const snapshot = usePlayer((state) => state.snapshot);
  const annotations = useOpenGame((game) => game.annotations);
  const [isRead, setRead] = useState(false);
  const changedAt = usePlayer((state) => state.changedAt);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each showing, and each change from elsewhere
  useEffect(() => {
    tryHandingIn()
      .then(readOpenGame)
      .then(
        () => setRead(true),
        (error: unknown) => {
          onClose();
          showProblem('Your rating and note could not be read', error);
        },
      );
  }, [changedAt]);
  if (!snapshot || !isRead) return null;
  const { title, turn, unsaved } = snapshot;
  if (!annotations) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>
          {unsaved
            ? `A rating is kept with its game in the library, and this game is not saved. ${unsaved}`
            : 'Only a game in your library takes a rating and a note. A draft from the studio, or a deleted game, does not.'}
        </p>
      </Dialog>
    );
  }
  return (
    <AnnotationsDialog
      title={nameIn(annotations) ?? title}
      annotations={annotations}
      status={statusFrom(annotations, turn > 0)}
      onClose={onClose}
    />
  );
}
