/** Runs the game for everybody at the table, one request at a time. It knows nothing of how they are reached. */
import type { SeatInput, SeatsApart } from '../game.ts';
import type { Playthrough } from '../playthrough/playthrough.ts';
import { Problem } from '../problem.ts';
import { type Reply, replyOf } from '../protocol.ts';
import { plain } from '../text.ts';
import { type Pending, undoFor, wordsFor } from './consent.ts';
import { DealersDevice } from './dealers-device.ts';
import type { GuestRequest } from './messages.ts';
import { type HostRequest, limitInWords, type TableState } from './protocol.ts';
import { HOST, type HostRecord, type Person } from './records.ts';

/** `jump` is from the host's Timeline. */
export type Request = GuestRequest | HostRequest | { type: 'jump'; moment: number };

/** What came of a request. Only its sender is told the `reply`. */
export interface Dealt {
  reply: Reply;
  /** Everybody's table has changed, and this is what they all may know of it. */
  news?: Pick<Reply, 'texts' | 'events' | 'notice' | 'rewound'>;
}

const NO_WORDS = { texts: [], events: [] };

const GUEST_COMMANDS = 'Only the host can do that. A guest has /undo and /quit, and “help” lists the table’s commands.';

export class Dealer {
  readonly record: HostRecord;
  readonly host: Person;
  /** The ids of those whose devices are in touch. */
  readonly present = new Set([HOST]);
  readonly #whyUnseated = new Map<string, string>();
  #playthrough!: Playthrough;
  #device!: DealersDevice;
  #seats!: SeatsApart;
  #pending?: Pending;

  constructor(playthrough: Playthrough, record: HostRecord) {
    this.record = record;
    this.take(playthrough);
    this.host = { id: HOST, name: this.#nameAt(0), seat: 0, heard: 0 };
  }

  /** At first, and whenever the playthrough has been read afresh. */
  take(playthrough: Playthrough): void {
    const { seats } = playthrough.game;
    if (!seats?.apart) throw new Problem('This game cannot be played across devices.');
    [this.#playthrough, this.#seats, this.#device] = [playthrough, seats.apart, new DealersDevice(seats)];
    playthrough.device = this.#device;
    playthrough.environment.listener = undefined;
    this.#pending = undefined;
  }

  get playthrough(): Playthrough {
    return this.#playthrough;
  }

  get people(): Person[] {
    return [this.host, ...this.record.guests];
  }

  get isDeciding(): boolean {
    return this.#pending !== undefined;
  }

  /** For their name, which may be free when they next ask. */
  isTurnedAway(id: string): boolean {
    return this.#whyUnseated.has(id);
  }

  occasionOf(seat: number): string {
    return `${this.record.jumps} ${this.#seats.occasion(seat)}`;
  }

  /** Whatever the work asks of the playthrough is for that seat. */
  async asSeat<Result>(seat: number, work: () => Promise<Result>): Promise<Result> {
    this.#device.seat = seat;
    return work().finally(() => {
      this.#device.seat = 0;
    });
  }

  stateFor({ id, seat }: Person): TableState {
    const asked = this.#seats.asked();
    const standing = this.record.guests.filter(
      (guest) => guest.seat === undefined && this.present.has(guest.id) && !this.isTurnedAway(guest.id),
    );
    const { by = 0, words, undecided = [] } = this.#pending ?? {};
    return {
      isGathering: this.#seats.isGathering(),
      seats: this.#seats.sitters().map(({ name, isPerson, hasStandIn }, at) => ({
        name,
        is: at === 0 ? 'host' : isPerson ? 'guest' : 'bot',
        isPresent: !isPerson || this.#isPresent(at),
        hasStandIn,
        isAsked: asked.includes(at),
      })),
      seat,
      whyUnseated: this.#whyUnseated.get(id),
      standing: id === HOST ? standing.map(({ id, name }) => ({ id, name })) : [],
      timeLimit: this.record.timeLimit,
      proposal: words && seat !== undefined ? { by, words, undecided } : undefined,
    };
  }

  /** Before the deal, whoever comes takes the first bot's seat. After it, the host says where they sit. */
  async welcome(guest: Person, name: string): Promise<Dealt> {
    const isGathering = this.#seats.isGathering();
    if (isGathering || guest.seat === undefined) guest.name = name;
    this.#whyUnseated.delete(guest.id);
    const seat = guest.seat ?? this.#seats.sitters().findIndex(({ isPerson }) => !isPerson);
    const seated = this.people.filter((other) => other.seat !== undefined && this.present.has(other.id));
    const namesake = seated.find((other) => other.name.toLowerCase() === name.toLowerCase());
    if (isGathering && !guest.wasUnseated && seat > 0) await this.#seat(guest, seat);
    else if (namesake && guest.seat === undefined)
      this.#whyUnseated.set(guest.id, `Somebody at this table is called ${namesake.name} already.`);
    return changed();
  }

  async handle(person: Person, request: Request, signal?: AbortSignal): Promise<Dealt> {
    const { seat } = person;
    if (seat === undefined) return refusal('You have no seat at this table.');
    switch (request.type) {
      case 'line':
        return this.#line(seat, request.text, request.occasion, signal);
      case 'vote':
        return this.#vote(seat, request.agrees);
      case 'stand-in':
        return seat === 0 || seat === request.seat
          ? this.#standIn(request.seat, request.on)
          : refusal('Only the host can give another’s seat to a bot.');
      default:
        return seat === 0 ? this.#forHost(request) : refusal('Only the host can do that.');
    }
  }

  overdue(seat: number): Promise<Dealt> {
    return this.#change({ type: 'seat', change: 'overdue', seat });
  }

  /** Who sits where outlives undo, so after any jump the game is told again. Gives what that led to. */
  async reseat(): Promise<Dealt> {
    const sit = (seat: number, name: string): Promise<Dealt> =>
      this.#change({ type: 'seat', change: 'sit', seat, name });
    const seated = this.record.guests.flatMap((guest) =>
      guest.seat === undefined ? [] : { ...guest, seat: guest.seat },
    );
    // Somebody who has moved since must first give up their name in the seat that they had.
    for (const [at, { name, isPerson }] of this.#seats.sitters().entries()) {
      if (isPerson && seated.some((guest) => guest.seat !== at && guest.name.toLowerCase() === name.toLowerCase()))
        await sit(at, `Seat ${at + 1}`);
    }
    const dealt: Dealt[] = [];
    for (const { seat, name, hasStandIn = false } of seated) {
      const sitter = this.#seats.sitters()[seat];
      if ((!sitter?.isPerson || sitter.name !== name) && !(await sit(seat, name)).news) this.#unseat(seat);
      else if (this.#seats.sitters()[seat]?.hasStandIn !== hasStandIn)
        dealt.push(await this.#change({ type: 'seat', change: hasStandIn ? 'stand-in' : 'back', seat }));
    }
    const texts = dealt.flatMap(({ news }) => news?.texts ?? []);
    return { reply: replyOf('meta'), news: { texts, events: dealt.flatMap(({ news }) => news?.events ?? []) } };
  }

  async #forHost(request: Exclude<Request, GuestRequest>): Promise<Dealt> {
    switch (request.type) {
      case 'deal':
        return this.#change({ type: 'seat', change: 'begin' });
      case 'jump':
        return this.#withConsent(0, () => this.#playthrough.jump(request.moment));
      case 'time-limit':
        this.record.timeLimit = request.seconds;
        return changed(
          request.seconds ? `Each decision now has ${limitInWords(request.seconds)}.` : 'There is no time limit.',
        );
      case 'seat': {
        const guest = this.record.guests.find(({ id, seat }) => id === request.id && seat === undefined);
        if (!guest || this.#isPresent(request.seat)) return refusal('That seat cannot be given to them now.');
        return this.#seat(guest, request.seat);
      }
      case 'unseat': {
        if (request.seat === 0) return refusal('The host cannot leave their seat.');
        const dealt = await this.#change({ type: 'seat', change: 'leave', seat: request.seat });
        if (dealt.news) this.#unseat(request.seat);
        return dealt;
      }
    }
  }

  async #line(seat: number, line: string, occasion: string, signal?: AbortSignal): Promise<Dealt> {
    const text = line.trim();
    const [isUndo, moves] = /^\/undo(?:\s+0*([1-9]\d*))?$/i.exec(text) ?? [];
    if (isUndo) return this.#undo(seat, Number(moves ?? 1));
    if (seat !== 0 && text.startsWith('/')) return refusal(GUEST_COMMANDS);
    if (seat !== 0 && this.#seats.isGathering()) return refusal(`${this.host.name} has yet to deal.`);
    const late = occasion !== this.occasionOf(seat) && !this.#seats.isGathering() && this.#seats.whyLate(seat, text);
    if (late) {
      const wasJumped = !occasion.startsWith(`${this.record.jumps} `);
      return refusal(`That came too late. ${wasJumped ? 'The game has been taken to another move since.' : late}`);
    }
    const submit = (): Promise<Reply> =>
      this.asSeat(seat, () => this.#playthrough.submit({ type: 'line', text }, signal));
    return this.#withConsent(seat, submit);
  }

  async #undo(seat: number, moves: number): Promise<Dealt> {
    const undo = await undoFor(seat, this.#nameAt(seat), moves, this.#playthrough.progress);
    if (!undo) return refusal('You have made no move to take back.');
    return this.#propose(seat, { ...undo, carryOut: () => this.#playthrough.jump(undo.to) });
  }

  /** Does the work, unless that turns out to be a jump, which it proposes. */
  async #withConsent(seat: number, work: () => Promise<Reply>): Promise<Dealt> {
    const [done] = await Promise.allSettled([work()]);
    const { wanted } = this.#device;
    this.#device.wanted = undefined;
    if (wanted) return this.#propose(seat, { ...(await wordsFor(wanted, this.#playthrough.progress)), carryOut: work });
    if (done.status === 'rejected') throw done.reason;
    return this.#played(done.value);
  }

  async #propose(by: number, proposal: Omit<Pending, 'by' | 'undecided'>): Promise<Dealt> {
    if (this.#pending && this.#pending.by !== by) return refusal(`Answer ${this.#nameAt(this.#pending.by)} first.`);
    const undecided = this.#seats.sitters().flatMap(({ isPerson }, seat) => (isPerson && seat !== by ? seat : []));
    this.#pending = { ...proposal, by, undecided };
    return this.#settle();
  }

  async #vote(seat: number, agrees: boolean): Promise<Dealt> {
    const pending = this.#pending;
    if (!pending) return refusal('That has been settled already.');
    if (agrees) {
      pending.undecided = pending.undecided.filter((other) => other !== seat);
      return this.#settle();
    }
    this.#pending = undefined;
    return changed(`${this.#nameAt(seat)} ${seat === pending.by ? 'has withdrawn that' : 'would rather play on'}.`);
  }

  /** Somebody who is away, and whose seat has been given to a bot, is not waited for. */
  async #settle(): Promise<Dealt> {
    const [pending, sitters] = [this.#pending, this.#seats.sitters()];
    if (pending)
      pending.undecided = pending.undecided.filter((seat) => this.#isPresent(seat) || !sitters[seat]?.hasStandIn);
    if (!pending || pending.undecided.length > 0) return changed();
    this.#pending = undefined;
    this.#device.mayJump = true;
    await pending.carryOut().finally(() => {
      this.#device.mayJump = false;
    });
    this.record.jumps++;
    await this.reseat();
    const notice = `${this.#nameAt(pending.by)} ${pending.outcome}.`;
    return { reply: replyOf('meta'), news: { ...NO_WORDS, notice, rewound: true } };
  }

  async #standIn(seat: number, on: boolean): Promise<Dealt> {
    if (seat === 0 || !this.#seats.sitters()[seat]?.isPerson || this.#seats.isGathering())
      return refusal('That seat cannot be given to a bot.');
    const dealt = await this.#change({ type: 'seat', change: on ? 'stand-in' : 'back', seat });
    if (!dealt.news) return dealt;
    for (const guest of this.record.guests) if (guest.seat === seat) guest.hasStandIn = on;
    const settled = await this.#settle();
    if (settled.news?.rewound) return settled;
    const name = this.#nameAt(seat);
    return {
      ...dealt,
      news: { ...dealt.news, notice: on ? `A bot is playing for ${name}.` : `${name} is playing again.` },
    };
  }

  async #seat(guest: Person, seat: number): Promise<Dealt> {
    const dealt = await this.#change({ type: 'seat', change: 'sit', seat, name: guest.name });
    if (!dealt.news) {
      this.#whyUnseated.set(guest.id, dealt.reply.notice ?? '');
      if (guest.seat !== undefined) guest.name = this.#nameAt(guest.seat);
      return { ...dealt, news: NO_WORDS };
    }
    this.#unseat(seat);
    Object.assign(guest, { seat, name: this.#nameAt(seat), wasUnseated: false });
    return dealt;
  }

  #unseat(seat: number): void {
    for (const guest of this.record.guests) {
      if (guest.seat === seat) Object.assign(guest, { seat: undefined, hasStandIn: false, wasUnseated: true });
    }
  }

  async #change(input: SeatInput): Promise<Dealt> {
    const reply = await this.#playthrough.submit(input);
    if (reply.type === 'meta') return changed();
    if (reply.type === 'turn') return this.#played(reply, input.change === 'stand-in');
    const notice = reply.texts.flatMap(({ runs }) => runs.map(({ text }) => text)).join(' ');
    return { reply: replyOf('refused', { notice }) };
  }

  /** A turn's words are everybody's, but for the line that was typed. To play on is to turn a proposal down. */
  #played(reply: Reply, keepsProposal = false): Dealt {
    const texts = reply.texts.filter(({ role }) => role !== 'echo');
    if (reply.type !== 'turn') return { reply: { ...reply, texts, rewound: false } };
    const notice = this.#pending && !keepsProposal ? 'Play has gone on, so nothing is taken back.' : undefined;
    if (notice) this.#pending = undefined;
    const news = { texts: texts.filter(({ role }) => role !== 'private'), events: reply.events, notice };
    return { reply: replyOf('turn'), news };
  }

  #isPresent(seat: number): boolean {
    return this.people.some((person) => person.seat === seat && this.present.has(person.id));
  }

  #nameAt(seat: number): string {
    return this.#seats.sitters()[seat]?.name ?? '';
  }
}

export function changed(notice?: string): Dealt {
  return { reply: replyOf('meta'), news: { ...NO_WORDS, notice } };
}

export function refusal(reason: string): Dealt {
  return { reply: replyOf('refused', { texts: [plain('error', reason)] }) };
}
