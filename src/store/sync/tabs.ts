/** One tab syncs for all. So each tells the rest which story it has open, and that one tells them how sync stands. */
import type { SyncStatus } from '../../engine/sync/protocol.ts';
import { STORAGE_NAME } from '../packed.ts';
import { usePlayer } from '../player.ts';

type Message = { tab: number; open?: string; isNew?: boolean } | { status: SyncStatus };

interface Hearing {
  /** What is open in any tab. */
  open(owners: string[]): void;
  status(status: SyncStatus): void;
}

export function openIn({ snapshot, writing }: ReturnType<typeof usePlayer.getState>): string | undefined {
  return snapshot?.id ?? writing;
}

/** Gives the function that tells the other tabs of a status. */
export function meetTabs(hear: Hearing): (status: SyncStatus) => void {
  const channel = new BroadcastChannel(`${STORAGE_NAME} open stories`);
  const tell = (message: Message): void => channel.postMessage(message);
  const [tab, byTab] = [Math.random(), new Map<number, string | undefined>()];
  const note = (from: number, open?: string): void => {
    byTab.set(from, open);
    hear.open([...byTab.values()].flatMap((owner) => owner ?? []));
  };
  const announce = (isNew = false): void => {
    const open = openIn(usePlayer.getState());
    note(tab, open);
    tell({ tab, open, isNew });
  };
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if ('status' in data) return hear.status(data.status);
    note(data.tab, data.open);
    if (data.isNew) announce();
  };
  usePlayer.subscribe((now, before) => openIn(now) !== openIn(before) && announce());
  addEventListener('pagehide', () => tell({ tab }));
  announce(true);
  return (status) => tell({ status });
}
