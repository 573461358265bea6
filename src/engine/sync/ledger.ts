/** What one device keeps in order to sync. None of it is the library, and all of it could be made again by pairing. */
import { Problem } from '../problem.ts';
import type { DeviceRecords } from '../relay/network.ts';
import type { RelayAddress } from '../relay/protocol.ts';
import type { Stamp, Writes } from '../storage/stamp.ts';
import type { Item, Name, Parcel, Removal } from './items.ts';
import type { Life } from './life.ts';
import type { MomentNames } from './moment-names.ts';

export interface Device {
  publicKey: Uint8Array;
  name: string;
  seenAt?: number;
  hasLeft?: boolean;
}

/** Logs are in order by their number, and then by their stream. The last is the one in use. */
export interface LogName {
  number: number;
  stream: string;
}

/** How far a log has been read. */
export interface LogReading extends LogName {
  offset: string;
  /** The ids of its entries, those that no other has come after, and those that others have named but were not there. */
  entries: Set<number>;
  latest: Set<number>;
  missing: Set<number>;
  ownLast?: number;
  /** The devices that it lists. */
  devices: Set<string>;
  /** In bytes: now, and when it was first announced. */
  weight: number;
  firstWeight?: number;
}

export interface Pairing {
  relay: RelayAddress;
  /** Every device of the library has it, and so does whoever has the link. */
  key: Uint8Array;
  /** This device's own. */
  id: string;
  secretKey: Uint8Array;
  devices: Map<string, Device>;
  /** Each has cost a change of key. */
  removed: Set<string>;
  /** The streams in which this device has introduced itself to any that were off. */
  introductions: Set<string>;
  /** Absent on a device that has joined, until it has found one. */
  log?: LogReading;
  /** This device has begun the log, and tells the others of it once the whole library is there. */
  isFilling?: boolean;
  /** What goes from the relay once that is done. */
  former: { key: Uint8Array; log?: LogReading }[];
  /** The key is new, and this device has yet to give it to the others. */
  owesKey?: boolean;
  /** Something is needed from the log that was passed over, or has since been lost here. */
  mustReadAgain?: boolean;
  /** Some parcels may be needed no longer. */
  mustSweep?: boolean;
  syncedAt?: number;
  whyEnded?: 'gone' | 'removed';
}

/** Of one game or playthrough. */
export interface Account {
  /** Of a playthrough that has been in this library. */
  gameId?: string;
  /** The names of the items that have been read from the log. */
  logged: Set<Name>;
  /** Those that the library had at the last look, but for moments. */
  held: Map<Name, Stamp | undefined>;
  /** Read, and not merged yet. */
  waiting: Map<Name, Item>;
  life: Life;
  /** How it stood at the last look. */
  standing: 'absent' | 'here' | 'binned';
  /** Some of what the log has of it is not here, because it was deleted. */
  isPartial?: boolean;
  /** Its life or its removals have changed, and the library has yet to follow. */
  isUnsettled?: boolean;
  removals: Map<Name, Removal>;
  parcels: Map<Name, Parcel>;
  /** Every stream that those have had, and that may still be on the relay. */
  streams: Set<string>;
  /** The parcels that other devices have asked for. */
  asked: Set<Name>;
  /** The player has opened this game here, so its large files are wanted. */
  isWanted?: boolean;
  moments: MomentNames;
  /** By run, what its bookmarks have replaced, which the log is told once and not at every move. */
  ancestries: Map<string, Writes>;
  /** By use, for the files that are large and never change, so that a look need not read them. */
  listings: Map<string, { labels: string[]; files: { name: Name; size: number }[] }>;
}

const PAIRING = 'sync';
const ACCOUNT = 'sync of ';
const UPLOAD = 'sync upload';
const KEEPER = 'sync keeper';

export class TakenOver extends Problem {
  constructor() {
    super('Another tab is syncing the library now.');
  }
}

/** One tab keeps it at a time. Whichever opened it last does, and any other finds that it can no longer store it. */
export class Ledger {
  pairing?: Pairing;
  readonly accounts: Map<string, Account>;
  readonly #records: DeviceRecords;
  readonly #keeper: string;
  readonly #changed = new Set<string>();

  static async open(records: DeviceRecords): Promise<Ledger> {
    const keeper = crypto.getRandomValues(new Uint32Array(2)).join();
    await records.put([[KEEPER, keeper]]);
    return new Ledger(records, keeper, await records.get(PAIRING), await records.getAll(ACCOUNT));
  }

  private constructor(
    records: DeviceRecords,
    keeper: string,
    pairing: Pairing | undefined,
    accounts: Map<string, Account>,
  ) {
    [this.#records, this.#keeper, this.pairing, this.accounts] = [records, keeper, pairing, accounts];
  }

  /** For changing it. */
  account(id: string): Account {
    const account = this.accounts.get(id) ?? blankAccount();
    this.accounts.set(id, account);
    this.#changed.add(id);
    return account;
  }

  async noteUpload(stream: string | undefined): Promise<void> {
    if (!(await this.#records.put([[UPLOAD, stream]], [KEEPER, this.#keeper]))) throw new TakenOver();
  }

  /** The last stream that was begun, if it never became a parcel's. */
  async abandonedUpload(): Promise<string | undefined> {
    const stream = await this.#records.get<string>(UPLOAD);
    return [...this.accounts.values()].some(({ streams }) => streams.has(stream ?? '')) ? undefined : stream;
  }

  /** Forgets all that was known of another pairing. */
  reset(pairing?: Pairing): void {
    for (const id of this.accounts.keys()) this.#changed.add(id);
    this.accounts.clear();
    this.pairing = pairing;
  }

  /** All in one, so that the place in the log is never ahead of what has been taken from it. */
  async store(): Promise<void> {
    const accounts = [...this.#changed].map((id): [string, unknown] => [ACCOUNT + id, this.accounts.get(id)]);
    if (!(await this.#records.put([[PAIRING, this.pairing], ...accounts], [KEEPER, this.#keeper])))
      throw new TakenOver();
    this.#changed.clear();
  }
}

function blankAccount(): Account {
  return {
    logged: new Set(),
    held: new Map(),
    waiting: new Map(),
    life: { changed: {} },
    standing: 'absent',
    removals: new Map(),
    parcels: new Map(),
    streams: new Set(),
    asked: new Set(),
    moments: { names: [], seen: 0 },
    ancestries: new Map(),
    listings: new Map(),
  };
}
