import { Problem } from '../../../problem.ts';

/** About as many units as nodes of a condition evaluated, or characters printed. */
const ALLOWANCE = 3_000_000;
const DEEPEST = 40;

/** Bounds the work that one command can cause, since stories come from strangers and CEL has no budget of its own. */
export class Effort {
  #spent = 0;
  #depth = 0;

  renew(): void {
    this.#spent = 0;
  }

  spend(units: number): void {
    this.#spent += units;
    if (this.#spent > ALLOWANCE)
      throw new Problem('The story’s rules do too much work, or print too much, for one command.');
  }

  /** Runs work that may lead back to itself. `culprit` is named if it goes too deep. */
  nested<T>(culprit: string, work: () => T): T {
    if (this.#depth >= DEEPEST) throw new Problem(`The story’s rules go round in a circle at ${culprit}.`);
    this.spend(100);
    this.#depth++;
    try {
      return work();
    } finally {
      this.#depth--;
    }
  }
}
