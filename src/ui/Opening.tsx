import { type ReactNode, useEffect, useState } from 'react';
import { isAddressed } from '../store/address.ts';
import { close } from '../store/play.ts';
import { usePlayer } from '../store/player.ts';
import { useSheet } from './use-sheet.ts';

/** Most stories open sooner than this, so the screen never flashes, and drawing it does not hold them up. */
const UNSEEN_MS = 400;
/** In WebKit, a page that was left in the middle of using the library can keep it until its tab is closed. */
const STUCK_MS = 15_000;

export function Opening(): ReactNode {
  const [due, setDue] = useState(false);
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timers = [setTimeout(setDue, UNSEEN_MS, true), setTimeout(setLate, STUCK_MS, true)];
    return () => timers.forEach(clearTimeout);
  }, []);
  const download = usePlayer((state) => state.download);
  const stalled = usePlayer((state) => state.stalled);
  // A story that the address does not name yet has no entry in the history for Back to leave.
  useSheet(close, due && !isAddressed());
  if (!due) return null;
  return (
    <main className="opening">
      <h1>
        {download?.rebuilding
          ? 'Rebuilding your place for a new interpreter…'
          : download
            ? 'Downloading the story…'
            : 'Opening the story…'}
      </h1>
      {download && (
        <progress
          aria-label="Progress"
          max={download.total || 1}
          value={download.total ? download.received : undefined}
        />
      )}
      {isLate && !download && <p className="hint">If this does not end, close Inglenook’s tabs and open it again.</p>}
      {stalled && (
        <button type="button" className="button" onClick={close}>
          Cancel
        </button>
      )}
    </main>
  );
}
