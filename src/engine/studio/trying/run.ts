import type { Text } from '../../display/protocol.ts';
import { explain } from '../../explain.ts';
import type { Setup } from '../../game.ts';
import type { Playthrough } from '../../playthrough/playthrough.ts';
import { isNote } from '../../playthrough/route.ts';
import { effectOf, type Reply } from '../../protocol.ts';
import { type Answer, answerInFull } from '../../scripts/run-script.ts';
import { inputFromLine } from '../../scripts/typed-input.ts';
import { plain, runsToString } from '../../text.ts';
import { begin, type Subject, tryOut } from './begin.ts';
import { fitted } from './fitting.ts';
import { type Branch, lettersOf, type Move, type Origin, type Step } from './protocol.ts';
import type { Trace, Tryout } from './trying.ts';

/** A step, with what the page is not told of it. */
export interface Taken {
  step: Step;
  /** As the branch has it. */
  given?: Move;
  trace?: Trace;
  /** Where it left the playthrough. */
  moment?: number;
  state?: Uint8Array;
}

/** One branch, played on one build. It only goes forward, so what it shows is what play from the start would. */
export class Run {
  readonly subject: Subject;
  readonly setup: Setup;
  readonly tryout: Tryout;
  readonly taken: Taken[] = [];
  /** Absent if the story failed as it opened. */
  playthrough?: Playthrough;

  static async begin(subject: Subject, seed: number): Promise<Run> {
    const setup = { seed, seedChosen: true, options: subject.trying.options ?? {} };
    const run = new Run(subject, setup, await tryOut(subject, setup));
    await run.#open();
    return run;
  }

  private constructor(subject: Subject, setup: Setup, tryout: Tryout) {
    this.subject = subject;
    this.setup = setup;
    this.tryout = tryout;
  }

  /** Whether all that it has played is how this branch begins. */
  leadsTo({ seed, moves }: Branch): boolean {
    const isAt = ({ given, step }: Taken, index: number): boolean =>
      [given, step.move].some((move) => move && JSON.stringify(move) === JSON.stringify(moves[index]));
    return seed === this.setup.seed && this.taken.slice(1).every(isAt);
  }

  /** Gives false if the move must wait. */
  async play(given: Move): Promise<boolean> {
    const { playthrough } = this;
    const last = this.taken.at(-1);
    if (!playthrough || !last) return false;
    const { prompt } = last.step;
    const move = fitted(given, prompt);
    if (move === 'wait') return false;
    if (move === 'pass over') {
      this.taken.push({ given, step: { pages: [], said: '', prompt }, moment: last.moment, state: last.state });
      return true;
    }
    // Offers may have been worked out since the last move.
    this.tryout.trace?.();
    const reply = await playthrough.submit(inputFromLine(move.line, playthrough));
    const landing = playthrough.progress.current.moment.id;
    const taken = await this.#take(reply, playthrough);
    const step: Step = { ...taken.step, move };
    if (reply.rewound && reply.type === 'meta' && !isNote(move.line, prompt)) step.backTo = this.#stepAt(landing);
    if (effectOf(reply, 'quit') || effectOf(reply, 'download')) step.isForPlayer = true;
    this.taken.push({ ...taken, given, step });
    return true;
  }

  originOf(step: number, letters: number): Origin | undefined {
    const taken = this.taken[step];
    const choice = taken?.step.move?.choice;
    const label = lettersOf(choice?.labels[choice.index] ?? '');
    if (letters < label.length) {
      // A label was worded when its menu opened.
      const earlier = this.taken.slice(0, step).reverse();
      return earlier.reduce<Origin | undefined>(
        (found, { trace }) => found ?? trace?.originOf(label, letters),
        undefined,
      );
    }
    const runs = taken?.step.pages.flatMap(({ texts }) => texts.flatMap(({ runs }) => runs)) ?? [];
    return taken?.trace?.originOf(
      lettersOf(runsToString(runs.filter(({ style }) => !style?.picture))),
      letters - label.length,
    );
  }

  /** A moment at a pause is part of the step that goes on from it. */
  #stepAt(landing: number): number {
    const whole = this.taken.findLastIndex(({ moment }) => moment === landing);
    return whole >= 0
      ? whole
      : Math.max(
          0,
          this.taken.findIndex(({ moment = 0 }) => moment > landing),
        );
  }

  async #open(): Promise<void> {
    try {
      const { playthrough, opening } = await begin(this.subject, this.tryout, this.setup);
      this.taken.push(await this.#take(opening, playthrough));
      this.playthrough = playthrough;
    } catch (error) {
      const said = `The story fails as it opens. ${explain(error)}`;
      const pages = [{ texts: [plain('error', said)], status: {} }];
      this.taken.push({ step: { pages, said, prompt: { type: 'ended' }, fault: this.tryout.trace?.().fault } });
    }
  }

  async #take(reply: Reply, playthrough: Playthrough): Promise<Taken> {
    const { pages, said, isRefused, prompt }: Answer = await answerInFull(reply, playthrough);
    const trace = this.tryout.trace?.();
    const { moment, state } = playthrough.progress.current;
    const shown = pages.map(({ texts, status }) => ({ texts: texts.filter(isReply), status }));
    const step = { pages: shown, said, isRefused, prompt, notice: reply.notice, fault: trace?.fault };
    return { step, trace, moment: moment.id, state };
  }
}

function isReply({ role }: Text): boolean {
  return role !== 'echo';
}
