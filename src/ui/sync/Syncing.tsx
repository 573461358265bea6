import { type ReactNode, useEffect } from 'react';
import { fetchAbsentGames, stopAwaiting, useAwaitedGame } from '../../store/sync/absent-game.ts';
import { startSync, useSync } from '../../store/sync/link.ts';
import { Dialog } from '../dialogs/Dialog.tsx';
import { fileSize } from '../library/wording.ts';
import { OfferBanner } from './OfferBanner.tsx';
import './sync.css';

/** Runs sync, whatever is on the screen, and shows the two things that it may have to say there. */
export default function Syncing(): ReactNode {
  useEffect(() => {
    startSync();
    return fetchAbsentGames();
  }, []);
  return (
    <>
      <OfferBanner />
      <AwaitedGame />
    </>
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
          : `Its file (${fileSize(game.size)}) is only on the device that added it. It comes once Inglenook is open there, if the relay has room. Or open the same file here.`}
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
