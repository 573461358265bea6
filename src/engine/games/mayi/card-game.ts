import type { Role, Text } from '../../display/protocol.ts';
import type { DiscoveryRequest, Edits, Game, Host, Input, Outcome, SeatInput, Seats } from '../../game.ts';
import type { Batch } from '../../offers/task.ts';
import type { View } from '../../protocol.ts';
import { plain } from '../../text.ts';
import { botsFor } from './bots/bots.ts';
import { strong } from './bots/strong.ts';
import type { Move, Seat } from './machines/moves.ts';
import type { Panel } from './protocol.ts';
import { decodeTable, encodeTable } from './saved-state.ts';
import { seatsApart, whyNotSit } from './table/apart.ts';
import { isAsked, type SeatView } from './table/seat-view.ts';
import { type Seating, tidiedName } from './table/seating.ts';
import { Table } from './table/table.ts';
import { COMMAND_LIST, readCommand, type Topic } from './words/commands.ts';
import { hintFor } from './words/hint.ts';
import { narrate } from './words/narration.ts';
import { taskFor, taskForCallBy } from './words/offers.ts';
import { nameAt } from './words/phrases.ts';
import {
  handReport,
  leftoversReport,
  meldsReport,
  questionReport,
  scoreReport,
  statusOf,
  tableReport,
} from './words/reports.ts';
import { rulebook } from './words/rulebook.ts';

const GATHERING: View = { status: { line: { left: 'May I?', right: 'Not yet dealt' } }, prompt: { type: 'line' } };

/** Joins a table to the player: lines in; text, events and offers out. */
export class CardGame implements Game {
  readonly title = 'May I?';
  readonly seats: Seats;
  readonly #seating: Seating;
  readonly #seed: number;
  #table: Table;

  constructor(seating: Seating, seed: number) {
    this.#seating = seating;
    this.#seed = seed;
    this.#table = Table.begin(seating, seed, seating.apart !== undefined);
    const table = (): Table => this.#table;
    this.seats = {
      get people() {
        return new Map(
          table().sitters.flatMap(({ name, control }, seat) => (control === 'human' ? [[seat, name]] : [])),
        );
      },
      awaited: () => (this.#table.isGathering ? undefined : this.#table.question()?.seat),
      apart: seating.apart ? seatsApart(table) : undefined,
      deal: () => this.#table.view().handNumber,
      brief: (seat) => this.#brief(seat),
    };
  }

  async start(host: Host): Promise<void> {
    host.print(paragraph('Welcome to May I? Say “rules” to learn the game, or “help” for the commands.'));
    if (!this.#table.isGathering) await this.#playOn(host, new AbortController().signal);
  }

  async play(input: Input, host: Host, signal: AbortSignal): Promise<Outcome> {
    if (input.type === 'slash') return { type: 'unclaimed' };
    if (input.type === 'edits') {
      this.#table.prefer(input.edits);
      return { type: 'meta' };
    }
    if (input.type === 'seat' && this.seats.apart) return this.#changeSeat(input, host, signal);
    if (input.type !== 'line') return refused(host, 'The table is waiting for a command.');
    if (this.#table.isGathering) {
      const deals = input.text.trim().toLowerCase() === 'deal';
      return deals ? this.#deal(host, signal) : refused(host, 'The cards have not been dealt. Say “deal”.');
    }

    // A record from before inputs had seats leaves it to the question.
    const view = this.#table.view(input.seat ?? this.seats.awaited());
    const command = readCommand(input.text, view);
    switch (command.type) {
      case 'unclear':
        return refused(host, command.reason);
      case 'decide':
        if (view.apart && (command.seat ?? view.seat) !== view.seat)
          return refused(host, 'You can only call for yourself.');
        return this.#decide(command.seat ?? view.seat ?? view.turn, command.decision, host, signal);
      case 'show':
        host.print(this.#show(command.topic, view));
        return { type: 'meta' };
      case 'arrange':
        if (view.seat !== null) this.#table.arrange(view.seat, command.order);
        host.print(this.#show('hand', this.#table.view(view.seat)));
        return { type: 'meta', played: command.byPositions };
      case 'ask': {
        this.#table.chooseAsking(view.seat, command.ask);
        const cards = command.ask === 'always' ? 'every discard' : 'only the discards that help you';
        host.print(
          plain(
            'system',
            `From now on ${this.seats.people.size > 1 && !view.apart ? 'each of you' : 'you'} will be asked about ${cards}.`,
          ),
        );
        return { type: 'meta' };
      }
    }
  }

  view(seat?: Seat): View {
    if (this.#table.isGathering) return GATHERING;
    const view = this.#table.view(seat);
    const panel: Panel = { ...view, ask: this.#table.askingOf(view.seat) };
    if (view.question) return { status: statusOf(view), prompt: { type: 'line' }, panel };
    const winners = view.winners.flatMap((winner) => this.seats.people.get(winner) ?? []);
    return { status: statusOf(view), prompt: { type: 'ended' }, panel, winners };
  }

  edits(): Edits {
    return this.#table.preferences;
  }

  capture(): Uint8Array {
    return encodeTable(this.#table.save());
  }

  async restore(state: Uint8Array): Promise<void> {
    this.#table = Table.restore(this.#seating, decodeTable(state));
  }

  /** The same at every level: the legal moves spoil nothing, and the page cannot be played without them. */
  *discover({ seat }: DiscoveryRequest): Iterable<Batch> {
    if (this.#table.isGathering) return;
    const view = this.#table.view(seat);
    const calls = this.#table.lateCallers(view).map((caller) => taskForCallBy(caller, nameAt(view, caller)));
    yield { stage: 'legal moves', tasks: [...this.#table.legal(view).map(taskFor), ...calls] };
  }

  async #decide(seat: Seat, decision: Move, host: Host, signal: AbortSignal): Promise<Outcome> {
    const { question, apart } = this.#table.view();
    if (this.#table.sitters[seat]?.hasStandIn)
      return refused(host, 'A bot is playing your hand. Take your seat back first.');
    const refusal = this.#table.decide(seat, decision);
    if (refusal) return refused(host, refusal);
    await this.#playOn(host, signal);
    const isEarly = apart && question?.type === 'call' && question.seat !== seat && apart.asked.includes(seat);
    return { type: 'turn', played: isEarly ? 'an answer about the discard' : undefined };
  }

  /** The table is set again, so that what it reports begins with the deal. */
  async #deal(host: Host, signal: AbortSignal): Promise<Outcome> {
    const { sitters, preferences } = this.#table;
    this.#table = Table.begin({ ...this.#seating, sitters: [...sitters] }, this.#seed);
    this.#table.prefer(preferences);
    await this.#playOn(host, signal);
    return { type: 'turn', played: 'deal' };
  }

  async #changeSeat(input: SeatInput, host: Host, signal: AbortSignal): Promise<Outcome> {
    const table = this.#table;
    if (input.change === 'begin')
      return table.isGathering ? this.#deal(host, signal) : refused(host, 'The cards are dealt.');
    const { seat, change } = input;
    const [sitter, first] = [table.sitters[seat], this.#seating.sitters[seat]];
    if (!sitter || !first) return refused(host, 'There is no such seat.');
    const awaited = this.seats.awaited();
    if (input.change === 'sit') {
      const name = tidiedName(input.name);
      const fault = whyNotSit(name, seat, table.sitters);
      if (fault) return refused(host, fault);
      table.reseat(seat, { name, control: 'human' });
    } else if (change === 'leave') {
      if (!table.isGathering) return refused(host, 'The cards are dealt, so give the seat to a bot.');
      table.reseat(seat, first.control === 'human' ? { name: '', control: 'strong' } : first);
    } else if (change !== 'overdue') table.reseat(seat, { ...sitter, hasStandIn: change === 'stand-in' || undefined });
    else if (table.asked().includes(seat)) {
      host.print(plain('system', `${sitter.name} ran out of time.`));
      await table.decideFor(seat, botsFor(undefined, signal, String));
    } else return refused(host, `Nobody is waiting for ${sitter.name}.`);
    if (change !== 'overdue' && (change !== 'stand-in' || seat !== awaited)) return { type: 'meta' };
    await this.#playOn(host, signal);
    return { type: 'turn', played: `a bot plays for ${sitter.name}` };
  }

  async #playOn(host: Host, signal: AbortSignal): Promise<void> {
    const standIns = new Set<string>();
    await this.#table.advance(botsFor(host.model, signal, (why) => standIns.add(why)));
    const view = this.#table.view();
    const happenings = this.#table.takeHappenings();
    for (const happening of happenings) host.report(happening);
    for (const happening of happenings) {
      host.print(paragraph(narrate(happening, view)));
      if (happening.type === 'handEnded') host.print(paragraph(leftoversReport(happening, view)));
    }
    for (const why of standIns) host.print(plain('system', `${why} The strong bot stepped in.`));
    if (!view.question) host.print(this.#show('score', view));
  }

  #brief(seat: Seat): Text[] {
    const view = this.#table.view(seat);
    const melds = view.question?.type === 'play' && view.melds.length > 0 ? [paragraph(meldsReport(view))] : [];
    return [...melds, this.#show('hand', view), paragraph(questionReport(view))];
  }

  #show(topic: Topic, view: SeatView): Text {
    switch (topic) {
      case 'hand':
        return headed('private', [handReport(view)]);
      case 'table':
        return paragraph(tableReport(view));
      case 'score':
        return { role: 'story', runs: [{ text: `${scoreReport(view)}\n\n`, style: { fixed: true } }] };
      case 'rules':
        return headed(
          'story',
          rulebook(view.rules).map(({ title, text }) => [title, `\n${text}\n\n`]),
        );
      case 'help':
        return headed('story', [
          ...COMMAND_LIST.map(({ usage, purpose }): Entry => [usage, `: ${purpose}\n`]),
          ['', '\nGive a card by its name, in any letter case, or by its position in your hand.\n\n'],
        ]);
      case 'hint': {
        if (!isAsked(view)) return paragraph(questionReport(view));
        return plain('private', hintFor(strong(this.#table.ownSight(view))));
      }
    }
  }
}

type Entry = [heading: string, text: string];

function headed(role: Role, entries: Entry[]): Text {
  return {
    role,
    runs: entries.flatMap(([heading, text]) => [{ text: heading, style: { bold: true } }, { text }]),
  };
}

function paragraph(text: string): Text {
  return plain('story', `${text}\n\n`);
}

function refused(host: Host, reason: string): Outcome {
  host.print(plain('error', reason));
  return { type: 'refused' };
}
