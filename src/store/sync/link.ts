/** Owns sync's worker, and tells it which tab and which story the player is at. */
import { wrap } from 'comlink';
import { create } from 'zustand';
import { SYNC_OFF, type SyncRequests, type SyncStatus } from '../../engine/sync/protocol.ts';
import { Explained } from '../explained.ts';
import { usePlayer } from '../player.ts';
import { createWorker } from '../start.ts';
import { changeSyncing, useSyncing } from '../syncing.ts';
import { meetTabs } from './tabs.ts';

const UNLOADED = 'Sync could not be started. Check your connection, and reload the page.';

/** Absent until the worker has said. */
export const useSync = create<{ status?: SyncStatus }>()(() => ({}));

type Ask = (name: keyof SyncRequests, args: unknown[]) => Promise<void>;

let ask: Ask | undefined;

export const sync = new Proxy({} as SyncRequests, {
  get:
    (_, name: keyof SyncRequests) =>
    (...args: unknown[]) =>
      startSync()(name, args),
});

/** It runs for as long as the page does, and connects to nothing unless this device is paired. */
export function startSync(): Ask {
  if (ask) return ask;
  const worker = createWorker() as Worker;
  const { port1, port2 } = new MessageChannel();
  const failed = new Promise<never>((_, reject) => worker.addEventListener('error', () => reject(UNLOADED)));
  failed.catch(() => useSync.setState({ status: { ...SYNC_OFF, state: 'on', trouble: UNLOADED } }));
  const remote = wrap<Ask>(port1);
  ask = (name, args) =>
    Promise.race([remote(name, args), failed]).catch((why: unknown) => {
      throw new Explained(typeof why === 'string' ? why : UNLOADED);
    });
  worker.postMessage('sync', [port2]);

  const tellTabs = meetTabs({
    open: (owners) => sync.setOpen(owners).catch(String),
    status: (status) => hear({ ...status, isElsewhere: true }),
  });
  worker.onmessage = ({ data: { status } }: MessageEvent<{ status?: SyncStatus }>) => {
    if (status) hear(status);
    if (status && !status.isElsewhere) tellTabs(status);
  };
  const takeOver = (): void => {
    if (document.hidden) return void sync.hurry().catch(String);
    sync
      .takeOver(document.baseURI)
      .catch(({ message }: Error) => useSync.setState({ status: { ...SYNC_OFF, state: 'on', trouble: message } }));
  };
  for (const event of ['focus', 'online']) addEventListener(event, takeOver);
  document.addEventListener('visibilitychange', takeOver);
  // The tab that was syncing may have been closed, with this one in view all along.
  for (const event of ['pointerdown', 'keydown'])
    addEventListener(event, () => useSync.getState().status?.isElsewhere && takeOver());
  // As in the engine's own worker, one that is frozen for Back could keep other tabs from the library.
  addEventListener('pagehide', () => worker.terminate());
  addEventListener(
    'pageshow',
    ({ persisted }) => persisted && !usePlayer.getState().snapshot?.unsaved && location.reload(),
  );
  takeOver();
  return ask;
}

function hear(status: SyncStatus): void {
  useSync.setState({ status });
  const isOn = status.state !== 'off';
  if (!status.isElsewhere && isOn !== useSyncing.getState().isOn) changeSyncing({ isOn });
}
