/** Takes in the items that have been read from the log, and makes the library follow them. */
import { explain } from '../explain.ts';
import type { Library } from '../library/library.ts';
import { STORY_PREFIX } from '../library/protocol.ts';
import { Conflict } from '../storage/storage.ts';
import { type Item, ofType } from './items.ts';
import type { Account, Ledger } from './ledger.ts';
import { isDeleted, mergeLives } from './life.ts';
import { mergeGame } from './merge-game.ts';
import { mergePlaythrough } from './merge-playthrough.ts';
import { forgetStream, noteParcel } from './parcels.ts';
import type { SyncOffer } from './protocol.ts';
import { addRemoval } from './removals.ts';
import type { Watcher } from './watcher.ts';

const MOST_TRIES = 3;

export class Inbox {
  /** The playthroughs whose place must not be moved, and the stories whose text must not be swapped for a rival. */
  open = new Set<string>();
  /** By playthrough or story. Each that is listed is looked at again in every round. */
  readonly offers = new Map<string, SyncOffer | undefined>();
  /** By game or playthrough, why it could not be stored. */
  readonly troubles = new Map<string, string>();
  /** The stories for which the log has been read again already. It may not have what they lack. */
  readonly #sought = new Set<string>();
  readonly #library: Library;
  readonly #ledger: Ledger;
  readonly #watcher: Watcher;

  constructor(library: Library, ledger: Ledger, watcher: Watcher) {
    [this.#library, this.#ledger, this.#watcher] = [library, ledger, watcher];
  }

  setOpen(owners: string[]): void {
    for (const id of this.open) if (!owners.includes(id)) this.offers.delete(id);
    for (const id of owners) if (!this.open.has(id)) this.offers.set(id, undefined);
    this.open = new Set(owners);
  }

  /** This device's own items, as it reads them back, are only noted. So is any that the library has. */
  take(id: string, item: Item, isOwn: boolean): void {
    const account = this.#ledger.account(id);
    const { name } = item;
    switch (item.type) {
      case 'life': {
        const before = account.life;
        account.life = mergeLives(before, item.life);
        account.isUnsettled ||= isDeleted(before) !== isDeleted(account.life);
        return;
      }
      case 'removal':
        if (!addRemoval(account, item.removal)) return;
        account.isUnsettled = true;
        account.isPartial ||= item.removal.count % 2 === 0;
        return;
      case 'want':
        account.asked.add(item.wanted);
        if (!forgetStream(account, item.wanted, item.failed)) return;
        account.logged.delete(item.wanted);
        this.#watcher.suspect(id);
        if (this.#ledger.pairing) this.#ledger.pairing.mustSweep = true;
        return;
      case 'parcel':
        noteParcel(account, name, item.parcel);
        if (account.moments.names.includes(name)) return;
        // The item itself may have come already.
        if (account.waiting.has(name) && account.waiting.get(name)?.type !== 'parcel') return;
    }
    if (!isOwn && !account.held.has(name)) account.waiting.set(name, item);
  }

  /** Games first, since a playthrough waits for its game's card. Tells whether the library may have changed. */
  async merge(): Promise<boolean> {
    const due = [...this.#ledger.accounts].filter(
      ([id, account]) => this.offers.has(id) || isDue(account, this.#watcher),
    );
    const games = new Set(this.#watcher.cards.keys());
    for (const [id] of [...due.filter(([id]) => isGame(id)), ...due.filter(([id]) => !isGame(id))]) {
      const account = this.#ledger.account(id);
      this.troubles.delete(id);
      for (let tries = 1; tries <= MOST_TRIES; tries++) {
        const error = await this.#mergeOne(id, account, games).catch((error: unknown) => error);
        if (error === undefined) break;
        // A move has been stored meanwhile, or is still being. The next round tries again.
        if (error instanceof Conflict) continue;
        this.troubles.set(id, explain(error));
        break;
      }
      this.#watcher.suspect(id);
    }
    return due.length > 0;
  }

  async #mergeOne(id: string, account: Account, games: Set<string>): Promise<undefined> {
    const origin = ofType(account.waiting.values(), 'origin')[0]?.origin;
    account.gameId ??= origin?.gameId;
    const { gameId } = account;
    let offer: SyncOffer | undefined;
    if (this.#watcher.isGone(account)) {
      account.isPartial ||= account.waiting.size + account.removals.size > 0;
      account.waiting.clear();
    } else {
      if (account.isPartial) this.#readAgain();
      account.isUnsettled ||= account.isPartial;
      account.isPartial = false;
      let merged: Item[] = [];
      if (isGame(id)) {
        const result = await mergeGame(this.#library, account, this.#watcher.cards.get(id), this.open.has(id));
        if (result.lacksEarlier && !this.#sought.has(id)) this.#readAgain();
        if (result.lacksEarlier) this.#sought.add(id);
        ({ merged, offer } = result);
        if (merged.length > 0) games.add(id);
      } else if (gameId && games.has(gameId)) {
        ({ merged, offer } = await mergePlaythrough(this.#library, id, gameId, account, this.open.has(id)));
      }
      for (const { name } of merged) account.waiting.delete(name);
      if (merged.length > 0 && account.standing === 'absent') account.standing = 'here';
    }
    await this.#settleBin(id, account);
    account.isUnsettled = false;
    if (offer) this.offers.set(id, offer);
    else this.offers.delete(id);
    return undefined;
  }

  /** Of the open playthroughs. The studio says for itself that its story is in the bin. */
  deletions(): SyncOffer[] {
    return [...this.open].flatMap((owner): SyncOffer | [] => {
      const { gameId, deletedAt } = this.#watcher.playthroughs.get(owner) ?? {};
      if (gameId && this.#watcher.cards.get(gameId)?.deletedAt)
        return { type: 'deletion', owner, of: 'game', id: gameId };
      return deletedAt ? { type: 'deletion', owner, of: 'playthrough', id: owner } : [];
    });
  }

  #readAgain(): void {
    if (this.#ledger.pairing) this.#ledger.pairing.mustReadAgain = true;
  }

  /** What another device has deleted goes to the bin, from which it can be brought back on all of them. */
  async #settleBin(id: string, account: Account): Promise<void> {
    const wanted = isDeleted(account.life) ? 'binned' : 'here';
    if (account.standing === 'absent' || account.standing === wanted) return;
    const deletedAt = wanted === 'binned' ? new Date().toISOString() : undefined;
    await this.#library.changeRow(isGame(id) ? 'cards' : 'playthroughs', id, (row) => row && { ...row, deletedAt });
    account.standing = wanted;
  }
}

/** A game's id is its digest, and a playthrough's is shorter. */
export function isGame(id: string): boolean {
  return id.startsWith(STORY_PREFIX) || /^[\da-f]{64}$/.test(id);
}

function isDue(account: Account, watcher: Watcher): boolean {
  const { isUnsettled, isPartial, waiting, life, standing } = account;
  if (isUnsettled || (standing !== 'absent' && isDeleted(life) !== (standing === 'binned'))) return true;
  if (watcher.isGone(account)) return waiting.size > 0;
  return isPartial || [...waiting.values()].some(({ type }) => type !== 'parcel');
}
