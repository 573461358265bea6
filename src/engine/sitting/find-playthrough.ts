/** Turns what the player pointed at into an open playthrough in the browser's library. */

import type { Setup } from '../game.ts';
import { BrowserStorage } from '../library/browser-storage.ts';
import { BUNDLED_GAMES } from '../library/bundled.ts';
import { database } from '../library/database.ts';
import { type DownloadProgress, download } from '../library/download.ts';
import { checkGameSize, type GameFile, readGameFile } from '../library/game-file.ts';
import type { GameCard, GameSource, Shelf, ShelfPlaythrough } from '../library/protocol.ts';
import { latestPlaythrough, readShelf, shelve } from '../library/shelf.ts';
import { beginPlaythrough, resumePlaythrough, titleOf } from '../open.ts';
import type { Surroundings } from '../playthrough/host.ts';
import type { Opened } from '../playthrough/playthrough.ts';
import { readProgress } from '../playthrough/recovery.ts';
import { Problem } from '../problem.ts';

export interface Search {
  /** The address of the site, under which the bundled games are. */
  base: string;
  surroundings: Omit<Surroundings, 'storage'>;
  onProgress: DownloadProgress;
  signal?: AbortSignal;
}

export interface Found extends Opened {
  id: string;
  resumed: boolean;
  /** Of a new playthrough, whose game storage may not have yet. */
  card?: GameCard;
  forerunner?: ShelfPlaythrough;
}

export interface Fetched {
  file: GameFile;
  name: string;
  address?: string;
}

export async function findPlaythrough(source: GameSource, search: Search): Promise<Found> {
  const shelfRead = readShelf();
  if (source.type === 'playthrough') {
    const { playthroughs, unavailable } = await shelfRead;
    const stored = playthroughs.find(({ id }) => id === source.id);
    if (!stored) throw new Problem(unavailable ?? 'That playthrough is not in this browser’s library.');
    return resume(stored, search);
  }
  // The game is fetched while the library opens. One that is in the library resumes without it, and so works offline.
  const unneeded = new AbortController();
  const signal = AbortSignal.any([unneeded.signal, ...(search.signal ? [search.signal] : [])]);
  const fetching = fetchGame(source, shelfRead, { ...search, signal });
  fetching.catch(() => {});
  const shelf = await shelfRead;
  const known =
    source.type === 'address' && latestPlaythrough(shelf, ({ sources }) => sources.includes(source.address));
  if (known && !source.fresh) {
    unneeded.abort();
    return resume(known, search);
  }

  const fetched = await fetching;
  const { file, name, address } = fetched;
  const card = await cardFor(fetched, shelf);
  const latest = source.fresh ? undefined : latestPlaythrough({ ...shelf, games: [card] }, () => true);
  if (latest) {
    const found = await resume(latest, search, file);
    // Shelving it again notes its address, and mends a stored copy that was damaged. Play does not depend on it.
    await shelve(card, file.bytes).catch(() => {});
    return found;
  }
  const storage = new BrowserStorage(newId(), file.id, card);
  const forerunner = source.options ? undefined : latestPlaythrough(shelf, (other) => isOtherVersion(card, other));
  const how = {
    fileName: name,
    source: address,
    options: source.options,
    setup: forerunner && (await setupOf(forerunner)),
  };
  const opened = await beginPlaythrough(file, how, { ...search.surroundings, storage });
  return { ...opened, id: storage.id, resumed: false, card, forerunner: forerunner?.turn ? forerunner : undefined };
}

/** Gives the id of the game that is at an address now, having shelved it, unless the player has played it already. */
export async function newerVersion(address: string, base: string): Promise<string | undefined> {
  const shelf = await readShelf();
  const fetched = await fetchGame({ type: 'address', address }, shelf, { base, onProgress: () => {} });
  const { id, bytes } = fetched.file;
  if (shelf.playthroughs.some(({ gameId }) => gameId === id)) return undefined;
  await shelve(await cardFor(fetched, shelf), bytes);
  return id;
}

function isOtherVersion(card: GameCard, other: GameCard): boolean {
  if (other.id === card.id || other.kind !== card.kind) return false;
  const sameAddress = other.sources.some((source) => card.sources.includes(source));
  return sameAddress || (card.ifid !== undefined && card.ifid === other.ifid) || card.title === other.title;
}

/** A new version begins with the old one's seed and options, or its moves would not replay. */
async function setupOf({ id, gameId }: ShelfPlaythrough): Promise<Setup | undefined> {
  const stored = await readProgress(new BrowserStorage(id, gameId)).catch(() => undefined);
  return stored?.progress.origin.setup;
}

async function fetchGame(
  source: Exclude<GameSource, { type: 'playthrough' }>,
  shelf: Shelf | Promise<Shelf>,
  search: Omit<Search, 'surroundings'>,
): Promise<Fetched> {
  if (source.type === 'file') {
    checkGameSize(source.file.size);
    return { file: readGameFile(new Uint8Array(await source.file.arrayBuffer())), name: source.name };
  }
  if (source.type === 'library') {
    const card = (await shelf).games.find(({ id }) => id === source.gameId);
    const bytes = await (await database()).get('games', source.gameId);
    if (!card || !bytes) throw new Problem('That game is not in this browser’s library.');
    return { file: readGameFile(bytes, card.kind), name: card.title };
  }
  const { address } = source;
  const path = BUNDLED_GAMES.find(({ id }) => id === address)?.path ?? address;
  if (!URL.canParse(path, search.base)) throw new Problem(`“${address}” is not a web address.`);
  const url = new URL(path, search.base);
  const name = new URLSearchParams(`name=${url.pathname.split('/').at(-1)}`).get('name') ?? '';
  return { file: readGameFile(await download(url, search.onProgress, search.signal)), name, address };
}

/** Opens the game to learn its title, so a file that cannot be played never gets a card. */
export async function cardFor({ file, name, address }: Fetched, shelf: Shelf): Promise<GameCard> {
  const card = shelf.games.find(({ id }) => id === file.id) ?? {
    ...file.about,
    id: file.id,
    kind: file.kind,
    title: titleOf(file, await file.open({ seed: 0, seedChosen: false, options: {} }), name),
    size: file.bytes.length,
    addedAt: new Date().toISOString(),
    sources: [],
  };
  return { ...card, sources: [...new Set([...card.sources, ...(address ? [address] : [])])], deletedAt: undefined };
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function resume({ id, gameId }: ShelfPlaythrough, search: Search, spare?: GameFile): Promise<Found> {
  const opened = await resumePlaythrough({ ...search.surroundings, storage: new BrowserStorage(id, gameId) }, spare);
  return { ...opened, id, resumed: true };
}
