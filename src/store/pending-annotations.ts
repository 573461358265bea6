/**
 * A note's latest keystroke and a sitting's latest second go at once into `localStorage`, and stay there until the
 * library has them. Any tab may hand them in, since taking one twice, or after a later one, changes nothing.
 */
import type { AnnotationChange } from '../engine/library/annotations/protocol.ts';
import { storeAnnotations } from './annotations.ts';
import { readStored, storedKeys, writeStored } from './local-storage.ts';
import { STORAGE_NAME } from './packed.ts';

const PREFIX = `${STORAGE_NAME}-pending `;

export type Pending = Pick<AnnotationChange, 'gameIds' | 'note' | 'sitting'>;

/** What `localStorage` would not take lasts until the tab is closed. */
const unstored = new Map<string, Pending>();

addEventListener('beforeunload', (event) => [...unstored.values()].some(({ note }) => note) && event.preventDefault());

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

/** It takes the place of the last with this id. */
export function keepPending(id: string, change: Pending): void {
  if (writeStored(PREFIX + id, change)) unstored.delete(PREFIX + id);
  else unstored.set(PREFIX + id, change);
}

export function pendingChanges(): Map<string, Pending> {
  const keys = new Set([...storedKeys().filter((key) => key.startsWith(PREFIX)), ...unstored.keys()]);
  return new Map(
    [...keys].flatMap((key): [string, Pending][] => {
      const change = read(key);
      return change && Array.isArray(change.gameIds) ? [[key, change]] : [];
    }),
  );
}

/** Each by itself, so that one which is refused holds up no other. Rejects if any was. */
export async function handInPending(): Promise<void> {
  const results = await Promise.allSettled(
    [...pendingChanges()].map(async ([key, change]) => {
      await storeAnnotations([change]);
      if (JSON.stringify(read(key)) !== JSON.stringify(change)) return;
      unstored.delete(key);
      writeStored(key, undefined);
    }),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/** What is refused stays pending, and is tried again next time. */
export function tryHandingIn(): Promise<void> {
  return handInPending().catch(() => {});
}

export function hasPendingNote(): boolean {
  return [...pendingChanges().values()].some(({ note }) => note);
}

function read(key: string): Pending | undefined {
  return unstored.get(key) ?? readStored<Pending>(key);
}
