/** The browser's storage. docs/stored-formats.md describes it, and it is a promise to players. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { FileUse } from '../protocol.ts';
import type { StampedFile } from './game-files.ts';

/**
 * Version 2 has the stores of version 1, whose values it reads as they are. So the upgrade rewrites nothing, and is
 * there to shut out a tab of the older release, which would write files without their stamps.
 */
const VERSION = 2;

/** A row of a list. But for its id, any field of it may be damaged. */
export interface Row {
  id: string;
  gameId?: string;
  size?: number;
  deletedAt?: string;
}

export interface Schema extends DBSchema {
  games: { key: string; value: Uint8Array };
  cards: { key: string; value: Row };
  playthroughs: { key: string; value: Row };
  progress: { key: string; value: unknown };
  saves: { key: string; value: unknown };
  moments: { key: [playthrough: string, moment: number]; value: unknown };
  files: {
    key: [gameOrPlaythrough: string, use: FileUse | 'annotations', label: string];
    value: StampedFile | Uint8Array;
  };
}

type Connection = IDBPDatabase<Schema>;
type Stores = StoreNames<Schema>[];
export type Transaction = IDBPTransaction<Schema, Stores, 'readwrite'>;

/** A connection that fails or is closed is tried afresh next time, so that saving resumes when it can. */
export class Database {
  readonly channel: BroadcastChannel;
  readonly #name: string;
  #opening?: Promise<Connection>;

  constructor(name: string) {
    this.#name = name;
    this.channel = new BroadcastChannel(name);
  }

  /** With no room for the upgrade, the library can still be read, backed up and made smaller. */
  connection(): Promise<Connection> {
    this.#opening ??= this.#connect(VERSION)
      .catch(async (error: unknown) => {
        const older = (await indexedDB.databases()).some(({ name, version }) => name === this.#name && version === 1);
        if (older) return this.#connect(1);
        throw error;
      })
      .catch((error: unknown) => {
        this.#opening = undefined;
        throw error;
      });
    return this.#opening;
  }

  /** All of it or none, and then other tabs are told. `owner` is the game or playthrough whose records it changes. */
  async write(stores: Stores, work: (tx: Transaction) => Promise<unknown>, owner?: string): Promise<void> {
    if ((await this.connection()).version < VERSION) {
      this.#close();
      (await this.#connect(VERSION)).close();
    }
    await this.writeInAnyVersion(stores, work, owner);
  }

  /** For a change that the older release understands. */
  async writeInAnyVersion(stores: Stores, work: (tx: Transaction) => Promise<unknown>, owner?: string): Promise<void> {
    const tx = (await this.connection()).transaction(stores, 'readwrite');
    const working = work(tx).catch((error: unknown) => {
      // A request that fails ends its transaction, but an error that is thrown does not.
      if (!tx.error) tx.abort();
      throw error;
    });
    const [worked, done] = await Promise.allSettled([working, tx.done]);
    for (const result of [worked, done]) if (result.status === 'rejected') throw tx.error ?? result.reason;
    this.channel.postMessage(owner);
  }

  async #connect(version: number): Promise<Connection> {
    return openDB<Schema>(this.#name, version, {
      upgrade: (db, from, _to, tx) => {
        // A failed upgrade is heard of through the request to open.
        tx.done.catch(() => {});
        if (from > 0) return;
        db.createObjectStore('cards', { keyPath: 'id' });
        db.createObjectStore('playthroughs', { keyPath: 'id' });
        for (const store of ['games', 'progress', 'saves', 'moments', 'files'] as const) db.createObjectStore(store);
      },
      blocking: () => this.#close(),
      terminated: () => this.#close(),
    });
  }

  #close(): void {
    void this.#opening?.then((db) => db.close(), String);
    this.#opening = undefined;
  }
}

/** Every key that begins with these parts. An empty array sorts after any number or string. */
export function keysUnder(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}
