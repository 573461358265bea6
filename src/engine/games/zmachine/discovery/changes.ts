/** Tells what a trial changed, apart from what changes anyway. */
import type { Machine } from '../machine.ts';
import { GLOBAL_COUNT } from '../place.ts';
import { Header } from '../story.ts';

/** A change is one number: an address, and the byte now there. An attribute has its own bit in place of the byte. */
export type Change = number;

export interface Effect {
  /** Something near the player has moved, or gained or lost an attribute. */
  evident: Change[];
  /** A variable, a property or a distant object. Most of these are the parser's own workings. */
  obscure: Change[];
}

export function addressOf(change: Change): number {
  return change >> 8;
}

/** Compares the probe's memory with the real machine's. */
export class ChangeReader {
  readonly #original: Machine;
  readonly #probe: Machine;
  readonly #near: ReadonlySet<number>;
  readonly #noise = new Set<Change>();
  readonly #treeStart: number;
  readonly #treeEnd: number;
  /** Both memories, to be compared four bytes at a time. */
  readonly #words: Record<'before' | 'after', Int32Array>;
  readonly #spans: [start: number, end: number][];

  /** `near` holds the room, the player and all about them. */
  constructor(original: Machine, probe: Machine, near: ReadonlySet<number>) {
    this.#original = original;
    this.#probe = probe;
    this.#near = near;
    this.#words = { before: wordsOf(original), after: wordsOf(probe) };
    const { objects, memory } = original;
    const count = objects.count();
    const globals = memory.word(Header.globals);
    this.#treeStart = objects.entry(1);
    this.#treeEnd = objects.entry(count + 1);
    const tables = Array.from({ length: count }, (_, index) => objects.propertyTable(index + 1));
    const propertiesEnd = tables.reduce(
      (end, table) => (table < memory.dynamic.length ? Math.max(end, table) : end),
      this.#treeEnd,
    );
    this.#spans = [
      [this.#treeStart, propertiesEnd],
      [globals, Math.min(globals + 2 * GLOBAL_COUNT, memory.dynamic.length)],
    ];
  }

  /** Takes what the last trial changed to be noise: timers, wandering characters and bookkeeping. */
  ignoreLastTrial(): void {
    const { evident, obscure } = this.read();
    for (const change of [...evident, ...obscure]) this.#noise.add(change);
  }

  read(): Effect {
    const effect: Effect = { evident: [], obscure: [] };
    const [before, after] = [this.#original.memory.bytes, this.#probe.memory.bytes];
    const { before: wordsBefore, after: wordsAfter } = this.#words;
    for (const [start, end] of this.#spans) {
      for (let word = start >> 2, last = (end - 1) >> 2; word <= last; word++) {
        if (wordsBefore[word] === wordsAfter[word]) continue;
        for (let address = Math.max(4 * word, start); address < Math.min(4 * word + 4, end); address++) {
          if (before[address] !== after[address])
            this.#note(effect, address, before[address] ?? 0, after[address] ?? 0);
        }
      }
    }
    return effect;
  }

  #note(effect: Effect, address: number, before: number, after: number): void {
    const add = (list: Change[], value: number): void => {
      if (!this.#noise.has((address << 8) | value)) list.push((address << 8) | value);
    };
    if (address < this.#treeStart || address >= this.#treeEnd) {
      add(effect.obscure, after);
      return;
    }
    const { layout } = this.#probe.objects;
    const object = Math.floor((address - this.#treeStart) / layout.entrySize) + 1;
    const field = (address - this.#treeStart) % layout.entrySize;
    const near = this.#near.has(object) || this.#near.has(this.#probe.objects.parent(object));
    const list = near ? effect.evident : effect.obscure;
    // Sibling and child links only restate the parents, in an order that means nothing.
    if (field >= layout.sibling) return;
    if (field >= layout.parent) add(list, after);
    else for (let bit = 0x80; bit > 0; bit >>= 1) if ((before ^ after) & bit) add(list, bit);
  }
}

function wordsOf({ memory: { bytes } }: Machine): Int32Array {
  return new Int32Array(bytes.buffer, 0, bytes.length >> 2);
}
