import { type ReactNode, useEffect, useState } from 'react';
import type { PlaceOffer } from '../../engine/sync/protocol.ts';
import { showProblem } from '../../store/notices.ts';
import { usePlayer } from '../../store/player.ts';
import { fetchAbsentGames, stopAwaiting, useAwaitedGame } from '../../store/sync/absent-game.ts';
import { startSync, sync, useSync } from '../../store/sync/link.ts';
import { Banner } from '../Banner.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { fileSize } from '../library/wording.ts';
import '../shelf/reminder.css';
import './sync.css';

/** Runs sync, whatever is on the screen, and shows the two things that it may have to say there. */
export default function Syncing(): ReactNode {
  useEffect(() => {
    startSync();
    return fetchAbsentGames();
  }, []);
  const offer = useSync(({ status }) => status?.offer);
  const playthrough = usePlayer(({ snapshot }) => snapshot?.id);
  return (
    <>
      {offer && offer.playthrough === playthrough && <Offer key={offer.movedAt} offer={offer} />}
      <AwaitedGame />
    </>
  );
}

function Offer({ offer: { turn, room } }: { offer: PlaceOffer }): ReactNode {
  const [isAnswered, setAnswered] = useState(false);
  if (isAnswered) return null;
  const accept = (): void => {
    setAnswered(true);
    sync.acceptOffer().catch((error: unknown) => showProblem('That could not be done', error));
  };
  return (
    <div className="reminder">
      <Banner action="Go there" onAction={accept} onDismiss={() => setAnswered(true)}>
        On another device you are at turn {turn}
        {room && `, ${room}`}.
      </Banner>
    </div>
  );
}

function AwaitedGame(): ReactNode {
  const awaited = useAwaitedGame((state) => state.awaited);
  const status = useSync((state) => state.status);
  const game = status?.absent.find(({ gameId }) => gameId === awaited?.gameId);
  if (!awaited || !game) return null;
  const trouble =
    status?.state === 'ended' ? 'This device is no longer syncing. Open the game’s file here.' : status?.trouble;
  return (
    <Dialog title={`Fetching ${awaited.title}`} onClose={stopAwaiting}>
      <p role="status">
        {game.isOnRelay
          ? `Its file (${fileSize(game.size)}) is on its way, and it will open by itself.`
          : `Its file (${fileSize(game.size)}) is only on the device that added it. Open Inglenook there, and it will come.`}
      </p>
      {trouble ? <p className="verdict failed">{trouble}</p> : <progress className="fetching" aria-label="Fetching" />}
      <div className="actions">
        <button type="button" className="button" onClick={stopAwaiting}>
          Carry on meanwhile
        </button>
      </div>
    </Dialog>
  );
}
