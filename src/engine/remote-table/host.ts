/** The host's tab: joins the dealer to its own page, to the guests' line and to the clock. */
import { explain } from '../explain.ts';
import type { Found } from '../library/find-playthrough.ts';
import type { Navigation } from '../playthrough/protocol.ts';
import { type PlayerInput, type Reply, replyOf } from '../protocol.ts';
import { newKey, publicKeyOf } from '../relay/keys.ts';
import { linkTo } from '../relay/link.ts';
import type { Network } from '../relay/network.ts';
import { NO_OWN_RELAY, type RelayAddress } from '../relay/protocol.ts';
import { isFault } from '../relay/relay.ts';
import { changed, Dealer, type Dealt, type Request, refusal } from './dealer.ts';
import { HostLine } from './host-line.ts';
import { type Answer, type FromGuest, type FromHost, isAfter, LINK } from './messages.ts';
import { HOST, type HostRecord, hostRecordOf, idOfTable, type Person, tableOf } from './records.ts';
import type { RemoteTable, TableEngine } from './remote-table.ts';
import { SeatScreen } from './seat-screen.ts';
import { TurnClock } from './turn-clock.ts';
import { type Telling, Updates } from './updates.ts';

/** Seated or standing. Past this, whoever stands and has gone is forgotten, and then nobody more is let in. */
const MOST_GUESTS = 16;

export class Host implements RemoteTable {
  readonly #engine: TableEngine;
  readonly #network: Network;
  readonly #id: string;
  readonly #recordName: string;
  readonly #dealer: Dealer;
  readonly #updates: Updates;
  readonly #screen = new SeatScreen();
  readonly #clock = new TurnClock((seat) => this.#inTurn(() => this.#overdue(seat)));
  readonly #answers = new Map<string, Answer>();
  /** The name that each guest last asked for. */
  readonly #names = new Map<string, string>();
  readonly #tabs: BroadcastChannel;
  #line?: HostLine;
  #trouble?: string;
  #isElsewhere = false;
  #isClosed = false;

  /** A new game that follows a finished one keeps its table: the same link, and everybody in their seats. */
  static async open(engine: TableEngine, network: Network, found: Found, left?: RemoteTable): Promise<Host> {
    const { id, playthrough, resumed } = found;
    const follows = !resumed && left instanceof Host && left.#dealer.playthrough.view().prompt.type === 'ended';
    const table = await network.records.get<string>(tableOf(id));
    const stored = follows ? left.#dealer.record : await network.records.get<HostRecord>(hostRecordOf(table ?? ''));
    const record = stored ?? { secretKey: newKey(), opening: 0, jumps: 0, guests: [] };
    record.opening++;
    if (follows) for (const guest of record.guests) guest.hasStandIn = false;
    const own = idOfTable(publicKeyOf(record.secretKey));
    await network.records.put([
      [tableOf(id), own],
      [hostRecordOf(own), record],
    ]);
    const host = new Host(engine, network, id, hostRecordOf(own), new Dealer(playthrough, record));
    await host.#dealer.reseat();
    if (record.relay) host.#connect(host.#lineTo(record.relay));
    await host.#publish(changed());
    host.#tell(true, { type: 'start', notice: found.opening.notice });
    return host;
  }

  private constructor(engine: TableEngine, network: Network, id: string, recordName: string, dealer: Dealer) {
    this.#recordName = recordName;
    [this.#engine, this.#network, this.#id, this.#dealer] = [engine, network, id, dealer];
    this.#updates = new Updates(dealer);
    // Two dealers would each answer the guests, so the tab that opened the table last has it.
    this.#tabs = network.channel(recordName);
    this.#tabs.postMessage(dealer.record.opening);
    this.#tabs.onmessage = ({ data }) => data > dealer.record.opening && this.#giveWay();
  }

  async play(input: PlayerInput | Navigation, signal: AbortSignal): Promise<void> {
    if (this.#isElsewhere) return this.#tell(true, { type: input.type === 'refresh' ? 'meta' : 'failed' });
    await this.#catchUp();
    if (input.type === 'refresh') return this.#tell(false);
    if (input.type === 'line') this.#screen.noteLine(input.text, input.unlisted);
    const dealt = await this.#handleOwn(input, signal);
    const { type, texts, notice, effects } = dealt.reply;
    await this.#publish(dealt, this.#dealer.host, { type, texts, notice, number: 0 });
    this.#tell(true, { effects });
    await this.#store();
  }

  wake(): void {
    if (this.#trouble) this.#line?.connect();
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.#clock.stop();
    this.#tabs.close();
    const guests = this.#isElsewhere ? [] : this.#presentGuests();
    this.#line?.close(guests.map((guest) => [guest.id, { ...this.#updates.serialOf(guest), isLeaving: true }]));
  }

  async #handleOwn(input: PlayerInput | Navigation, signal: AbortSignal): Promise<Dealt> {
    const dealer = this.#dealer;
    const handle = (request: Request): Promise<Dealt> => dealer.handle(dealer.host, request, signal);
    if (input.type === 'line') return handle({ ...input, occasion: this.#screen.occasionFor(input.turnovers) });
    if (input.type === 'jump') return handle(input);
    if (input.type !== 'table' || input.request.type === 'join') return refusal('That cannot be done at this table.');
    if (input.request.type === 'time-limit') this.#clock.stop();
    return input.request.type === 'invite' ? this.#invite(input.request.relay) : handle(input.request);
  }

  /** The relay is tried first, so that the host is never given a link that leads nowhere. */
  async #invite(relay: RelayAddress): Promise<Dealt> {
    try {
      const line = this.#lineTo(relay);
      await line.prepare();
      this.#dealer.record.relay = relay;
      this.#connect(line);
      return changed();
    } catch (error) {
      const notice = isFault(error, 'garbled') && !relay.address.trim() ? NO_OWN_RELAY : explain(error);
      return { reply: replyOf('refused', { notice }) };
    }
  }

  #lineTo(address: RelayAddress): HostLine {
    const relay = this.#network.relayAt(address, this.#engine.preferences.base);
    return new HostLine(relay, this.#dealer.record.secretKey, {
      heard: (guest, message) => this.#inTurn(() => this.#hear(guest, message)),
      wentSilent: (guest) => this.#inTurn(() => this.#noteAway(guest)),
      changed: (trouble) => this.#inTurn(() => this.#lineChanged(trouble)),
    });
  }

  #connect(line: HostLine): void {
    this.#line?.close();
    this.#line = line;
    line.connect();
  }

  /** Guests who have not been heard from are told too, so that they need not wait for their next hello. */
  async #lineChanged(trouble?: string): Promise<void> {
    if (trouble && trouble === this.#trouble) return;
    this.#trouble = trouble;
    await this.#publish(changed());
    const away = trouble ? [] : this.#dealer.record.guests.filter(({ id }) => !this.#dealer.present.has(id));
    this.#line?.send(away.map((guest) => [guest.id, { ...this.#updates.serialOf(guest), wantsHello: true }]));
  }

  async #hear(id: string, { name, has, ask, isLeaving }: FromGuest): Promise<void> {
    const dealer = this.#dealer;
    const guest = this.#guest(id, name);
    if (!guest) return;
    await this.#catchUp();
    const serial = this.#updates.serialOf(guest);
    // Another guest could repeat an old goodbye.
    if (isLeaving) return isAfter(serial, has) ? undefined : this.#noteAway(id);
    const isNew = !dealer.present.has(id) || this.#names.get(id) !== name || dealer.isTurnedAway(id);
    dealer.present.add(id);
    this.#names.set(id, name);
    if (isNew) await this.#publish(await dealer.welcome(guest, name), guest, undefined, true);

    if (ask && ask.number > guest.heard) {
      guest.heard = ask.number;
      const dealt = await dealer.handle(guest, ask.request).catch((error: unknown) => refusal(explain(error)));
      const { type, texts, notice } = dealt.reply;
      this.#answers.set(id, { type, texts, notice, number: ask.number });
      await this.#publish(dealt, guest, this.#answers.get(id));
    } else if (ask) {
      const last = this.#answers.get(id);
      const answer = last?.number === ask.number ? last : { ...replyOf('meta'), number: ask.number };
      await this.#publish({ reply: replyOf('meta') }, guest, answer, true);
    } else if (!isNew) {
      if (isAfter(serial, has)) await this.#publish({ reply: replyOf('meta') }, guest, undefined, true);
      else this.#line?.send([[id, serial]]);
      return;
    }
    await this.#store();
  }

  async #noteAway(id: string): Promise<void> {
    if (this.#dealer.present.delete(id)) await this.#publish(changed());
  }

  #guest(id: string, name: string): Person | undefined {
    const { record, present } = this.#dealer;
    const known = record.guests.find((guest) => guest.id === id);
    if (known) return known;
    if (record.guests.length >= MOST_GUESTS)
      record.guests = record.guests.filter((guest) => guest.seat !== undefined || present.has(guest.id));
    return record.guests.length < MOST_GUESTS
      ? record.guests[record.guests.push({ id, name, heard: 0 }) - 1]
      : undefined;
  }

  async #overdue(seat: number): Promise<void> {
    await this.#catchUp();
    if (!this.#clock.takeOverdue(seat, this.#dealer.occasionOf(seat))) return;
    await this.#publish(await this.#dealer.overdue(seat));
  }

  /** Another tab, an import or a synced device has stored this playthrough. */
  async #catchUp(): Promise<void> {
    const [dealer, before] = [this.#dealer, this.#dealer.playthrough.progress.current.moment.id];
    if (!(await this.#engine.catchUp()) || !this.#engine.open) return;
    dealer.take(this.#engine.open.playthrough);
    const rewound = dealer.playthrough.progress.current.moment.id !== before;
    if (rewound) dealer.record.jumps++;
    await dealer.reseat();
    await this.#publish({ reply: replyOf('meta'), news: { texts: [], events: [], rewound } });
  }

  /** Everybody is told of `news`. `asker` is told in any case, with their answer. */
  async #publish({ reply, news }: Dealt, asker?: Person, answer?: Answer, afresh?: boolean): Promise<void> {
    const dealer = this.#dealer;
    if (asker && reply.type === 'turn') this.#clock.noteMove();
    this.#setClock();
    const messages: [string, FromHost][] = [];
    for (const person of news ? [...this.#presentGuests(), dealer.host] : asker ? [asker] : []) {
      const own: Telling = person === asker ? { answer, afresh } : {};
      const timeLeft = this.#clock.timeLeft(person.seat ?? -1);
      const update = await this.#updates.next(person, { news, timeLeft, ...own });
      if (person.id === HOST) this.#screen.take(update, true);
      else messages.push([person.id, { opening: update.opening, serial: update.serial, update }]);
    }
    this.#line?.send(messages);
    if (news) void this.#engine.announceChange();
  }

  /** Nobody is hurried while they cannot be heard, or are being asked to agree to something. */
  #setClock(): void {
    const dealer = this.#dealer;
    const { seats } = dealer.stateFor(dealer.host);
    const where = (test: (seat: (typeof seats)[number]) => boolean): number[] =>
      seats.flatMap((seat, at) => (test(seat) ? at : []));
    const asked = new Map(where(({ isAsked }) => isAsked).map((seat) => [seat, dealer.occasionOf(seat)]));
    const seconds = this.#trouble || dealer.isDeciding ? undefined : dealer.record.timeLimit;
    const people = where(({ is, hasStandIn }) => is !== 'bot' && !hasStandIn);
    this.#clock.set(asked, seconds, dealer.playthrough.game.seats?.deal() ?? 0, people);
  }

  #presentGuests(): Person[] {
    return this.#dealer.record.guests.filter(({ id }) => this.#dealer.present.has(id));
  }

  /** Play goes on without it. A move that is sent again after a reload is then refused as late, and still counts once. */
  async #store(): Promise<void> {
    await this.#network.records.put([[this.#recordName, this.#dealer.record]]).catch(String);
  }

  #giveWay(): void {
    this.#isElsewhere = true;
    this.close();
    void this.#engine.announceChange();
  }

  #inTurn(work: () => Promise<unknown>): void {
    this.#engine.inTurn(async () => void (this.#isClosed || (await work())));
  }

  #tell(prompted: boolean, remark?: Partial<Reply>): void {
    const { record, playthrough } = this.#dealer;
    const { tip, current, unsaved } = playthrough.progress;
    const relay = record.relay && { address: record.relay.address.trim() };
    const link =
      this.#line && relay && linkTo(LINK, { key: this.#line.tableKey, relay }, this.#engine.preferences.base);
    const table = { isHost: true, link, trouble: this.#trouble, isElsewhere: this.#isElsewhere };
    const own = { id: this.#id, canRedo: tip !== current.moment.id, unsaved, table };
    for (const news of this.#screen.news(own, prompted, remark)) this.#engine.tell(news);
  }
}
