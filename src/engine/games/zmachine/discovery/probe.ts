import { Problem } from '../../../problem.ts';
import { runsToString } from '../../../text.ts';
import { enterLine, pressKey } from '../keyboard.ts';
import { Machine } from '../machine.ts';
import type { StackState } from '../stack.ts';
import type { LineWait } from '../wait.ts';

/** Enough for a heavy Inform 7 turn, and little enough that input never waits long behind a trial. */
const INSTRUCTIONS_A_TRIAL = 1_500_000;
/** How many "press any key" pauses a trial goes through. */
const MOST_PAUSES = 4;

export interface Trial {
  text: string;
  /** `stuck` is a fault, a loop or a request for a file. */
  end: 'prompt' | 'ended' | 'stuck';
  /** It took a branch that no trial had taken since the last `follow`. */
  novel: boolean;
}

/** A second machine, on which commands are tried from the position of the real one. It has no files and no host. */
export class Probe {
  /** As the last trial left it. */
  readonly machine: Machine;
  readonly #original: Machine;
  readonly #taken: Uint8Array;
  #stack: StackState;
  #novel = false;
  #work = 0;

  constructor(original: Machine) {
    this.#original = original;
    this.#stack = original.stack.capture();
    this.machine = new Machine(original.story, original.setup);
    this.machine.keepsUndo = false;
    this.#taken = new Uint8Array(2 * original.memory.bytes.length);
    this.machine.onBranch = (edge) => {
      if (this.#taken[edge] === 1) return;
      this.#taken[edge] = 1;
      this.#novel = true;
    };
  }

  /** Catches up with the real machine, after it has moved. */
  follow(): void {
    this.#stack = this.#original.stack.capture();
    this.#taken.fill(0);
  }

  /** The random generator is put back too, so that a trial comes out as the real move would. */
  try(command: string): Trial {
    const m = this.machine;
    m.memory.dynamic.set(this.#original.memory.dynamic);
    m.stack.restore(this.#stack);
    m.pc = this.#original.pc;
    m.wait = this.#original.wait;
    m.random = { ...this.#original.random };
    m.streams.restore({ screenOn: true, tables: [], recording: false, replay: [] });
    m.screen.upperSelected = false;
    return this.carryOn(command);
  }

  /** Tries a second command, from where the last trial ended. */
  carryOn(command: string): Trial {
    this.#novel = false;
    const end = this.machine.wait?.type === 'line' ? this.#run(this.machine.wait, command) : 'stuck';
    const text = this.machine.screen.takeText().reduce((all, { runs }) => all + runsToString(runs), '');
    return { text, end, novel: this.#novel };
  }

  /** Tells whether trials have run this many instructions since it last said so. */
  hasWorked(instructions: number): boolean {
    if (this.#work < instructions) return false;
    this.#work = 0;
    return true;
  }

  #run(read: LineWait, command: string): Trial['end'] {
    const m = this.machine;
    m.budget = INSTRUCTIONS_A_TRIAL;
    try {
      enterLine(m, read, command);
      for (let pauses = 0; m.run().type === 'key' && pauses < MOST_PAUSES; pauses++) pressKey(m, ' ');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      m.wait = undefined;
    }
    this.#work += INSTRUCTIONS_A_TRIAL - m.budget;
    if (m.wait?.type === 'line' || m.wait?.type === 'key') return 'prompt';
    return m.wait?.type === 'ended' ? 'ended' : 'stuck';
  }
}
