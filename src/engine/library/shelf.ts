/** The games and playthroughs that a library holds, and its bin. */
import { explain } from '../explain.ts';
import type { Row } from '../storage/database.ts';
import { joined } from './cards.ts';
import type { Library, List, Lists } from './library.ts';
import type { GameCard, Shelf, ShelfPlaythrough } from './protocol.ts';
import { CARD, isWhole, PLAYTHROUGH, soundFields } from './rows.ts';

const KEEP_DELETED_MS = 30 * 24 * 60 * 60 * 1000;

export async function readShelf(library: Library): Promise<Shelf> {
  try {
    const lists = await library.lists();
    const games = lists.cards.filter((row) => isWhole(CARD, row));
    const ids = new Set(games.map(({ id }) => id));
    const played = lists.playthroughs
      .filter((row) => isWhole(PLAYTHROUGH, row))
      .filter(({ gameId }) => ids.has(gameId));
    const isSound = games.length === lists.cards.length && played.length === lists.playthroughs.length;
    const shelf = isSound ? { games, playthroughs: played } : await (await import('./mend.ts')).mend(library, lists);
    shelf.playthroughs.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    return shelf;
  } catch (error) {
    return { games: [], playthroughs: [], unavailable: explain(error) };
  }
}

/** The last one played, of any game that `wanted` picks. */
export function latestPlaythrough(shelf: Shelf, wanted: (card: GameCard) => boolean): ShelfPlaythrough | undefined {
  const games = new Set(shelf.games.filter((card) => !card.deletedAt && wanted(card)).map(({ id }) => id));
  return shelf.playthroughs.find(({ gameId, deletedAt }) => !deletedAt && games.has(gameId));
}

/** Adds a game, or brings it back from the bin. Its bytes replace a stored copy, which may have been damaged. */
export function shelve(library: Library, card: GameCard, bytes: Uint8Array | undefined): Promise<void> {
  const join = (row: Row | undefined): GameCard => joined(card, soundFields(CARD, row));
  return bytes ? library.addGame(card.id, bytes, join) : library.changeRow('cards', card.id, join);
}

/** Deleting only marks a game or a playthrough, so that there is a way back. A playthrough brings its game back. */
export async function markDeleted(library: Library, list: List, id: string, deleted: boolean): Promise<void> {
  let gameId: string | undefined;
  await library.changeRow(list, id, (row) => {
    gameId = row?.gameId;
    return row && { ...row, deletedAt: deleted ? new Date().toISOString() : undefined };
  });
  if (gameId && !deleted) await markDeleted(library, 'cards', gameId, false);
}

/** Removes for good what was deleted a month ago, or with `everything`, all that has been deleted. */
export async function emptyBin(library: Library, everything: boolean): Promise<void> {
  const isDue = ({ deletedAt = '' }: Row): boolean =>
    Date.now() - Date.parse(deletedAt) > (everything ? -Infinity : KEEP_DELETED_MS);
  await purge(library, isDue);
}

/** For when storage is so full that it will not take the mark that puts something in the bin. */
export function deleteForGood(library: Library, id: string): Promise<void> {
  return purge(library, (row) => row.id === id);
}

/** A game takes its playthroughs with it. */
async function purge(library: Library, picks: (row: Row) => boolean): Promise<void> {
  const picked = (lists: Lists): Lists => {
    const cards = lists.cards.filter(picks);
    const playthroughs = lists.playthroughs.filter((row) => picks(row) || cards.some(({ id }) => id === row.gameId));
    return { cards, playthroughs };
  };
  // Any write is news to other tabs, which would then look at their bins in turn.
  if (Object.values(picked(await library.lists())).flat().length > 0) await library.purge(picked);
}
