import type { Edits } from '../../../game.ts';
import { type Card, isWild } from '../cards/cards.ts';
import type { Chance } from '../cards/chance.ts';
import { lowersDistance } from '../cards/plans.ts';
import { Engine, type Persisted, type Question } from '../engine.ts';
import type { Opening } from '../machines/chart.ts';
import type { Happening } from '../machines/happenings.ts';
import type { Move, Seat } from '../machines/moves.ts';
import { stillToAsk } from '../machines/round.ts';
import { candidates, type Sight } from './decisions.ts';
import { type HandOrder, inOrder, usualSorting } from './hand-order.ts';
import { BLANK_MEMORY, type Memory, remember } from './memory.ts';
import { askingIn, askingName, orderIn, withOrder } from './preferences.ts';
import { freesJoker, isAsked, type SeatView, seatView } from './seat-view.ts';
import { type Asking, type BotLevel, reseated, type Seating, type Sitter } from './seating.ts';

/** Decides for a bot. `legal` lists its choices, for one that needs them spelled out. */
export type Bots = (level: BotLevel, sight: Sight, legal: () => Move[]) => Move | Promise<Move>;

/** What the table knows beyond the machines. */
interface Notes {
  sitters: Sitter[];
  /** Until the preferences say otherwise. */
  ask: Asking;
  preferences: Edits;
  memory: Memory;
  /** No person has decided anything since a hand ended. */
  justEnded: boolean;
  /** Present if each person has a device. */
  apart?: { isGathering: boolean; early: Early[] };
}

/**
 * The machines ask one seat after another, but people apart are all asked at once. An answer that comes ahead of its
 * turn is kept until the machines reach that seat, so that rule 7.11 settles who has called, and not who was quicker.
 */
interface Early {
  seat: Seat;
  calls: boolean;
}

const DECLINE: Move = { type: 'mayI.decline' };

export interface SavedTable {
  machines: Persisted;
  notes: Notes;
}

/** Runs the bots, keeps people's preferences, and makes each seat's view. */
export class Table {
  readonly #engine: Engine;
  readonly #notes: Notes;
  #seen: Happening[] = [];

  static begin(seating: Seating, seed: number, isGathering = false): Table {
    const { sitters, ask, apart: secret } = seating;
    const apart = secret ? { isGathering, early: [] } : undefined;
    const notes = { sitters, ask, preferences: {}, memory: BLANK_MEMORY, justEnded: false, apart };
    return new Table(Engine.begin(openingOf(seating, secret ? { secret, uses: 0 } : seed)), notes);
  }

  static restore(seating: Seating, { machines, notes }: SavedTable): Table {
    return new Table(Engine.hydrate(openingOf(seating, 0), machines), { ...notes });
  }

  private constructor(engine: Engine, notes: Notes) {
    this.#engine = engine;
    this.#notes = notes;
    this.#watch();
  }

  save(): SavedTable {
    return { machines: this.#engine.persist(), notes: { ...this.#notes } };
  }

  get preferences(): Edits {
    return this.#notes.preferences;
  }

  prefer(edits: Edits): void {
    this.#notes.preferences = { ...this.preferences, ...edits };
  }

  get sitters(): readonly Sitter[] {
    return this.#notes.sitters;
  }

  reseat(seat: Seat, sitter: Sitter): void {
    this.#notes.sitters = reseated(this.sitters, seat, sitter);
  }

  get isGathering(): boolean {
    return this.#notes.apart?.isGathering ?? false;
  }

  /** People who share a device choose this together, and people apart each for themselves. The option is the host's. */
  askingOf(seat: Seat | null): Asking {
    const chooser = this.#chooser(seat);
    return askingIn(this.preferences, chooser) ?? (chooser ? 'always' : this.#notes.ask);
  }

  chooseAsking(seat: Seat | null, ask: Asking): void {
    this.prefer({ [askingName(this.#chooser(seat))]: ask });
  }

  /** Nothing once the game is over. */
  question(): Question | null {
    return this.#engine.snapshot().question;
  }

  /** With the hand as its player holds it. With no seat, it is what anyone may see. */
  view(seat: Seat | null = null): SeatView {
    const { view } = this.sight(seat);
    const order = (seat !== null && orderIn(this.preferences, seat, view.handNumber)) || usualSorting(view.contract);
    const held = { ...view, hand: inOrder(view.hand, order) };
    if (!this.#notes.apart) return held;
    const asked = this.asked();
    const question =
      view.question && seat !== null && asked.includes(seat) ? { ...view.question, seat } : view.question;
    // Any seat may have earned the last error, and it may name a card.
    return { ...held, question, lastError: null, apart: { asked, hasCalled: this.#earlyOf(seat)?.calls ?? false } };
  }

  /** The people whose answers are wanted now. */
  asked(): Seat[] {
    const question = this.question();
    if (!question || this.isGathering) return [];
    const others = this.#laterInLine().filter(
      (seat) => !this.#botOf(seat) && !this.#earlyOf(seat) && !this.#isSpared(this.sight(seat).view),
    );
    return [question.seat, ...others];
  }

  sight(seat: Seat | null): Sight {
    const { sitters, memory, justEnded } = this.#notes;
    return { view: seatView(this.#engine.snapshot(), sitters, seat, justEnded), memory };
  }

  /** For the seat that has this view, which may be asked ahead of its turn. */
  ownSight({ seat, question }: SeatView): Sight {
    const { view, memory } = this.sight(seat);
    return { view: { ...view, question }, memory };
  }

  arrange(seat: Seat, order: HandOrder): void {
    this.prefer(withOrder(this.preferences, seat, this.#engine.snapshot().handNumber, order));
  }

  /** The legal answers to the question. */
  legal(view: SeatView): Move[] {
    const { seat } = view;
    if (seat === null) return [];
    if (isAsked(view) && this.#laterInLine().includes(seat)) return candidates(view);
    // Rule 7.3: the card may still be called for after the turn player has drawn.
    const late: Move[] = view.apart && view.question?.type === 'play' ? [{ type: 'mayI.call' }] : [];
    return (isAsked(view) ? candidates(view) : late).filter((move) => this.#engine.allows({ ...move, seat }));
  }

  /** Rule 7.3: the other people who may call for the live card, though the turn player has drawn. */
  lateCallers({ question, seat: viewer, players, apart }: SeatView): Seat[] {
    if (apart || question?.type !== 'play' || question.seat !== viewer) return [];
    return players.flatMap(({ control }, seat) =>
      control === 'human' && this.#engine.allows({ type: 'mayI.call', seat }) ? [seat] : [],
    );
  }

  /** A person's decision. Gives the reason if it was refused. */
  decide(seat: Seat, decision: Move): string | null {
    const { apart } = this.#notes;
    const calls = decision.type === 'mayI.call';
    if (apart && (calls || decision.type === 'mayI.decline') && this.#laterInLine().includes(seat)) {
      this.#notes.apart = { ...apart, early: [...apart.early.filter((each) => each.seat !== seat), { seat, calls }] };
      return null;
    }
    const refusal = this.#engine.send({ ...decision, seat });
    if (!refusal) this.#notes.justEnded = false;
    this.#watch();
    return refusal;
  }

  /** Settles what a person is being asked. They want no card, and the strong bot plays what is left of their turn. */
  async decideFor(seat: Seat, bots: Bots): Promise<void> {
    const type = this.question()?.type;
    if (type === 'call' || type === 'answer') {
      this.decide(seat, type === 'call' ? DECLINE : { type: 'mayI.allow' });
      return;
    }
    const { handNumber, turnsTaken } = this.view();
    for (let sight = this.sight(seat); isAsked(sight.view); sight = this.sight(seat)) {
      if (sight.view.handNumber !== handNumber || sight.view.turnsTaken !== turnsTaken) return;
      this.#carryOut(seat, await bots('strong', sight, () => this.legal(sight.view)));
    }
  }

  /** Plays on until a person must decide, or the game ends. */
  async advance(bots: Bots): Promise<void> {
    for (let question = this.question(); question; question = this.question()) {
      const sight = this.sight(question.seat);
      const [bot, early] = [this.#botOf(question.seat), this.#earlyOf(question.seat)];
      if (early) this.#carryOut(question.seat, early.calls ? { type: 'mayI.call' } : DECLINE);
      else if (bot) this.#carryOut(question.seat, await bots(bot, sight, () => this.legal(sight.view)));
      else if (this.#isSpared(sight.view)) this.#carryOut(question.seat, DECLINE);
      else return;
    }
  }

  /** What has happened since this was last asked. */
  takeHappenings(): Happening[] {
    return this.#seen.splice(0);
  }

  #sitter(seat: Seat): Sitter {
    const sitter = this.#notes.sitters[seat];
    if (!sitter) throw new RangeError(`There is no seat ${seat}.`);
    return sitter;
  }

  #botOf(seat: Seat): BotLevel | undefined {
    const { control, hasStandIn } = this.#sitter(seat);
    return control !== 'human' ? control : hasStandIn ? 'strong' : undefined;
  }

  #chooser(seat: Seat | null): Seat | undefined {
    return this.#notes.apart ? (seat ?? undefined) : undefined;
  }

  /** Those whom the machines will ask after the present seat, if nobody calls first. */
  #laterInLine(): Seat[] {
    const game = this.#engine.snapshot();
    return this.#notes.apart && game.question?.type === 'call' ? stillToAsk(game).slice(1) : [];
  }

  #earlyOf(seat: Seat | null): Early | undefined {
    return this.#notes.apart?.early.find((early) => early.seat === seat);
  }

  #carryOut(seat: Seat, decision: Move): void {
    const refusal = this.#engine.send({ ...decision, seat });
    if (refusal) throw new Error(`${this.#sitter(seat).name} tried an illegal move: ${refusal}`);
    this.#watch();
  }

  /** The machines ask everybody. For a person who wants only helpful cards, the table declines the rest. */
  #isSpared(view: SeatView): boolean {
    const { seat, question, discard } = view;
    return this.askingOf(seat) === 'helpful' && question?.type === 'call' && !!discard && !helps(discard.card, view);
  }

  #watch(): void {
    const notes = this.#notes;
    for (const happening of this.#engine.takeHappenings()) {
      this.#seen.push(happening);
      notes.memory = remember(notes.memory, happening);
      if (happening.type === 'handEnded') notes.justEnded = true;
      if (happening.type === 'called' && notes.apart) {
        const others = notes.apart.early.filter(({ seat, calls }) => calls && seat !== happening.seat);
        for (const { seat } of others) this.#seen.push({ type: 'outranked', seat, caller: happening.seat });
        notes.apart = { ...notes.apart, early: [] };
      }
    }
    if (!notes.apart?.early.length) return;
    const inLine = this.question()?.type === 'call' ? stillToAsk(this.#engine.snapshot()) : [];
    notes.apart = { ...notes.apart, early: notes.apart.early.filter(({ seat }) => inLine.includes(seat)) };
  }
}

function openingOf({ sitters, rules }: Seating, chance: Chance): Opening {
  return { seats: sitters.length, rules, chance };
}

function helps(card: Card, view: SeatView): boolean {
  return isWild(card) || freesJoker(card, view) || lowersDistance(card, view.hand, view.contract);
}
