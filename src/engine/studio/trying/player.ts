import type { Offer } from '../../offers/protocol.ts';
import type { Subject } from './begin.ts';
import { pacer } from './pace.ts';
import type { Branch, Played } from './protocol.ts';
import { Run } from './run.ts';

/** A replay is what the author is waiting for, so it stops less often than other work. */
const REPLAY_SLICE_MS = 50;

/** Keeps the run that the author is looking at, and lets one thing at a time use it. */
export class Player {
  /** Settles once all that has been asked is done. */
  idle: Promise<unknown> = Promise.resolve();
  #run?: Run;
  #plays = 0;

  /** Gives nothing if it is overtaken by another branch, or its subject is no longer current. */
  play(subject: Subject, branch: Branch, isCurrent: () => boolean): Promise<Played | undefined> {
    const serial = ++this.#plays;
    return this.#inTurn(async () => {
      const kept = this.#run?.subject.build === subject.build && this.#run.leadsTo(branch) ? this.#run : undefined;
      const run = kept ?? (await Run.begin(subject, branch.seed));
      const pace = pacer(REPLAY_SLICE_MS);
      for (const move of branch.moves.slice(run.taken.length - 1)) {
        await pace();
        if (serial !== this.#plays || !isCurrent()) return undefined;
        if (!(await run.play(move))) break;
      }
      this.#run = run;
      return { steps: run.taken.map(({ step }) => step) };
    });
  }

  offers(): Promise<Offer[] | undefined> {
    const serial = this.#plays;
    return this.use(async ({ playthrough }) => {
      const offers: Offer[] = [];
      const pace = pacer();
      for await (const batch of playthrough?.offering.batches() ?? []) {
        offers.push(...batch);
        await pace();
        if (serial !== this.#plays) break;
      }
      return offers;
    });
  }

  use<Result>(work: (run: Run) => Result | Promise<Result>): Promise<Result | undefined> {
    return this.#inTurn(async () => this.#run && work(this.#run));
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.idle.then(work);
    this.idle = result.catch(() => {});
    return result;
  }
}
