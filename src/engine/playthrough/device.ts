/**
 * Who holds the device, in a game with seats. It is no part of any moment, so however a position is reached, a seat's
 * secrets show only once its person has asked for them.
 */
import type { Text } from '../display/protocol.ts';
import type { Outcome, SeatInput, Seats } from '../game.ts';
import type { PlayerInput, Reply } from '../protocol.ts';
import { plain } from '../text.ts';
import type { Step } from './position.ts';
import type { Position } from './records.ts';

const HISTORY_LENGTH = 100;

export class Device {
  readonly #seats: Seats;
  #held?: { seat: number; deal: number };
  /** Whose secrets may be on the screen. */
  #shownTo?: number;
  readonly #histories = new Map<number | undefined, string[]>();

  /** `holder` is for a terminal that starts afresh for each command. */
  constructor(seats: Seats, holder?: number) {
    this.#seats = seats;
    if (holder !== undefined) this.#held = { seat: holder, deal: seats.deal() };
    this.#shownTo = this.holder;
  }

  /** Somebody who plays alone has no secrets to keep. */
  get isShared(): boolean {
    return this.#seats.people.size > 1;
  }

  /** Once play has turned to anyone else, the device is nobody's until it is taken again. */
  get holder(): number | undefined {
    const seats = this.#seats;
    if (!this.isShared) return seats.people.keys().next().value;
    if (this.#held?.seat !== seats.awaited() || this.#held?.deal !== seats.deal()) this.#held = undefined;
    return this.#held?.seat;
  }

  get isHandingOver(): boolean {
    return this.holder === undefined && this.#seats.awaited() !== undefined;
  }

  /** What the holder has typed. It is never stored. */
  get history(): readonly string[] {
    return this.#histories.get(this.holder) ?? [];
  }

  addToHistory(line: string): void {
    if (line.trim() === '' || line === this.history.at(-1) || this.holder === undefined) return;
    this.#histories.set(this.holder, [...this.history, line].slice(-HISTORY_LENGTH));
  }

  /** Answers any input of a hand-over but a player command. A key or an empty line takes the device. */
  intercept(input: PlayerInput | SeatInput): Partial<Reply> | undefined {
    const line = input.type === 'line' ? input.text.trim() : undefined;
    const seat = this.#seats.awaited();
    if (seat === undefined || !this.isHandingOver || line?.startsWith('/')) return undefined;
    if (input.type !== 'key' && line !== '')
      return { type: 'refused', notice: `It is ${this.#name}’s move, and their hand is hidden.` };
    this.#held = { seat, deal: this.#seats.deal() };
    return { type: 'meta' };
  }

  /** Hears of every move along the timeline, by whatever command, and may throw to prevent it. */
  beforeJump?(to: Position): void;

  /** What may be stored of a step. A line that was refused, and its answer, may name any card. */
  forTheRecord(step: Step, { type, played }: { type: Reply['type'] } & Pick<Outcome, 'played'>): Step {
    if (!this.isShared || type === 'turn') return step;
    // A report of the table changes nothing, and a replay would print it where the record has no text.
    const isReport = step.texts.some(({ role }) => role === 'story');
    const inputs = step.inputs.flatMap((input) => {
      if (type !== 'meta' || isReport || input.type === 'slash') return [];
      return input.type === 'line' ? { ...input, text: played ?? input.text } : input;
    });
    return { ...step, inputs, texts: [] };
  }

  /** Ends a reply with what its reader needs next, and says whether the last holder's text must go from the screen. */
  follow({ type, rewound }: Reply): { texts: Text[]; wasPassedOn: boolean } {
    const [before, seat] = [this.#shownTo, this.holder];
    this.#shownTo = seat;
    const wasPassedOn = before !== undefined && before !== seat;
    const isNews = type === 'turn' || type === 'start' || before !== seat || (rewound && seat === undefined);
    if (!isNews || this.#seats.awaited() === undefined) return { texts: [], wasPassedOn };
    if (seat !== undefined) return { texts: this.#seats.brief(seat), wasPassedOn };
    const words = `Pass the device to ${this.#name}, who presses any key to see their hand.\n\n`;
    return { texts: [{ ...plain('story', words), newPage: wasPassedOn }], wasPassedOn };
  }

  get #name(): string {
    return this.#seats.people.get(this.#seats.awaited() ?? -1) ?? '';
  }
}
