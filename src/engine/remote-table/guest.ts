/** A guest's tab. It has no game: it shows what the host sends for its seat, and sends back what is typed. */
import type { Navigation } from '../playthrough/protocol.ts';
import { limitPassedBy } from '../playthrough/route.ts';
import type { Passage, PlayerInput, Reply } from '../protocol.ts';
import { follow, pause } from '../relay/follow.ts';
import { relayUrl } from '../relay/http-relay.ts';
import { newKey, publicKeyOf, sharedKey } from '../relay/keys.ts';
import { type Invitation, readLink } from '../relay/link.ts';
import type { Network } from '../relay/network.ts';
import { isFault, type Relay } from '../relay/relay.ts';
import { oneLine, plain } from '../text.ts';
import {
  ABSENT_MS,
  type FromGuest,
  type GuestRequest,
  HEARTBEAT_MS,
  isAfter,
  LINK,
  type Serial,
  sealForHost,
  streamsOf,
  type Update,
  unsealFromHost,
} from './messages.ts';
import { LONGEST_GUEST_NAME } from './protocol.ts';
import { type GuestRecord, guestRecordOf, hostRecordOf, idOfTable } from './records.ts';
import type { RemoteTable, TableEngine } from './remote-table.ts';
import { SeatScreen } from './seat-screen.ts';

/** The page is answered by then, whether or not the host has been heard from. It is sooner than it would offer Stop. */
const PATIENCE_MS = 900;
/** A host who is there answers within this. Until then, a request is not repeated. */
const ANSWER_MS = 2500;

const HOST_IS_AWAY = 'The host’s device is not answering. The game goes on only while they have it open.';
const HOST_IS_NEWER = 'The host has a newer version of Inglenook. Reload the page to update.';

export class Guest implements RemoteTable {
  readonly #engine: TableEngine;
  readonly #network: Network;
  readonly #invitation: Invitation;
  readonly #relay: Relay;
  readonly #record: GuestRecord;
  readonly #id: string;
  readonly #keys: { own: Uint8Array; seat: Uint8Array };
  readonly #screen = new SeatScreen();
  #following?: AbortController;
  #heartbeat?: ReturnType<typeof setTimeout>;
  #silence?: ReturnType<typeof setTimeout>;
  #trouble?: string;
  /** The last update, unless text from before it has been missed. */
  #has?: Serial;
  #addressed = '';
  #isOwn = false;
  /** Aborts when the request in the record, which goes with every hello, is answered. */
  #answered = new AbortController();

  static async open(engine: TableEngine, network: Network, link: string): Promise<Guest> {
    const invitation = readLink(LINK, link, engine.preferences.base);
    const id = idOfTable(invitation.key);
    const record = (await network.records.get<GuestRecord>(guestRecordOf(id)).catch(() => {})) ?? {
      secretKey: newKey(),
    };
    const guest = new Guest(engine, network, invitation, id, record);
    if (record.last) guest.#screen.take(record.last, false);
    // The page knows that it is where its address says by this, whatever a message has stuck to the end of the link.
    guest.#addressed = new URLSearchParams(link.split('#')[1]).get(LINK) ?? id;
    guest.#isOwn = (await network.records.get(hostRecordOf(id)).catch(() => {})) !== undefined;
    guest.#connect();
    guest.#tell(true, { type: 'start' });
    return guest;
  }

  private constructor(engine: TableEngine, network: Network, invitation: Invitation, id: string, record: GuestRecord) {
    [this.#engine, this.#network, this.#invitation, this.#id, this.#record] = [engine, network, invitation, id, record];
    this.#relay = network.relayAt(invitation.relay, engine.preferences.base);
    this.#keys = { own: publicKeyOf(record.secretKey), seat: sharedKey(record.secretKey, invitation.key) };
  }

  async play(input: PlayerInput | Navigation, signal: AbortSignal): Promise<void> {
    if (input.type === 'refresh') return this.#tell(false);
    if (input.type === 'table' && input.request.type === 'join') return this.#join(input.request.name);
    if (input.type === 'line' && /^\/quit$/i.test(input.text.trim()))
      return this.#tell(true, { effects: [{ type: 'quit' }] });
    const request = this.#requestFor(input);
    const notice = request ? this.#whyNotSend(request) : 'Only the host can do that.';
    if (!request || notice) return this.#tell(true, { type: 'failed', notice });

    if (input.type === 'line') this.#screen.noteLine(input.text, input.unlisted);
    const number = Math.max(this.#record.asked ?? 0, this.#screen.latest?.heard ?? 0) + 1;
    Object.assign(this.#record, { asked: number, ask: { number, request } });
    void this.#store();
    this.#answered = new AbortController();
    this.#hello();
    this.#expectHost(2 * ANSWER_MS);
    await pause(PATIENCE_MS, AbortSignal.any([signal, this.#answered.signal]));
    this.#tell(true);
  }

  wake(): void {
    if (this.#engine.preferences.visible && this.#following) this.#connect();
  }

  earlier(): Passage[] {
    return [{ turn: 0, texts: [plain('system', 'The earlier play is kept on the host’s device.')] }];
  }

  close(): void {
    if (this.#following) this.#send({ isLeaving: true, has: this.#has });
    this.#following?.abort();
    this.#following = undefined;
    clearTimeout(this.#heartbeat);
    clearTimeout(this.#silence);
  }

  #requestFor(input: PlayerInput | Navigation): GuestRequest | undefined {
    if (input.type === 'line')
      return { type: 'line', text: input.text, occasion: this.#screen.occasionFor(input.turnovers) };
    const request = input.type === 'table' ? input.request : undefined;
    return request?.type === 'vote' || request?.type === 'stand-in' ? request : undefined;
  }

  #whyNotSend(request: GuestRequest): string | undefined {
    if (this.#record.ask) return 'Your last move has not reached the host yet. It will be sent again until it does.';
    if (!this.#screen.latest) return 'You have no seat at this table yet.';
    return request.type === 'line' ? limitPassedBy(request.text, { type: 'line' }) : undefined;
  }

  async #join(name: string): Promise<void> {
    this.#record.name = oneLine(name).slice(0, LONGEST_GUEST_NAME) || undefined;
    await this.#store();
    this.#connect();
    this.#tell(true);
  }

  /** It reads from the end of the stream, since the host sends the whole table to whoever lacks it. */
  #connect(): void {
    if (!this.#record.name) return;
    this.#following?.abort();
    this.#following = new AbortController();
    this.#expectHost(ANSWER_MS);
    void follow(
      {
        relay: this.#relay,
        stream: streamsOf(this.#invitation.key).toGuests,
        connected: () => this.#hello(),
        heard: (entry) => this.#hear(entry),
        failed: (fault) => this.#setTrouble(isFault(fault, 'missing', 'lost') ? HOST_IS_AWAY : fault.message),
      },
      this.#following.signal,
    );
  }

  #hello(): void {
    if (!this.#following) return;
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.#hello(), this.#record.ask ? ANSWER_MS : HEARTBEAT_MS);
    this.#send({ has: this.#has, ask: this.#record.ask });
  }

  #send(message: Omit<FromGuest, 'name'>): void {
    const { key } = this.#invitation;
    const entry = sealForHost({ ...message, name: this.#record.name ?? '' }, this.#keys.own, this.#keys.seat, key);
    this.#relay.append(streamsOf(key).toHost, [entry]).catch((error: Error) => {
      this.#setTrouble(isFault(error, 'missing') ? HOST_IS_AWAY : error.message);
    });
  }

  #hear(entry: Uint8Array): void {
    const message = unsealFromHost(entry, this.#keys.seat);
    const { latest } = this.#screen;
    if (message === 'newer') this.#setTrouble(HOST_IS_NEWER);
    if (typeof message !== 'object' || (latest && isAfter(latest, message))) return;
    this.#setTrouble(message.isLeaving ? HOST_IS_AWAY : undefined);
    this.#expectHost(ABSENT_MS);
    const lacked = this.#has === undefined;
    if (message.update && isAfter(message, latest)) this.#take(message.update);
    else if (isAfter(message, latest)) this.#has = undefined;
    if (message.wantsHello || (!this.#has && !lacked)) this.#hello();
  }

  #take(update: Update): void {
    const { opening, serial, passages, answer, state } = update;
    const before = this.#screen.latest;
    const isNext = before?.opening === opening && before.serial + 1 === serial;
    this.#has = passages || state.seat === undefined || (isNext && this.#has) ? { opening, serial } : undefined;
    const isAnswered = answer !== undefined && answer.number === this.#record.ask?.number;
    this.#screen.take({ ...update, answer: isAnswered ? answer : undefined }, isNext);
    if (isAnswered) {
      this.#answered.abort();
      this.#record.ask = undefined;
    }
    void this.#engine.announceChange();
    void this.#store();
  }

  /** A connection can die without an error, as when a phone changes network, so silence makes a new one. */
  #expectHost(within: number): void {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      this.#setTrouble(this.#trouble ?? HOST_IS_AWAY);
      this.#silence = setTimeout(() => this.#connect(), ABSENT_MS - within);
    }, within);
  }

  #setTrouble(trouble: string | undefined): void {
    if (trouble === this.#trouble || !this.#following) return;
    this.#trouble = trouble;
    void this.#engine.announceChange();
  }

  /** Where nothing can be stored, they play on, and are a newcomer after a reload. */
  async #store(): Promise<void> {
    this.#record.last = this.#screen.keepsake;
    await this.#network.records.put([[guestRecordOf(this.#id), this.#record]]).catch(String);
  }

  #tell(prompted: boolean, remark?: Partial<Reply>): void {
    const relayHost = relayUrl(this.#invitation.relay.address, this.#engine.preferences.base).host;
    const table = {
      isHost: false,
      isOwn: this.#isOwn,
      name: this.#record.name,
      relayHost,
      trouble: this.#trouble,
      isSending: !!this.#record.ask,
    };
    for (const news of this.#screen.news({ id: this.#addressed, table }, prompted, remark)) this.#engine.tell(news);
  }
}
