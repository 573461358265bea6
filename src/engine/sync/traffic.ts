/** Reads the log that is in use, and adds to it what it lacks. */
import { isFault, type Relay, RelayFault } from '../relay/relay.ts';
import { withAncestry } from './ancestry.ts';
import { members, noteDevice } from './devices.ts';
import type { Inbox } from './inbox.ts';
import type { Ledger, LogReading, Pairing } from './ledger.ts';
import { type Entry, type EntryContent, NOT_KEPT, noteEntry, partsOf, sealForLog, unsealFromLog } from './log.ts';
import { nameOfParcel, type Outbox } from './outbox.ts';
import type { Watcher } from './watcher.ts';

export interface Parts {
  relay: Relay;
  pairing: Pairing;
  ledger: Ledger;
  watcher: Watcher;
  inbox: Inbox;
  outbox: Outbox;
  /** Merges what has been read, looks at the library, and stores the ledger. */
  settle(): Promise<void>;
}

export class Traffic {
  /** The relay has changed or withheld something, since the page was opened. */
  hasLied = false;
  /**
   * An entry is due, even with nothing to say. It names this device's last, and so shows any device that missed that.
   * One is sent as the app opens, and when another device's entry shows that it had not read ours.
   */
  greeting?: 'first' | 'reply' = 'first';
  /** Even what is slight is to be sent. */
  isHurried = false;
  readonly #parts: Parts;
  /** The entries that have been sent and not yet read back. */
  readonly #sent = new Set<number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** From its start, knowing nothing of what it holds. */
  turnTo(log: LogReading): LogReading {
    const { pairing, ledger, watcher } = this.#parts;
    Object.assign(pairing, { log, mustReadAgain: false });
    this.#sent.clear();
    for (const id of ledger.accounts.keys()) {
      const { logged, ancestries, waiting, parcels, asked } = ledger.account(id);
      for (const known of [logged, ancestries, asked]) known.clear();
      // It may have been replaced since. If not, whoever has it tells of it again.
      for (const [name, { stream, holds }] of parcels)
        if (!stream && !holds && waiting.get(name)?.type === 'parcel') waiting.delete(name);
    }
    watcher.suspectAll();
    return log;
  }

  /** Tells whether the log is whole, as far as can be told. */
  async receive(log: LogReading): Promise<boolean> {
    const { relay, pairing, settle } = this.#parts;
    let isSound = true;
    for await (const { entries, next } of partsOf(relay, log.stream, log.offset)) {
      for (const sealed of entries) {
        const entry = unsealFromLog(pairing.key, log, sealed);
        if (!entry) isSound = false;
        else if (noteEntry(log, entry, sealed.length)) this.#take(entry, log);
      }
      log.offset = next;
      if (entries.length > 0) await settle();
    }
    isSound &&= log.missing.size === 0;
    this.hasLied ||= !isSound;
    return isSound;
  }

  /** Of a log that is being left. What it holds is merged, and so goes to the new one as this device's own would. */
  async takeRest(key: Uint8Array, log: LogReading): Promise<void> {
    const { relay, pairing, inbox, settle } = this.#parts;
    try {
      for await (const { entries } of partsOf(relay, log.stream, log.offset)) {
        for (const { from, changes } of entries.flatMap((sealed) => unsealFromLog(key, log, sealed) ?? [])) {
          if (pairing.removed.has(from)) continue;
          for (const [owner, items] of changes) for (const item of items) inbox.take(owner, item, false);
        }
      }
    } catch (error) {
      if (!isFault(error, 'missing', 'lost')) throw error;
    }
    await settle();
  }

  /** Nothing counts as sent until it has been read back. */
  async send(log: LogReading): Promise<void> {
    const { pairing, outbox, inbox, settle } = this.#parts;
    await settle();
    const sent: number[] = [];
    const devices = members(pairing).filter(([id]) => !log.devices.has(id));
    if (devices.length > 0) sent.push(await this.append(log, { changes: [], devices, removed: [...pairing.removed] }));
    const unsent = outbox.unsent();
    const isSlight = unsent.every(([, holdings]) => holdings.every(({ isSlight }) => isSlight));
    if (!isSlight || this.isHurried || inbox.open.size === 0 || pairing.isFilling) {
      this.isHurried = false;
      for await (const changes of outbox.entries(unsent)) sent.push(await this.append(log, { changes }));
    }
    const isReply = this.greeting === 'reply';
    if (this.greeting && sent.length === 0) sent.push(await this.append(log, { changes: [], isReply }));
    if (sent.length === 0) return;
    this.greeting = undefined;
    if (!(await this.receive(log))) pairing.mustReadAgain = true;
    if (sent.some((id) => !log.entries.has(id))) throw new RelayFault('lost', NOT_KEPT);
  }

  async append(log: LogReading, content: EntryContent): Promise<number> {
    const { id, sealed } = sealForLog(this.#parts.pairing, log, content);
    this.#sent.add(id);
    await this.#parts.relay.append(log.stream, [sealed]);
    return id;
  }

  #take({ id, from, at, devices = [], removed = [], isReply, changes }: Entry, log: LogReading): void {
    const { pairing, ledger, inbox } = this.#parts;
    for (const [known, device] of devices) {
      noteDevice(pairing, known, device);
      log.devices.add(known);
    }
    for (const gone of removed) pairing.removed.add(gone);
    const sender = pairing.devices.get(from);
    if (sender) noteDevice(pairing, from, { ...sender, seenAt: at });
    const isOwn = this.#sent.delete(id);
    if (from === pairing.id) log.ownLast = id;
    else if (!isReply && log.latest.has(log.ownLast ?? -1)) this.greeting ??= 'reply';

    for (const [owner, items] of changes) {
      const account = ledger.account(owner);
      for (const item of items) {
        inbox.take(owner, withAncestry(item, account), isOwn);
        account.logged.add(item.name);
        if (item.type !== 'parcel') continue;
        account.logged.add(nameOfParcel(item.name, item.parcel));
        if (!item.parcel.holds) log.weight += item.parcel.size;
      }
    }
  }
}
