/** Decides what goes to the relay and what comes from it: which items go in the log, and which parcels must travel. */
import { isWritten } from '../library/protocol.ts';
import { canonical } from '../storage/seal.ts';
import { withoutAncestry } from './ancestry.ts';
import { type Holding, holding, type Item, type Name, nameOf, ofType, type Parcel } from './items.ts';
import type { Account, Ledger } from './ledger.ts';
import { isDeleted } from './life.ts';
import type { Entry } from './log.ts';
import { isOnDemand } from './parcels.ts';
import type { Watcher } from './watcher.ts';

/** In bytes, before they are sealed. Together they keep an entry within what a relay takes. */
const LARGEST_ITEM = 200_000;
const FULL_ENTRY = 400_000;

export interface Transfer {
  owner: string;
  name: Name;
  parcel: Parcel;
  /** Present if it is to be sent. */
  holding?: Holding;
}

/** The log has told of a parcel once it has this name, which differs for each stream that the parcel has had. */
export function nameOfParcel(name: Name, { stream }: Parcel): Name {
  return nameOf('parcel', name, stream?.name);
}

export class Outbox {
  readonly #ledger: Ledger;
  readonly #watcher: Watcher;
  /** By owner and name, what could not be read to be sent. */
  readonly #unreadable = new Set<string>();
  /** Likewise, when each parcel last failed to travel. */
  readonly #failures = new Map<string, number>();

  constructor(ledger: Ledger, watcher: Watcher) {
    [this.#ledger, this.#watcher] = [ledger, watcher];
  }

  /** By game or playthrough, the most lately played first. A parcel is told of once it is on the relay, if it is to go. */
  unsent(): [owner: string, holdings: Holding[]][] {
    const accounts = this.#accounts();
    const heldUp = new Set(
      accounts.flatMap(([id, account]) =>
        this.#uploadsOf(id, account).some(({ parcel }) => !parcel.holds) ? [id, account.gameId] : [],
      ),
    );
    const changes = accounts.map(([id, account]): [string, Holding[]] => {
      const isItem = ({ name, type, parcel }: Holding): boolean =>
        !parcel &&
        !account.parcels.has(name) &&
        !this.#unreadable.has(`${id} ${name}`) &&
        !(type === 'card' && isWritten({ id }) && heldUp.has(id));
      return [
        id,
        [
          ...this.#parcelsToTell(id, account),
          ...this.#wants(id, account),
          ...this.#watcher.unsent(id, account).filter(isItem),
        ],
      ];
    });
    // A deletion elsewhere covers the changes that a life has counted, so it must not arrive before they do.
    const lives = accounts.map(([id, { life, logged }]): [string, Holding[]] => {
      const told = holding({ type: 'life', life });
      const isDue = life.deleted || Object.keys(life.changed).length > 0;
      return [id, isDue && !logged.has(told.name) && (isDeleted(life) || !heldUp.has(id)) ? [told] : []];
    });
    return [...changes, ...lives].filter(([, holdings]) => holdings.length > 0);
  }

  /** Each is as much as one entry may hold. An item that turns out to be too large becomes a parcel. */
  async *entries(unsent: [string, Holding[]][]): AsyncGenerator<Entry['changes']> {
    let [changes, size]: [Entry['changes'], number] = [[], 0];
    let hasFoundParcel = false;
    for (const [id, holdings] of unsent) {
      const account = this.#ledger.account(id);
      for (const { name, type, read } of holdings) {
        if (hasFoundParcel && type === 'life') continue;
        const content = await read();
        if (!content) this.noteUnreadable(id, name);
        if (!content) continue;
        const item = withoutAncestry({ ...content, name } as Item, account);
        const { length } = canonical(item);
        if (length > LARGEST_ITEM) {
          account.parcels.set(name, { size: length });
          hasFoundParcel = true;
          continue;
        }
        if (changes.at(-1)?.[0] !== id) changes.push([id, []]);
        changes.at(-1)?.[1].push(item);
        size += length;
        if (size < FULL_ENTRY) continue;
        yield changes;
        [changes, size] = [[], 0];
      }
    }
    if (changes.length > 0) yield changes;
  }

  noteUnreadable(id: string, name: Name): void {
    this.#unreadable.add(`${id} ${name}`);
  }

  /** One parcel that does not fit must not hold up the rest. */
  putLast({ owner, name }: Transfer): void {
    this.#failures.set(`${owner} ${name}`, Date.now());
  }

  /** What the player is waiting for comes first, and then the smallest. */
  transfers(): Transfer[] {
    const all = this.#accounts().flatMap(([id, account]) => [
      ...this.#downloadsOf(id, account),
      ...this.#uploadsOf(id, account),
    ]);
    const isAwaited = ({ owner, name }: Transfer): number => {
      const account = this.#ledger.accounts.get(owner);
      return Number(account?.isWanted || account?.asked.has(name) || false);
    };
    const failures = ({ owner, name }: Transfer): number => this.#failures.get(`${owner} ${name}`) ?? 0;
    return all.sort(
      (a, b) => failures(a) - failures(b) || isAwaited(b) - isAwaited(a) || a.parcel.size - b.parcel.size,
    );
  }

  /** Whether anything here still has a use for that parcel. */
  needs(account: Account, name: Name): boolean {
    const isHeld = account.held.has(name) || account.waiting.has(name) || account.moments.names.includes(name);
    return isHeld && !this.#watcher.isGone(account);
  }

  #accounts(): [string, Account][] {
    const { accounts } = this.#ledger;
    const recent = [...this.#watcher.playthroughs.values()].flatMap(({ id, gameId }) => [gameId, id]);
    return [...new Set([...recent, ...accounts.keys()])].flatMap((id): [string, Account][] => {
      const account = accounts.get(id);
      return account ? [[id, account]] : [];
    });
  }

  #ownParcels(id: string, account: Account): Required<Transfer>[] {
    if (this.#watcher.isGone(account)) return [];
    return this.#watcher.holdingsOf(id).flatMap((holding) => {
      const { name } = holding;
      const parcel = account.parcels.get(name) ?? holding.parcel;
      return parcel && !this.#unreadable.has(`${id} ${name}`) ? { owner: id, name, parcel, holding } : [];
    });
  }

  /** A game that is being played is likely to be wanted elsewhere, and by then this device may be off. */
  #uploadsOf(id: string, account: Account): Transfer[] {
    const isPlayed = (): boolean =>
      [...this.#watcher.playthroughs.values()].some(({ gameId, deletedAt }) => gameId === id && !deletedAt);
    return this.#ownParcels(id, account).filter(
      ({ name, parcel }) => !parcel.stream && (!isOnDemand(parcel) || account.asked.has(name) || isPlayed()),
    );
  }

  #awaitedIn(id: string, account: Account): Transfer[] {
    return ofType(account.waiting.values(), 'parcel').flatMap(({ name, parcel: told }) => {
      const parcel = account.parcels.get(name) ?? told;
      return !account.held.has(name) && (!isOnDemand(parcel) || account.isWanted) ? { owner: id, name, parcel } : [];
    });
  }

  #downloadsOf(id: string, account: Account): Transfer[] {
    return this.#awaitedIn(id, account).filter(({ parcel }) => parcel.stream);
  }

  #wants(id: string, account: Account): Holding[] {
    return this.#awaitedIn(id, account)
      .filter(({ parcel }) => !parcel.stream)
      .map(({ name, parcel }) => holding({ type: 'want', wanted: name, failed: parcel.failed }))
      .filter(({ name }) => !account.logged.has(name));
  }

  #parcelsToTell(id: string, account: Account): Holding[] {
    const passedOn = ofType(account.waiting.values(), 'parcel').map(({ name, parcel }) => ({
      name,
      parcel: account.parcels.get(name) ?? parcel,
    }));
    const own = this.#ownParcels(id, account);
    return [...own, ...passedOn]
      .filter(({ parcel }) => parcel.stream || parcel.holds)
      .filter(({ name, parcel }) => !account.logged.has(parcel.stream ? nameOfParcel(name, parcel) : name))
      .map(({ name, parcel }) => ({ name, type: 'parcel', read: async () => ({ type: 'parcel', parcel }) }));
  }
}
