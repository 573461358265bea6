import { type ReactNode, useEffect } from 'react';
import { noteDrawn } from '../store/engine-link.ts';
import { PACKED_GAME } from '../store/packed.ts';
import { usePlayer } from '../store/player.ts';
import { useSyncing } from '../store/syncing.ts';
import { DropZone } from './DropZone.tsx';
import { ProblemDialog } from './dialogs/ProblemDialog.tsx';
import { Opening } from './Opening.tsx';
import { onDemand } from './on-demand.tsx';
import { StoryScreen } from './story/StoryScreen.tsx';

const Library = onDemand(() => (PACKED_GAME ? import('./library/TitlePage.tsx') : import('./library/Library.tsx')));

const TableScreen = onDemand(() => import('./remote-table/TableScreen.tsx'));

const Syncing = onDemand(() => import('./sync/Syncing.tsx'));

const Studio = onDemand(() => import('./studio/Studio.tsx'));

export function App(): ReactNode {
  const playthrough = usePlayer(({ snapshot }) => snapshot?.id);
  const Screen = usePlayer(({ snapshot }) => (snapshot?.table ? TableScreen : StoryScreen));
  const opening = usePlayer(({ inFlight }) => inFlight?.type === 'open');
  const writing = usePlayer((state) => state.writing);
  const isSynced = useSyncing(({ isOn }) => isOn);
  useEffect(() => void (playthrough && noteDrawn()), [playthrough]);
  return (
    <>
      {playthrough ? (
        <Screen key={playthrough} />
      ) : opening ? (
        <Opening />
      ) : writing ? (
        <Studio key={writing} />
      ) : (
        <Library />
      )}
      {isSynced && !opening && <Syncing />}
      <DropZone />
      <ProblemDialog />
    </>
  );
}
