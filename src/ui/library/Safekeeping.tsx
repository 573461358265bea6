import { type ReactNode, useEffect, useState } from 'react';
import type { Shelf } from '../../engine/library/protocol.ts';
import { exportBackup } from '../../store/exports.ts';
import { useLibrary } from '../../store/library.ts';
import { addToLibrary, bringBack } from '../../store/shelf.ts';
import { useSyncing } from '../../store/syncing.ts';
import { chooseFiles } from '../choose-files.ts';
import { binOf, inFull } from './bin.ts';

export function ImportAdvice({ onSync }: { onSync(): void }): ReactNode {
  return (
    <div className="advice">
      <p>Played before, in another browser or before installing? Bring your games here.</p>
      <ImportButton />
      <SyncButton onClick={onSync} />
    </div>
  );
}

function SyncButton({ onClick }: { onClick(): void }): ReactNode {
  return (
    <button type="button" className="button" onClick={onClick}>
      Sync your devices
    </button>
  );
}

function ImportButton(): ReactNode {
  return (
    <button type="button" className="button" onClick={() => chooseFiles('file', addToLibrary)}>
      Import a backup
    </button>
  );
}

interface Props {
  shelf: Shelf;
  /** Other exports. */
  children: ReactNode;
  onSync(): void;
  onEmptyBin(): void;
}

/** Backups, and the bin. */
export function Safekeeping({ shelf, children, onSync, onEmptyBin }: Props): ReactNode {
  const isSynced = useSyncing(({ isOn }) => isOn);
  const binned = binOf(shelf);
  return (
    <section aria-labelledby="safekeeping">
      <h2 id="safekeeping">Safekeeping</h2>
      <p className="hint">
        {isSynced ? 'Your library is synced, and so is whatever you delete.' : 'Your library is on this device only.'} A
        backup holds its games, playthroughs, saves, ratings and notes, and the stories that you write, though not what
        you have deleted, and merges with what another device has.
      </p>
      <div className="library-buttons">
        <button type="button" className="button" onClick={() => exportBackup()}>
          Back up the library
        </button>
        <ImportButton />
        {!isSynced && <SyncButton onClick={onSync} />}
        {children}
      </div>
      {binned.length > 0 && (
        <details>
          <summary>Recently deleted ({binned.length})</summary>
          <p className="hint">These are kept for 30 days.</p>
          <ul className="rows">
            {binned.map((deletion) => (
              <li key={deletion.ids[0]}>
                <span>{inFull(deletion)}</span>
                <button
                  type="button"
                  className="button"
                  aria-label={`Bring back ${deletion.title}`}
                  onClick={() => bringBack(deletion)}
                >
                  Bring back
                </button>
              </li>
            ))}
          </ul>
          <button type="button" className="button plain" onClick={onEmptyBin}>
            Delete these for good
          </button>
        </details>
      )}
    </section>
  );
}

/** The backup comes first, because an installed app may start with storage of its own, empty. */
export function StorageAdvice(): ReactNode {
  const granted = useLibrary((state) => state.persistent);
  const [persisted, setPersisted] = useState(true);
  useEffect(() => {
    Promise.resolve(navigator.storage?.persisted?.() ?? false).then(setPersisted, () => setPersisted(false));
  }, []);
  if (granted || persisted) return null;
  const installed = matchMedia('(display-mode: standalone)').matches;
  return (
    <div className="advice" role="note">
      <p>
        This browser has not promised to keep your games, and Safari clears a site after a week away. Make a backup
        {installed ? ' now and then.' : ', then install Inglenook from the browser’s menu or Share button.'}
      </p>
      <button type="button" className="button" onClick={() => exportBackup()}>
        Back up now
      </button>
    </div>
  );
}
