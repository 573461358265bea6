/** Gets a game's file from wherever the player pointed, and makes its card for the library. */
import { ascii } from '../bytes.ts';
import { preloadKindOf } from '../kinds.ts';
import { Problem } from '../problem.ts';
import { joined, newCard } from './cards.ts';
import { ifItIsGame } from './digest.ts';
import { type DownloadProgress, download } from './download.ts';
import { checkGameSize, type GameFile, readGameFile } from './game-file.ts';
import type { Library } from './library.ts';
import { GAME_IS_DAMAGED } from './open.ts';
import { type GameCard, type GameSource, type Shelf, TEXT_FILE } from './protocol.ts';
import { readShelf, shelve } from './shelf.ts';

export interface Fetching {
  library: Library;
  /** The address of the site, under which the bundled games are. */
  base: string;
  onProgress: DownloadProgress;
  signal?: AbortSignal;
}

export interface Fetched {
  file: GameFile;
  name: string;
  address?: string;
  /** Of a file that the player brought. */
  path?: string;
}

export async function fetchGame(
  source: Exclude<GameSource, { type: 'playthrough' }>,
  shelf: Shelf | Promise<Shelf>,
  fetching: Fetching,
): Promise<Fetched> {
  if (source.type === 'file') {
    checkGameSize(source.file.size);
    const { name } = source;
    const bytes = new Uint8Array(await source.file.arrayBuffer());
    const taken = source.fresh ? (await shelf).games.map(({ title }) => title) : [];
    const game = TEXT_FILE.test(name) ? await (await import('./idea.ts')).gameOrIdea(bytes, taken) : bytes;
    return { file: readGameFile(game), name, path: name };
  }
  if (source.type === 'address') return fetchAddress(source.address, fetching);
  const card = (await shelf).games.find(({ id }) => id === source.gameId);
  if (!card) throw new Problem('That game is not in this browser’s library.');
  const bytes = await ifItIsGame(card.id, await fetching.library.readGame(card.id));
  if (bytes) return { file: readGameFile(bytes, card.kind), name: card.title };
  if (card.sources[0] === undefined) throw new Problem(GAME_IS_DAMAGED);
  return fetchAddress(card.sources[0], fetching);
}

export async function fetchAddress(address: string, { base, onProgress, signal }: Fetching): Promise<Fetched> {
  const bundled = URL.canParse(address) ? [] : (await import('./bundled.ts')).BUNDLED_GAMES;
  const path = bundled.find(({ id }) => id === address)?.path ?? address;
  if (!URL.canParse(path, base)) throw new Problem(`“${address}” is not a web address.`);
  const url = new URL(path, base);
  const name = new URLSearchParams(`name=${url.pathname.split('/').at(-1)}`).get('name') ?? '';
  const downloading = download(url, onProgress, signal);
  preloadKindOf(name);
  const bytes = await downloading;
  if (ascii(bytes, 0, 2) !== 'PK') {
    const file = readGameFile(bytes);
    const read = async (other: string): Promise<Uint8Array> =>
      download(new URL(other.replace(/[^/]+/g, encodeURIComponent), url), onProgress, signal);
    const whole = await file.kind.gather?.(name, bytes, { read });
    return { file: whole ? readGameFile(whole.bytes) : file, name, address };
  }
  const { onlyGameIn } = await import('./archive.ts');
  return { ...(await onlyGameIn({ name, bytes }, 'Download the zip, and add it to the library.')), address };
}

export async function cardFor({ file, name, address, path }: Fetched, shelf: Shelf): Promise<GameCard> {
  const id = await file.id();
  const card = shelf.games.find((known) => known.id === id) ?? (await newCard(file, name));
  return joined(card, { sources: address ? [address] : [], paths: path ? [path] : [] });
}

/** Gives the id of the game that is at an address now, having shelved it, unless the player has played it already. */
export async function newerVersion(library: Library, address: string, base: string): Promise<string | undefined> {
  const shelf = await readShelf(library);
  const fetched = await fetchAddress(address, { library, base, onProgress: () => {} });
  const id = await fetched.file.id();
  if (shelf.playthroughs.some(({ gameId }) => gameId === id)) return undefined;
  await shelve(library, await cardFor(fetched, shelf), fetched.file.bytes);
  return id;
}
