/** Puts one game on the shelf, and writes nothing if it is there already. */

import { ifItIsGame } from '../digest.ts';
import { cardFor } from '../fetch-game.ts';
import { readGameFile } from '../game-file.ts';
import type { Library } from '../library.ts';
import type { Bibliography, GameCard, Shelf } from '../protocol.ts';
import { shelve } from '../shelf.ts';

export interface Arrival {
  path: string;
  bytes: Uint8Array;
  /** The name of a file, which gives the title if the game has none. */
  name: string;
  /** Asked only if the game has none. */
  cover?(): Promise<Bibliography['cover']>;
}

/** `shelf` is kept up to date, so that it need not be read again for each of a hundred games. */
export async function addGame(library: Library, shelf: Shelf, arrival: Arrival): Promise<GameCard> {
  const { path, bytes, name } = arrival;
  const plain = await cardFor({ file: readGameFile(bytes), name, path }, shelf);
  const cover = plain.cover ?? (await arrival.cover?.());
  const card = cover ? { ...plain, cover } : plain;
  const known = shelf.games.find(({ id }) => id === card.id);
  const isStored = known && (await ifItIsGame(card.id, await library.readGame(card.id).catch(() => undefined)));
  if (isStored && !known.deletedAt && known.paths?.includes(path) && known.cover === card.cover) return card;
  await shelve(library, card, bytes);
  shelf.games = [...shelf.games.filter((other) => other !== known), card];
  return card;
}
