import { encode } from '@msgpack/msgpack';
import type { FileUse } from '../protocol.ts';
import { type Database, keysUnder, type Row, type Transaction } from './database.ts';
import { GameFiles, type StampedFile, type StoredFile } from './game-files.ts';
import { type Change, checkRevision, type Storage } from './storage.ts';

/** One playthrough in IndexedDB. Each commit is one transaction, so a killed tab leaves all of it or none. */
export class BrowserStorage implements Storage {
  readonly files: GameFiles;
  readonly #database: Database;
  readonly #id: string;
  readonly #newCard?: Row;

  /** A new playthrough brings its game's card, which goes into the library with the first commit. */
  constructor(database: Database, id: string, gameId: string, newCard?: Row) {
    this.#database = database;
    this.#id = id;
    this.files = browserFiles(database, gameId, id);
    this.#newCard = newCard;
  }

  async readGame(gameId: string): Promise<Uint8Array | undefined> {
    return (await this.#database.connection()).get('games', gameId);
  }

  writeGame(gameId: string, bytes: Uint8Array): Promise<void> {
    return this.#database.write(['games'], (tx) => tx.objectStore('games').put(bytes, gameId), gameId);
  }

  async readProgress(): Promise<unknown> {
    return (await this.#database.connection()).get('progress', this.#id);
  }

  async readMarks(): Promise<unknown> {
    return (await this.#database.connection()).get('saves', this.#id);
  }

  async readMoments(first: number, last: number): Promise<Map<number, unknown>> {
    const { store } = (await this.#database.connection()).transaction('moments');
    const range = IDBKeyRange.bound([this.#id, first], [this.#id, last]);
    const [keys, moments] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return new Map(keys.map(([, id], index) => [id, moments[index]]));
  }

  async lastMomentId(): Promise<number> {
    const { store } = (await this.#database.connection()).transaction('moments');
    return (await store.openKeyCursor(keysUnder(this.#id), 'prev'))?.key[1] ?? -1;
  }

  commit(change: Change): Promise<void> {
    const stores = ['games', 'cards', 'playthroughs', 'progress', 'saves', 'moments'] as const;
    return this.#database.write([...stores], (tx) => this.#commit(change, tx), this.#id);
  }

  /** What is played is never left in the bin, to be purged with it. */
  async #commit(change: Change, tx: Transaction): Promise<void> {
    const { game, moments, marks, progress, summary } = change;
    const id = this.#id;
    const [stored, before, card] = await Promise.all([
      tx.objectStore('progress').get(id),
      tx.objectStore('playthroughs').get(id),
      tx.objectStore('cards').get(summary.gameId),
    ]);
    checkRevision(change, stored);
    const size = (Number(before?.size) || 0) + encode(moments, { ignoreUndefined: true }).length;
    const newCard = (game && this.#newCard) || (card?.deletedAt && { ...card, deletedAt: undefined });
    await Promise.all([
      game && tx.objectStore('games').put(game, summary.gameId),
      newCard && tx.objectStore('cards').put(newCard),
      ...moments.map((moment) => tx.objectStore('moments').put(moment, [id, moment.id])),
      marks && tx.objectStore('saves').put(marks, id),
      tx.objectStore('progress').put(progress, id),
      tx.objectStore('playthroughs').put({ ...summary, id, size }),
    ]);
  }
}

export function browserFiles(database: Database, gameId: string, playthroughId: string = gameId): GameFiles {
  const owner = (use: FileUse): string => (use === 'kept' ? playthroughId : gameId);
  return new GameFiles({
    labels: async (use) => {
      const keys = await (await database.connection()).getAllKeys('files', keysUnder(owner(use), use));
      return keys.map(([, , label]) => label);
    },
    get: async (use, label) => soundFile(await (await database.connection()).get('files', [owner(use), use, label])),
    put: (use, changes) =>
      database.write(
        ['files'],
        async (tx) => {
          const store = tx.objectStore('files');
          for (const [label, file] of changes) {
            await (file ? store.put(file, [owner(use), use, label]) : store.delete([owner(use), use, label]));
          }
        },
        gameId,
      ),
  });
}

/** These records have no checksum. One that has kept its bytes is still worth having. */
export function soundFile(file: StampedFile | Uint8Array | undefined): StoredFile | undefined {
  if (ArrayBuffer.isView(file)) return { bytes: file };
  if (!ArrayBuffer.isView(file?.bytes)) return undefined;
  return typeof file.name === 'string' && file.stamp?.by && file.stamp.replaced ? file : { bytes: file.bytes };
}
