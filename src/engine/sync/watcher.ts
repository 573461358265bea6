/** Notices what has changed in this device's library, and so what it has to send. It never writes to the library. */
import { explain } from '../explain.ts';
import type { Library } from '../library/library.ts';
import type { GameCard, ShelfPlaythrough } from '../library/protocol.ts';
import { CARD, isWhole, PLAYTHROUGH } from '../library/rows.ts';
import type { Row } from '../storage/database.ts';
import { type Holdings, holdingsOfGame, holdingsOfPlaythrough } from './holdings.ts';
import { type Content, type Holding, holding, nameOf } from './items.ts';
import type { Account, Ledger } from './ledger.ts';
import { afterChange, afterDeletion, isDeleted } from './life.ts';
import { missingFrom, noteBroughtBack, noteRemoved } from './removals.ts';

/** Merely opening something changes these, so they do not outweigh its deletion on another device. */
const SLIGHT: readonly Content['type'][] = ['card', 'game', 'origin', 'bookmark', 'sitting'];

export class Watcher {
  /** As of the last look. */
  cards = new Map<string, GameCard>();
  /** Last played first. */
  playthroughs = new Map<string, ShelfPlaythrough>();
  /** By game or playthrough, why it could not be read. */
  readonly troubles = new Map<string, string>();
  readonly #library: Library;
  readonly #ledger: Ledger;
  readonly #holdings = new Map<string, Holding[]>();
  /** A digest of each row, and of a game's annotations. Whatever lacks one is looked at. */
  readonly #looked = new Map<string, number>();
  #suspicions = 1;

  constructor(library: Library, ledger: Ledger) {
    [this.#library, this.#ledger] = [library, ledger];
  }

  /** With no id, only a row or some annotations have changed. */
  suspect(id?: string): void {
    this.#looked.delete(id ?? '');
    this.#suspicions++;
  }

  suspectAll(): void {
    this.#looked.clear();
    this.#suspicions++;
  }

  async look(device: string): Promise<void> {
    const suspicions = this.#suspicions;
    if (suspicions === 0) return;
    const lists = await this.#library.lists();
    const games = lists.cards.filter((row) => isWhole(CARD, row));
    const played = lists.playthroughs.filter((row) => isWhole(PLAYTHROUGH, row));
    this.cards = new Map(games.map((card) => [card.id, card]));
    this.playthroughs = new Map(
      played.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt)).map((row) => [row.id, row]),
    );
    const annotations = await this.#library.readAnnotations([...this.cards.keys()]);

    for (const row of played) {
      await this.#lookAt(row, nameOf(row), device, (account) => {
        account.gameId = row.gameId;
        return holdingsOfPlaythrough(this.#library, row.id, row.gameId, account);
      });
    }
    for (const [index, card] of games.entries()) {
      const { checksum } = Object(annotations[index]);
      const digest = nameOf({ ...card, cover: card.cover?.bytes.length }, checksum);
      await this.#lookAt(card, digest, device, (account) => holdingsOfGame(this.#library, card, account));
    }
    // After the changes, so that a deletion covers all that was done before it. A damaged row says nothing.
    const rows = new Map([...lists.cards, ...lists.playthroughs].map((row) => [row.id, row]));
    for (const [id, { standing, gameId }] of this.#ledger.accounts) {
      const row = rows.get(id);
      const now = !row ? 'absent' : row.deletedAt ? 'binned' : 'here';
      if (now === standing || (row && !this.cards.has(id) && !this.playthroughs.has(id))) continue;
      // One that goes with its game is covered by the game's deletion, and comes back if that is outweighed.
      if (!row && gameId && !rows.has(gameId)) this.#forget(id);
      else this.#restand(id, now, device, rows);
    }
    this.#suspicions -= suspicions;
  }

  /** What the log lacks of a game or a playthrough. Of one that is deleted, the log needs to know only that. */
  unsent(id: string, account: Account): Holding[] {
    const own = this.isGone(account) ? [] : this.holdingsOf(id);
    const passedOn = [...account.waiting.values()].map((item): Holding => ({ ...item, read: async () => item }));
    const removals = [...account.removals.values()].map((removal) =>
      holding({ type: 'removal', removal }, [removal.stamp.by, removal.count]),
    );
    return [...removals, ...passedOn, ...own].filter(({ name }) => !account.logged.has(name));
  }

  holdingsOf(id: string): Holding[] {
    return this.#holdings.get(id) ?? [];
  }

  /** It is deleted, or its game is. */
  isGone({ life, gameId }: Account): boolean {
    const game = this.#ledger.accounts.get(gameId ?? '');
    return isDeleted(life) || (game !== undefined && isDeleted(game.life));
  }

  titleOf(id: string): string | undefined {
    return this.cards.get(this.playthroughs.get(id)?.gameId ?? id)?.title;
  }

  async #lookAt(
    { id }: Row,
    digest: number,
    device: string,
    list: (account: Account) => Promise<Holdings>,
  ): Promise<void> {
    if (this.#looked.get(id) === digest) return;
    this.#looked.set(id, digest);
    const account = this.#ledger.account(id);
    try {
      let found = await list(account);
      // Files are not read all at one time, so one that another tab is moving can be missed once.
      if (missingFrom(account, found.holdings).length > 0)
        found = { ...(await list(account)), newMoments: found.newMoments };
      this.#note(id, account, found, device);
      this.troubles.delete(id);
    } catch (error) {
      this.troubles.set(id, explain(error));
      this.suspect(id);
    }
  }

  #note(id: string, account: Account, { holdings, isDamaged, newMoments }: Holdings, device: string): void {
    const listed = holdings.filter(({ type }) => type !== 'moment');
    const added = listed.filter(({ name }) => !account.held.has(name));
    const missing = missingFrom(account, listed);
    if (!isDamaged) for (const stamp of missing) noteRemoved(account, stamp);
    else account.isPartial ||= missing.length > 0;
    for (const { stamp } of added) if (stamp) noteBroughtBack(account, stamp);
    account.held = new Map(listed.map(({ name, stamp }) => [name, stamp]));
    this.#holdings.set(id, holdings);

    const made = [...newMoments, ...added.flatMap(({ name, type }) => (SLIGHT.includes(type) ? [] : name))];
    if (made.some((name) => !account.logged.has(name))) this.#noteChange(id, device);
  }

  #noteChange(id: string, device: string): void {
    const account = this.#ledger.account(id);
    account.life = afterChange(account.life, device);
    if (account.gameId) this.#noteChange(account.gameId, device);
  }

  #restand(id: string, now: Account['standing'], device: string, rows: Map<string, Row>): void {
    const account = this.#ledger.account(id);
    const before = account.standing;
    account.standing = now;
    if (now !== 'here') {
      if (before !== 'binned') account.life = afterDeletion(account.life);
      if (now === 'absent') this.#forget(id);
      return;
    }
    if (isDeleted(account.life) || Object.keys(account.life.changed).length === 0) this.#noteChange(id, device);
    // A game that is brought back brings its playthroughs. One that was deleted for good, and is added again, does not.
    for (const [played, { gameId, life, moments, isPartial }] of this.#ledger.accounts) {
      if (gameId !== id || isDeleted(life)) continue;
      if (before === 'binned' && rows.has(played)) this.#noteChange(played, device);
      else if (before === 'absent' && isPartial && moments.names.length === 0)
        this.#ledger.account(played).life = afterDeletion(life);
    }
  }

  #forget(id: string): void {
    const account = this.#ledger.account(id);
    account.standing = 'absent';
    Object.assign(account, {
      held: new Map(),
      listings: new Map(),
      moments: { names: [], seen: 0 },
      isPartial: true,
      isWanted: false,
    });
    this.#holdings.delete(id);
    this.#looked.delete(id);
    this.troubles.delete(id);
  }
}
