import { type ReactNode, useEffect, useState } from 'react';
import { effectOf } from '../../engine/protocol.ts';
import { useNewerVersion } from '../../store/newer-version.ts';
import { PACKED_GAME } from '../../store/packed.ts';
import { usePlayer } from '../../store/player.ts';
import { Banner } from '../Banner.tsx';
import { onDemand } from '../on-demand.tsx';
import { UpdateBanner } from '../UpdateBanner.tsx';

const DifferenceDialog = onDemand(() => import('../dialogs/DifferenceDialog.tsx'));
const PlayClock = onDemand(() => import('../shelf/PlayClock.tsx'));
const UnsavedDialog = onDemand(() => import('../dialogs/UnsavedDialog.tsx'));
const VersionBanner = onDemand(() => import('./VersionBanner.tsx'));

export function StoryBanners(): ReactNode {
  const difference = usePlayer(({ reply }) => effectOf(reply, 'difference')?.difference);
  const leaving = usePlayer((state) => state.leaving);
  const [seen, setSeen] = useState<unknown>();
  return (
    <>
      <MostPressingBanner />
      {!PACKED_GAME && <LateClock />}
      {leaving && <UnsavedDialog />}
      {difference && difference !== seen && (
        <DifferenceDialog difference={difference} onClose={() => setSeen(difference)} />
      )}
    </>
  );
}

/** The clock's code waits for the first input, or a few seconds, so that the first prompt does not wait for it. */
function LateClock(): ReactNode {
  const [since] = useState(() => performance.now());
  const [hasWaited, setWaited] = useState(false);
  const hasMoved = usePlayer(({ reply }) => reply?.type !== 'start');
  useEffect(() => void setTimeout(setWaited, 3000, true), []);
  return (hasWaited || hasMoved) && <PlayClock since={since} />;
}

/** One at a time. Updating reloads the page, so it is never offered over play that is not saved. */
function MostPressingBanner(): ReactNode {
  const snapshot = usePlayer((state) => state.snapshot);
  const { playthrough, gameId } = useNewerVersion();
  const [declined, setDeclined] = useState(false);
  if (!snapshot) return null;
  const { unsaved, forerunner } = snapshot;
  if (unsaved) {
    return (
      <Banner
        urgent
        action="Export"
        onAction={async () => (await import('../../store/exports.ts')).exportBackup(snapshot)}
      >
        <strong>Not saved.</strong> {unsaved} You can play on.
      </Banner>
    );
  }
  if (!declined && (forerunner || (gameId && playthrough === snapshot.id))) {
    return <VersionBanner forerunner={forerunner} gameId={gameId} onDismiss={() => setDeclined(true)} />;
  }
  return <UpdateBanner />;
}
