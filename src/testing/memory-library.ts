/** A library that lasts as long as its test. Each `connect` is another tab on it. */
import type { Library, List, RowChange } from '../engine/library/library.ts';
import type { Row } from '../engine/storage/database.ts';
import { GameFiles } from '../engine/storage/game-files.ts';
import { MemoryStorage, memoryFiles } from '../engine/storage/memory-storage.ts';
import type { Storage } from '../engine/storage/storage.ts';

type Write = (work: () => unknown, owner?: string) => Promise<void>;

export class MemoryLibrary {
  readonly rows = { cards: new Map<string, Row>(), playthroughs: new Map<string, Row>() };
  readonly games = new Map<string, Uint8Array>();
  readonly stored = new Map<string, MemoryStorage>();
  readonly annotations = new Map<string, unknown>();
  /** Called before each write, which it may refuse by throwing. */
  beforeWrite = (): void => {};
  #turn = Promise.resolve();
  readonly #files = new Map<string, GameFiles>();
  readonly #listeners = new Map<Library, (owner?: string) => void>();

  connect(): Library {
    const write = async (work: () => unknown, owner?: string): Promise<void> => {
      this.beforeWrite();
      await work();
      for (const [other, listener] of this.#listeners) if (other !== library) listener(owner);
    };
    const library: Library = {
      lists: async () => this.#lists(),
      changeRow: (list, id, change) => write(() => this.#changeRow(list, id, change)),
      readGame: async (id) => this.games.get(id),
      addGame: (id, bytes, card) => write(() => [this.games.set(id, bytes), this.#changeRow('cards', id, card)], id),
      filesOf: (gameId) => this.#filesThrough(gameId, write),
      storageOf: (id, gameId, newCard) => this.#storageOf(id, gameId, newCard, write),
      withStory: (id, mode, work) => {
        const done = this.#turn.then(async () => {
          const { store } = this.#filesOf(id);
          const { card, files } = await work({ ...store, card: this.rows.cards.get(id) });
          if (mode === 'read') return;
          await write(async () => {
            for (const [use, label, file] of files) await store.put(use, [[label, file]]);
            if (card) this.rows.cards.set(id, card);
          }, id);
        });
        this.#turn = done.catch(() => {});
        return done;
      },
      readAnnotations: async (ids) => ids.map((id) => this.annotations.get(id)),
      changeAnnotations: (ids, change) =>
        write(() => {
          const records = change(ids.map((id) => this.annotations.get(id)));
          for (const [index, id] of ids.entries())
            if (records[index] && this.rows.cards.has(id)) this.annotations.set(id, records[index]);
        }),
      purge: (pick) =>
        write(() => {
          const { cards, playthroughs } = pick(this.#lists());
          for (const { id } of cards)
            for (const map of [this.rows.cards, this.games, this.#files, this.annotations]) map.delete(id);
          for (const { id } of playthroughs) for (const map of [this.rows.playthroughs, this.stored]) map.delete(id);
        }),
      onChange: (listener) => this.#listeners.set(library, listener),
    };
    return library;
  }

  #storageOf(id: string, gameId: string, newCard: Row | undefined, write: Write): Storage {
    const held = (): MemoryStorage => this.stored.get(id) ?? new MemoryStorage();
    return {
      files: this.#filesThrough(gameId, write),
      readGame: async (game) => this.games.get(game),
      writeGame: (game, bytes) => write(() => this.games.set(game, bytes), game),
      readProgress: () => held().readProgress(),
      readMarks: () => held().readMarks(),
      readMoments: (first, last) => held().readMoments(first, last),
      lastMomentId: () => held().lastMomentId(),
      commit: (change) =>
        write(async () => {
          const storage = held();
          await storage.commit(change);
          this.stored.set(id, storage);
          if (change.game) this.games.set(gameId, change.game);
          this.#changeRow('cards', gameId, (card) =>
            change.game ? newCard : card && { ...card, deletedAt: undefined },
          );
          this.rows.playthroughs.set(id, { ...change.summary, id, size: 0 });
        }, id),
    };
  }

  #lists() {
    return { cards: [...this.rows.cards.values()], playthroughs: [...this.rows.playthroughs.values()] };
  }

  #changeRow(list: List, id: string, change: RowChange): void {
    const row = change(this.rows[list].get(id));
    if (row) this.rows[list].set(id, row);
  }

  #filesThrough(gameId: string, write: Write): GameFiles {
    return new GameFiles({
      labels: (use) => this.#filesOf(gameId).store.labels(use),
      get: (use, label) => this.#filesOf(gameId).store.get(use, label),
      put: (use, changes) => write(() => this.#filesOf(gameId).store.put(use, changes), gameId),
    });
  }

  #filesOf(gameId: string): GameFiles {
    const files = this.#files.get(gameId) ?? memoryFiles();
    this.#files.set(gameId, files);
    return files;
  }
}
