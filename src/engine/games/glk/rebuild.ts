import type { Extras } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { awaits } from './events.ts';
import { type Entry, turnsIn } from './journal.ts';
import { type Machine, readState } from './machine.ts';
import type { Source } from './outside.ts';

/** States are kept this often on the way, and this many at most, so that undo does not play from the start again. */
const LANDMARK_INTERVAL = 16;
const MOST_LANDMARKS = 64;

/** How a rebuild went. Both are turns, and both are absent if the story played just as it did before. */
export interface Verdict {
  differsAt?: number;
  /** The story would not take the next input, so the rebuild went no further. */
  stoppedAt?: number;
}

/** Brings a machine to a state from another build of its interpreter, by playing that state's journal. Writes no file. */
export class Rebuilder {
  readonly #machine: Machine;
  readonly #progress: Extras['rebuilding'];
  readonly #landmarks = new Map<string, { state: Uint8Array; verdict: Verdict }>();

  constructor(machine: Machine, progress: Extras['rebuilding']) {
    this.#machine = machine;
    this.#progress = progress;
  }

  async rebuild(journal: readonly Entry[]): Promise<Verdict> {
    const machine = this.#machine;
    const nameAt = (index: number): string => `${index} ${journal[index]?.check}`;
    const known = journal.findLastIndex((_, index) => this.#landmarks.has(nameAt(index)));
    const landmark = this.#landmarks.get(nameAt(known));
    await (landmark ? machine.restore(readState(landmark.state)) : machine.reset());

    const verdict = { ...landmark?.verdict };
    const entries = journal.slice(known + 1);
    for (const [done, entry] of entries.entries()) {
      const index = known + 1 + done;
      if (!landmark) this.#progress?.(done, entries.length);
      if (!(await this.#play(entry))) return this.#stopBefore(journal, index, verdict);
      if (machine.journal.at(-1)?.check !== entry.check) verdict.differsAt ??= turnsIn(machine.journal);
      if (index % LANDMARK_INTERVAL === 0 || index === journal.length - 1) this.#mark(nameAt(index), verdict);
    }
    return verdict;
  }

  /** False if the story is not waiting for such an event, or crashes on it. */
  async #play({ event, times = 1, clock, files }: Entry): Promise<boolean> {
    const source: Source = { clock: () => clock, read: async (_file, path) => files?.[path] };
    try {
      for (let time = 0; time < times; time++) {
        if (!awaits(this.#machine.screen, event)) return false;
        await this.#machine.step(event, source);
      }
      return true;
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
  }

  async #stopBefore(journal: readonly Entry[], index: number, { differsAt }: Verdict): Promise<Verdict> {
    if (index === 0) {
      throw new Problem('This story does not start on this version’s interpreter. Its playthrough is left as it is.');
    }
    const played = journal.slice(0, index);
    const { stoppedAt = turnsIn(played) } = await this.rebuild(played);
    return { differsAt: differsAt ?? stoppedAt + 1, stoppedAt };
  }

  #mark(name: string, verdict: Verdict): void {
    this.#landmarks.set(name, { state: this.#machine.capture(), verdict: { ...verdict } });
    const [oldest] = this.#landmarks.keys();
    if (oldest !== undefined && this.#landmarks.size > MOST_LANDMARKS) this.#landmarks.delete(oldest);
  }
}

export function remarkOn({ differsAt, stoppedAt }: Verdict): string {
  const rebuilt = 'This playthrough was stored by another version of the interpreter, so its moves were played again.';
  if (differsAt === undefined) return `${rebuilt} Every reply was the same.`;
  const stands =
    stoppedAt === undefined
      ? 'so things may not stand as the transcript says: look around before you go on'
      : `and it would take no move after turn ${stoppedAt}, which is where it stands`;
  return `${rebuilt} The story’s text differs from turn ${differsAt}, ${stands}. What was stored is kept unchanged.`;
}
