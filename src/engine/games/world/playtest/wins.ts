import type { Ending } from '../model/world.ts';
import type { Position } from './position.ts';

/** The positions from which a win has been found. Play that comes to one of them need go no further. */
export class Wins {
  readonly #keys = new Set<number>();
  readonly #outcome: Ending['outcome'] | undefined;

  /** Where the walkthrough only ends the story, ending it is as good as winning. */
  constructor(walkthroughEnd: Position) {
    this.#outcome = walkthroughEnd.ending;
    this.add(walkthroughEnd);
  }

  knows({ ending, key }: Position): boolean {
    return ending ? ending === 'win' || ending === this.#outcome : this.#keys.has(key);
  }

  /** With every position on the way to it. */
  add(end: Position): void {
    for (let position: Position | undefined = end; position; position = position.parent) this.#keys.add(position.key);
  }
}
