/** Gives the item of lowest rank first and, of those alike, the earliest. There are few ranks. */
export class Queue<T> {
  readonly #ranks = new Map<number, T[]>();

  add(rank: number, item: T): void {
    const items = this.#ranks.get(rank);
    if (items) items.push(item);
    else this.#ranks.set(rank, [item]);
  }

  take(): T | undefined {
    const rank = this.nextRank;
    const items = this.#ranks.get(rank);
    if (items?.length === 1) this.#ranks.delete(rank);
    return items?.shift();
  }

  /** Infinity, if it is empty. */
  get nextRank(): number {
    return Math.min(...this.#ranks.keys());
  }

  get size(): number {
    return [...this.#ranks.values()].reduce((sum, items) => sum + items.length, 0);
  }

  items(): T[] {
    return [...this.#ranks.values()].flat();
  }
}
