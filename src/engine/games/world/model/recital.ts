import CRC32 from 'crc-32';
import { scrambled } from './chance.ts';

export type Order = 'in turn' | 'stopping' | 'at random';

/** How far each piece of varying prose has got, by its id. */
export type Tally = Map<string, number>;

/**
 * Picks the wording of prose that varies. It leaves the story's dice alone, so that looking about changes no later
 * chance. Turns keep one tally and asides another, and whatever else reads prose moves neither on.
 */
export class Recital {
  seed: number;
  ofTurns: Tally = new Map();
  #counted: Tally | undefined;

  constructor(seed: number) {
    this.seed = seed;
  }

  countingIn<T>(tally: Tally | undefined, work: () => T): T {
    const outer = this.#counted;
    this.#counted = tally;
    try {
      return work();
    } finally {
      this.#counted = outer;
    }
  }

  /** From 0. At random, it is never the same twice running. */
  next(id: string, wordings: number, order: Order): number {
    const position = (this.#counted ?? this.ofTurns).get(id) ?? 0;
    if (order !== 'at random') {
      const following = order === 'in turn' ? (position + 1) % wordings : Math.min(position + 1, wordings - 1);
      this.#counted?.set(id, following);
      return position;
    }
    const salt = CRC32.str(id, this.seed);
    this.#counted?.set(id, position + 1 + scrambled(salt + position + 1, wordings - 1));
    return (position + scrambled(salt, wordings)) % wordings;
  }
}
