/** The host's end of the relay: hears guests, knows which are there, and sends to them. */
import { hex } from '@scure/base';
import { follow } from '../relay/follow.ts';
import { publicKeyOf, sharedKey } from '../relay/keys.ts';
import { isFault, type Relay } from '../relay/relay.ts';
import {
  ABSENT_MS,
  type FromGuest,
  type FromHost,
  IDLE_SECONDS,
  openEnvelope,
  sealForGuest,
  streamsOf,
  unsealFromGuest,
} from './messages.ts';

/** Of those whose keys are remembered. */
const MOST_KEYS = 64;

export interface HostHearing {
  heard(guest: string, message: FromGuest): void;
  wentSilent(guest: string): void;
  /** With no trouble, the line has just come up, and guests may have missed anything. */
  changed(trouble?: string): void;
}

export class HostLine {
  readonly tableKey: Uint8Array;
  readonly #relay: Relay;
  readonly #secretKey: Uint8Array;
  readonly #hearing: HostHearing;
  readonly #streams: ReturnType<typeof streamsOf>;
  readonly #keys = new Map<string, Uint8Array>();
  readonly #silences = new Map<string, ReturnType<typeof setTimeout>>();
  #following = new AbortController();
  #sending = Promise.resolve();
  #isFull = false;
  #isClosed = false;

  constructor(relay: Relay, secretKey: Uint8Array, hearing: HostHearing) {
    [this.#relay, this.#secretKey, this.#hearing] = [relay, secretKey, hearing];
    this.tableKey = publicKeyOf(secretKey);
    this.#streams = streamsOf(this.tableKey);
  }

  /** Throws a `RelayFault`. No guest needs an old entry, so streams that have filled are simply made again. */
  async prepare(): Promise<void> {
    const streams = Object.values(this.#streams);
    if (this.#isFull) for (const stream of streams) await this.#relay.remove(stream);
    this.#isFull = false;
    for (const stream of streams) await this.#relay.create(stream, IDLE_SECONDS);
  }

  connect(): void {
    this.#following.abort();
    if (this.#isClosed) return;
    this.#following = new AbortController();
    void follow(
      {
        relay: this.#relay,
        stream: this.#streams.toHost,
        prepare: () => this.prepare(),
        connected: () => this.#hearing.changed(),
        heard: (entry) => this.#hear(entry),
        failed: ({ message }) => this.#hearing.changed(message),
      },
      this.#following.signal,
    );
  }

  /** In order. What cannot be sent is dropped, since a guest asks again for whatever they lack. */
  send(messages: [guest: string, message: FromHost][]): void {
    if (messages.length === 0) return;
    const entries = messages.map(([guest, message]) => sealForGuest(message, this.#keyOf(guest)));
    const following = this.#following.signal;
    this.#sending = this.#sending.then(async () => {
      if (following.aborted) return;
      await this.#relay.append(this.#streams.toGuests, entries).catch((error: Error) => this.#failed(error));
    });
  }

  close(farewells: [guest: string, message: FromHost][] = []): void {
    this.#isClosed = true;
    this.#following.abort();
    for (const timer of this.#silences.values()) clearTimeout(timer);
    const entries = farewells.map(([guest, message]) => sealForGuest(message, this.#keyOf(guest)));
    if (entries.length > 0)
      void this.#sending.then(() => this.#relay.append(this.#streams.toGuests, entries)).catch(String);
  }

  #failed(error: Error): void {
    this.#isFull = isFault(error, 'full');
    this.#hearing.changed(error.message);
    this.#following.abort();
    setTimeout(() => this.connect(), 1000);
  }

  #hear(entry: Uint8Array): void {
    const envelope = openEnvelope(entry, this.tableKey);
    const guest = envelope && hex.encode(envelope.from);
    if (!envelope || !guest) return;
    let message: FromGuest | undefined;
    try {
      message = unsealFromGuest(envelope.sealed, this.#keyOf(guest));
    } catch {
      // That was no public key.
    }
    if (!message) return;
    clearTimeout(this.#silences.get(guest));
    const silence = (): void => {
      this.#silences.delete(guest);
      this.#hearing.wentSilent(guest);
    };
    this.#silences.set(guest, setTimeout(silence, ABSENT_MS));
    this.#hearing.heard(guest, message);
  }

  #keyOf(guest: string): Uint8Array {
    const key = this.#keys.get(guest) ?? sharedKey(this.#secretKey, hex.decode(guest));
    if (this.#keys.size >= MOST_KEYS) this.#keys.clear();
    this.#keys.set(guest, key);
    return key;
  }
}
