import type { PlaytestReport, PlaytestRequest } from '../../../playtest/protocol.ts';

const BREATH_MS = 40;

/** Unwinds whatever is under way, so that nothing is concluded from work that was cut short. */
export class Stopped extends Error {
  readonly reason: PlaytestReport['stopped'];

  constructor(reason: PlaytestReport['stopped']) {
    super(reason);
    this.reason = reason;
  }
}

/** Counts the work. Every decision is made by `moves`, and the clock only ever stops the playtest. */
export class Budget {
  moves = 0;
  /** Called each time that other work has been let in. */
  onBreath: (() => void) | undefined;
  readonly #began = performance.now();
  readonly #limits: Pick<PlaytestRequest, 'seconds' | 'moves'>;
  readonly #signal: AbortSignal | undefined;
  #breathed = this.#began;

  constructor(limits: Pick<PlaytestRequest, 'seconds' | 'moves'>, signal?: AbortSignal) {
    this.#limits = limits;
    this.#signal = signal;
  }

  get seconds(): number {
    return (performance.now() - this.#began) / 1000;
  }

  /** Throws `Stopped`. */
  async spend(moves: number): Promise<void> {
    if (performance.now() - this.#breathed > BREATH_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#breathed = performance.now();
      this.onBreath?.();
    }
    if (this.#signal?.aborted) throw new Stopped('cancelled');
    if (this.seconds >= this.#limits.seconds) throw new Stopped('out-of-time');
    if (this.moves >= (this.#limits.moves ?? Infinity)) throw new Stopped('out-of-moves');
    this.moves += moves;
  }

  /** Gives a test of whether any of so many more moves are left. */
  allow(moves: number): () => boolean {
    const last = this.moves + moves;
    return () => this.moves < last;
  }
}
