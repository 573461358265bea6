/** One device's dealings with the relay: reads the log, adds to it, and begins another when it must. */
import { Problem } from '../problem.ts';
import { newKey } from '../relay/keys.ts';
import { isFault, type Relay, RelayFault } from '../relay/relay.ts';
import { letterboxes, members, noteDevice, readPost, sendKey } from './devices.ts';
import type { Inbox } from './inbox.ts';
import type { Ledger, LogReading, Pairing } from './ledger.ts';
import {
  announce,
  announcedLogs,
  type Entry,
  type EntryContent,
  IDLE_SECONDS,
  indexOf,
  isLater,
  newLog,
  noteEntry,
  partsOf,
  readingOf,
  sealForLog,
  unsealFromLog,
} from './log.ts';
import { nameOfParcel, type Outbox } from './outbox.ts';
import type { Watcher } from './watcher.ts';

/** A log is begun again once it is twice what it was at first, and this much more. */
const SLACK = 200_000;

const NOT_KEPT = 'The relay is not keeping what it is sent.';

export interface Parts {
  ledger: Ledger;
  watcher: Watcher;
  inbox: Inbox;
  outbox: Outbox;
  /** Merges what has been read, looks at the library, and stores the ledger. */
  settle(): Promise<void>;
}

export class Exchange {
  /** The relay has changed or withheld something, since the page was opened. */
  hasLied = false;
  readonly #relay: Relay;
  readonly #pairing: Pairing;
  readonly #parts: Parts;
  /** The entries that have been sent and not yet read back. */
  readonly #sent = new Set<number>();

  constructor(relay: Relay, pairing: Pairing, parts: Parts) {
    [this.#relay, this.#pairing, this.#parts] = [relay, pairing, parts];
  }

  get #log(): LogReading {
    const { log } = this.#pairing;
    if (!log) throw new Problem('The other device has not finished sending its library. Keep it open for a while.');
    return log;
  }

  /** Makes sure of the key, and of which log is in use. Nothing is sent before this. */
  async findLog(): Promise<void> {
    const pairing = this.#pairing;
    const { key, isRemoved } = await readPost(this.#relay, pairing);
    if (isRemoved) {
      pairing.whyEnded = 'removed';
      return;
    }
    if (key === 'new') this.changeKey();
    else if (key) {
      pairing.former.push({ key: pairing.key, log: pairing.log });
      Object.assign(pairing, { key, log: undefined, isFilling: false, owesKey: false });
    }
    if (pairing.owesKey) await this.#relay.create(indexOf(pairing.key), IDLE_SECONDS);
    const logs = await announcedLogs(this.#relay, pairing.key).catch((error: unknown) =>
      isFault(error, 'missing') ? undefined : Promise.reject(error),
    );
    pairing.whyEnded = logs ? undefined : 'gone';
    const latest = logs?.at(-1);
    if (latest && isLater(latest, pairing.log)) {
      if (pairing.isFilling) await this.#relay.remove(this.#log.stream);
      pairing.isFilling = false;
      this.#read(readingOf(latest, latest.weight));
    } else if (logs && pairing.log && !pairing.isFilling && latest?.stream !== pairing.log.stream) {
      await announce(this.#relay, pairing.key, pairing.log);
    }
  }

  /** From now on, nothing goes out under the old key. */
  changeKey(): void {
    this.beginLog();
    Object.assign(this.#pairing, { key: newKey(), owesKey: true });
  }

  beginLog(): void {
    const pairing = this.#pairing;
    pairing.former.push({ key: pairing.key, log: pairing.log });
    pairing.isFilling = true;
    this.#read(newLog(pairing.log));
  }

  /** `greets` adds an entry even if there is nothing to say, by which the others learn if they have missed one. */
  async exchange(greets: boolean): Promise<void> {
    const pairing = this.#pairing;
    if (!pairing.isFilling) await this.#catchUp();
    const { weight, firstWeight = 0 } = this.#log;
    if (!pairing.isFilling && weight > 2 * firstWeight + SLACK) this.beginLog();
    try {
      if (pairing.isFilling) await this.#relay.create(this.#log.stream, IDLE_SECONDS);
      await this.#send(greets);
      if (pairing.isFilling) await this.#finishLog();
      await this.#tidy();
    } catch (error) {
      if (isFault(error, 'full')) await this.#makeRoom();
      throw error;
    }
  }

  /** For a device that is leaving. */
  async sayGoodbye(): Promise<void> {
    const { id, devices } = this.#pairing;
    const own = devices.get(id);
    if (own) await this.#append({ changes: [], devices: [[id, { ...own, hasLeft: true }]] });
  }

  /** The index goes before the log, or another device would take the log for lost, and begin a new one. */
  async erase(): Promise<void> {
    const pairing = this.#pairing;
    const keys = [...pairing.former.map(({ key }) => key), pairing.key];
    const logs = await announcedLogs(this.#relay, pairing.key).catch((error: unknown) =>
      isFault(error, 'missing') ? [] : Promise.reject(error),
    );
    const accounts = [...this.#parts.ledger.accounts.values()];
    const streams = [
      ...accounts.flatMap(({ streams }) => [...streams]),
      ...letterboxes(pairing),
      ...keys.map(indexOf),
      ...[...logs, pairing.log, ...pairing.former.map(({ log }) => log)].flatMap((log) => log?.stream ?? []),
    ];
    for (const stream of new Set(streams)) await this.#relay.remove(stream);
  }

  /** What seems to be missing may only have been lost on its way here, so the log is first read again. */
  async #catchUp(): Promise<void> {
    const { inbox } = this.#parts;
    try {
      const isSound = await this.#receive();
      if (isSound && !inbox.mustReadAgain) return;
      this.hasLied ||= !isSound;
      inbox.mustReadAgain = false;
      this.#read(readingOf(this.#log, this.#log.firstWeight));
      await this.#receive();
      inbox.mustReadAgain = false;
      if (this.#log.missing.size > 0) this.beginLog();
    } catch (error) {
      if (!isFault(error, 'missing', 'lost')) throw error;
      const before = this.#log;
      await this.findLog();
      if (this.#pairing.whyEnded) throw error;
      if (this.#pairing.log === before) this.beginLog();
      else if (!this.#pairing.isFilling) await this.#receive();
    }
  }

  /** Tells whether the log is whole, as far as can be told. */
  async #receive(): Promise<boolean> {
    const [log, pairing] = [this.#log, this.#pairing];
    let isSound = true;
    for await (const { entries, next } of partsOf(this.#relay, log.stream, log.offset)) {
      for (const sealed of entries) {
        const entry = unsealFromLog(pairing.key, log, sealed);
        if (!entry) isSound = false;
        else if (noteEntry(log, entry, sealed.length)) this.#take(entry, log);
      }
      log.offset = next;
      if (entries.length > 0) await this.#parts.settle();
    }
    return isSound && log.missing.size === 0;
  }

  /** With no `log`, it is from one that is being left, so what it holds has still to be added to the new one. */
  #take({ id, from, at, devices = [], removed = [], changes }: Entry, log?: LogReading): void {
    const { ledger, inbox } = this.#parts;
    for (const [known, device] of devices) {
      noteDevice(this.#pairing, known, device);
      log?.devices.add(known);
    }
    for (const gone of removed) this.#pairing.removed.add(gone);
    const sender = this.#pairing.devices.get(from);
    if (sender) noteDevice(this.#pairing, from, { ...sender, seenAt: at });
    const isOwn = this.#sent.delete(id);
    for (const [owner, items] of changes) {
      for (const item of items) {
        inbox.take(owner, item, isOwn);
        if (!log) continue;
        const { logged } = ledger.account(owner);
        logged.add(item.name);
        if (item.type !== 'parcel') continue;
        logged.add(nameOfParcel(item.name, item.parcel));
        if (!item.parcel.holds) log.weight += item.parcel.size;
      }
    }
  }

  /** Nothing counts as sent until it has been read back. */
  async #send(greets: boolean): Promise<void> {
    const { outbox, inbox, settle } = this.#parts;
    await settle();
    const log = this.#log;
    const devices = members(this.#pairing).filter(([id]) => !log.devices.has(id));
    // A clock that is running is no reason to send. It goes with the next move.
    const unsent = outbox.unsent();
    const isSlight = unsent.every(([, holdings]) => holdings.every(({ type }) => type === 'sitting'));
    const sent: number[] = [];
    if (!(isSlight && inbox.open && !this.#pairing.isFilling)) {
      for await (const changes of outbox.entries(unsent)) sent.push(await this.#append({ changes }));
    }
    if (devices.length > 0 || (greets && sent.length === 0))
      sent.push(await this.#append({ changes: [], devices, removed: [...this.#pairing.removed] }));
    if (sent.length === 0) return;
    const isSound = await this.#receive();
    inbox.mustReadAgain ||= !isSound;
    this.hasLied ||= !isSound;
    if (sent.some((id) => !log.entries.has(id))) throw new RelayFault('lost', NOT_KEPT);
  }

  async #append(content: EntryContent): Promise<number> {
    const { id, sealed } = sealForLog(this.#pairing, this.#log, content);
    this.#sent.add(id);
    await this.#relay.append(this.#log.stream, [sealed]);
    return id;
  }

  async #finishLog(): Promise<void> {
    const [pairing, log] = [this.#pairing, this.#log];
    await this.findLog();
    if (pairing.log !== log || pairing.whyEnded) return;
    await announce(this.#relay, pairing.key, log);
    pairing.isFilling = false;
    log.firstWeight = log.weight;
    await this.#sweep();
  }

  /** Others may have added to the old log while the new one was filled, and may be off by now. */
  async #tidy(): Promise<void> {
    const pairing = this.#pairing;
    if (pairing.isFilling || pairing.whyEnded) return;
    if (pairing.owesKey) await sendKey(this.#relay, pairing);
    pairing.owesKey = false;
    if (pairing.former.length === 0) return;
    for (const { key, log } of pairing.former) {
      const isSameKey = indexOf(key) === indexOf(pairing.key);
      if (log && isSameKey) await this.#takeRest(key, log);
      if (log && log.stream !== pairing.log?.stream) await this.#relay.remove(log.stream);
      if (!isSameKey) await this.#relay.remove(indexOf(key));
    }
    pairing.former = [];
    await this.#send(false);
  }

  async #takeRest(key: Uint8Array, log: LogReading): Promise<void> {
    try {
      for await (const { entries } of partsOf(this.#relay, log.stream, log.offset)) {
        for (const entry of entries.flatMap((sealed) => unsealFromLog(key, log, sealed) ?? [])) this.#take(entry);
      }
    } catch (error) {
      if (!isFault(error, 'missing', 'lost')) throw error;
    }
    await this.#parts.settle();
  }

  /** Removes the parcels of what has been replaced or deleted. A device that still has one sends it again if asked. */
  async #sweep(): Promise<void> {
    const { ledger, outbox } = this.#parts;
    for (const [id, account] of ledger.accounts) {
      for (const name of account.parcels.keys())
        if (!outbox.needs(account, name)) ledger.account(id).parcels.delete(name);
      const inUse = new Set([...account.parcels.values()].map(({ stream }) => stream?.name));
      for (const stream of account.streams) {
        if (inUse.has(stream)) continue;
        await this.#relay.remove(stream);
        ledger.account(id).streams.delete(stream);
      }
    }
  }

  /** A new log that does not fit gives way to the old one. An old one that is full gives way to a new one. */
  async #makeRoom(): Promise<void> {
    const [pairing, log] = [this.#pairing, this.#log];
    await this.#sweep();
    const before = pairing.former.at(-1);
    if (!pairing.isFilling) {
      if (log.weight > (log.firstWeight ?? 0) + SLACK / 4) this.beginLog();
    } else if (before?.log && !pairing.owesKey) {
      await this.#relay.remove(log.stream);
      pairing.former.pop();
      pairing.isFilling = false;
      this.#read(readingOf(before.log, before.log.weight));
    }
  }

  /** From its start, knowing nothing of what it holds. */
  #read(log: LogReading): void {
    const { ledger, watcher } = this.#parts;
    this.#pairing.log = log;
    this.#sent.clear();
    for (const id of ledger.accounts.keys()) {
      const { logged, ancestries, waiting, parcels, asked } = ledger.account(id);
      for (const known of [logged, ancestries, asked]) known.clear();
      // It may have been replaced since. If not, whoever has it tells of it again.
      for (const [name, { stream, holds }] of parcels)
        if (!stream && !holds && waiting.get(name)?.type === 'parcel') waiting.delete(name);
    }
    watcher.suspectAll();
  }
}
