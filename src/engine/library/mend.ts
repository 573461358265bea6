/** A row only summarises what is stored elsewhere, so one that is damaged, missing or of format 1 is made again. */
import type { Origin } from '../playthrough/records.ts';
import type { Row } from '../storage/database.ts';
import { newCard } from './cards.ts';
import { ifItIsGame } from './digest.ts';
import { readGameFile } from './game-file.ts';
import type { Library, List, Lists } from './library.ts';
import { loadProgress } from './load.ts';
import { type GameCard, isWritten, type Shelf, type ShelfPlaythrough, UNTITLED } from './protocol.ts';
import { CARD, isWhole, PLAYTHROUGH, soundFields } from './rows.ts';

const LONG_AGO = new Date(0).toISOString();

export async function mend(library: Library, lists: Lists): Promise<Pick<Shelf, 'games' | 'playthroughs'>> {
  const cards = new Map(lists.cards.map((row) => [row.id, row]));
  const origins = new Map<string, Origin>();
  const playthroughs: ShelfPlaythrough[] = [];
  for (const row of lists.playthroughs) {
    if (isWhole(PLAYTHROUGH, row) && isWhole(CARD, cards.get(row.gameId))) {
      playthroughs.push(row);
      continue;
    }
    const known = soundFields(PLAYTHROUGH, row);
    const { progress } = await loadProgress(library.storageOf(row.id, known.gameId ?? '')).catch(() => ({
      progress: undefined,
    }));
    if (progress) origins.set(progress.origin.gameId, progress.origin);
    // One that cannot be read is listed all the same, so that it can be deleted, or mended by a backup.
    const blank = {
      id: row.id,
      gameId: row.id,
      turn: 0,
      createdAt: LONG_AGO,
      updatedAt: LONG_AGO,
      room: '',
      name: '',
      size: 0,
    };
    const mended = { ...blank, ...known, ...progress?.summary() };
    if (!cards.has(mended.gameId)) cards.set(mended.gameId, { id: mended.gameId });
    playthroughs.push(mended);
    await replace(library, 'playthroughs', row, mended);
  }

  const games: GameCard[] = [];
  for (const row of cards.values()) {
    const card = isWhole(CARD, row)
      ? row
      : { ...(await cardOf(library, row.id, origins.get(row.id))), ...soundFields(CARD, row) };
    games.push(card);
    await replace(library, 'cards', row, card);
  }
  return { games, playthroughs };
}

async function cardOf(library: Library, id: string, origin: Origin | undefined): Promise<GameCard> {
  const {
    kind = '',
    title = isWritten({ id }) ? UNTITLED : 'A damaged game',
    createdAt: addedAt = LONG_AGO,
    source,
  } = origin ?? {};
  const plain = { id, kind, title, addedAt, size: 0, sources: source ? [source] : [] };
  try {
    const bytes = await ifItIsGame(id, await library.readGame(id));
    const card = bytes && (await newCard(readGameFile(bytes, kind), ''));
    return { ...plain, ...card, ...(origin && { title, addedAt, sources: plain.sources }) };
  } catch {
    return plain;
  }
}

/** Unless another tab has changed the row meanwhile. The list does not depend on it. */
async function replace(library: Library, list: List, old: Row, mended: Row): Promise<void> {
  const same = (a: Row, b: Row): boolean => JSON.stringify(a) === JSON.stringify(b);
  if (mended === old || same(mended, old)) return;
  await library
    .changeRow(list, old.id, (now = { id: old.id }) => (same(now, old) ? mended : undefined))
    .catch(() => {});
}
