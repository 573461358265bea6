/** Carries a story's own saves to the library. The limits are kept here, since the story can get round the frame's. */
import { fitsInSaves, type SaveChange, type SavedItem } from '../../engine/games/web/protocol.ts';

export interface SavesKeeper {
  read(): Promise<SavedItem[]>;
  write(changes: SaveChange[]): Promise<void>;
  /** Why the last change is not stored, or nothing once it is. */
  onTrouble(why: string | undefined): void;
  onFull(): void;
}

const keyOf = ([area, name]: SaveChange): string => `${area} ${name}`;

export class OwnSaves {
  readonly #keeper: SavesKeeper;
  #items: SavedItem[] = [];
  /** The latest change to each item that the library does not have yet. */
  readonly #unstored = new Map<string, SaveChange>();
  #isWriting = false;

  constructor(keeper: SavesKeeper) {
    this.#keeper = keeper;
  }

  /** Afresh each time, for what another tab or a backup has brought. */
  async read(): Promise<SavedItem[]> {
    const unstored = [...this.#unstored.values()];
    this.#items = changed(await this.#keeper.read(), [...unstored, ...this.#unstored.values()]);
    return this.#items;
  }

  change(changes: SaveChange[]): void {
    const items = changed(this.#items, changes);
    // Saves that a merge has taken past the limit can still be deleted.
    if (!fitsInSaves(items) && changes.some(([, , value]) => value !== null)) {
      this.#keeper.onFull();
      return;
    }
    const known = new Set(this.#items.map(keyOf));
    this.#items = items;
    for (const change of changes)
      if (change[2] !== null || known.has(keyOf(change))) this.#unstored.set(keyOf(change), change);
    void this.store();
  }

  /** What cannot be stored is kept, and goes with the next change. */
  async store(): Promise<void> {
    if (this.#isWriting || this.#unstored.size === 0) return;
    const changes = [...this.#unstored.values()];
    this.#isWriting = true;
    try {
      await this.#keeper.write(changes);
    } catch (error) {
      this.#keeper.onTrouble(`The story’s own save is not stored. ${(error as Error).message}`);
      return;
    } finally {
      this.#isWriting = false;
    }
    for (const change of changes)
      if (this.#unstored.get(keyOf(change)) === change) this.#unstored.delete(keyOf(change));
    this.#keeper.onTrouble(undefined);
    await this.store();
  }
}

function changed(items: readonly SavedItem[], changes: readonly SaveChange[]): SavedItem[] {
  const latest = new Map([...items, ...changes].map((item) => [keyOf(item), item]));
  return [...latest.values()].filter((item): item is SavedItem => item[2] !== null);
}
