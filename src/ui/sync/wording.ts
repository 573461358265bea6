import { useEffect, useState } from 'react';
import type { SyncStatus } from '../../engine/sync/protocol.ts';
import { ago } from '../library/wording.ts';

const LIST = new Intl.ListFormat('en-GB');
const MOST_NAMED = 3;

export const ENDED = {
  gone: 'The relay no longer has this library.',
  removed: 'Another of your devices has removed this one.',
};

export function since(time: number): string {
  return ago(new Date(time).toISOString());
}

export function lastSynced({ syncedAt }: SyncStatus): string {
  return syncedAt ? `Last synced ${since(syncedAt)}.` : 'Not synced yet.';
}

export function listOf(names: string[]): string {
  const more = names.length - MOST_NAMED + 1;
  return LIST.format(more > 1 ? [...names.slice(0, MOST_NAMED - 1), `${more} more`] : names);
}

export function waitingIn({ toSend, toFetch }: SyncStatus): string {
  const parts = [
    toSend.length > 0 && `Waiting to send: ${listOf(toSend)}.`,
    toFetch.length > 0 && `Fetching: ${listOf(toFetch)}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** Renders again each minute, so that "just now" does not stand for an hour. */
export function useMinutes(): void {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 60_000);
    return () => clearInterval(timer);
  }, []);
}
