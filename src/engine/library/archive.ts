/** Zips and folders: either one game in several files, or several games. */
import { zipSync } from 'fflate';
import { directoryOf } from '../formats/folder.ts';
import { checkZipDepth, isZip, listZip, ZipAllowance } from '../formats/zip.ts';
import { KINDS, type Kind, likelyKindOf } from '../kinds.ts';
import { messageOf, Problem } from '../problem.ts';
import { isPage } from './entries/names.ts';
import { pageGamesIn } from './entries/page-games-in.ts';
import { type GameFile, isZipOfGames, readGameFile } from './game-file.ts';
import { foldersOf, type GatheredGame, gatherAmong, isPartOfAny } from './gather.ts';
import { otherSystemOf } from './unplayable.ts';

export { isLitter } from '../formats/zip.ts';

/** A game that comes as a folder is made of text files. A folder larger than this is a collection. */
const LARGEST_FOLDER_GAME = 64 * 2 ** 20;
/** Every entry gets this date, so that the same folder is always the same game. */
const ZIP_DATE = new Date(2000, 0, 1);
const MOST_NAMED = 10;

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A file that may be a game, or why it could not be unpacked. Its name is its path, through any zips on the way. */
export type Candidate = NamedBytes | GatheredGame | { name: string; reason: string };

export interface NamedGame {
  file: GameFile;
  name: string;
}

/**
 * What a file holds that may be games: itself, unless it is a zip of them. Zips inside it are opened in their turn, and
 * all count towards the same limits. It throws only if the outermost zip cannot be read at all.
 */
export async function candidatesIn(file: NamedBytes): Promise<Candidate[]> {
  const pages = isZip(file.bytes) ? await pageGamesIn([{ path: 'zip', file: new Blob([file.bytes as BlobPart]) }]) : [];
  if (pages.length > 0) return pages.map((game) => ({ ...game, name: game.name.slice('zip/'.length) }));
  return search(file, '', 1, new ZipAllowance());
}

/** The one candidate that opens. `ifSeveral` tells the player what to do otherwise. */
export async function onlyGameAmong(
  candidates: Iterable<Candidate> | AsyncIterable<Candidate>,
  ifSeveral: string,
): Promise<NamedGame> {
  const names: string[] = [];
  let first: NamedGame | undefined;
  let cause: string | undefined;
  for await (const candidate of candidates) {
    const { name } = candidate;
    try {
      const file = readGameFile(bytesIn(candidate));
      await tryOpening(file);
      first ??= { file, name: name.slice(name.lastIndexOf('/') + 1) };
      names.push(name);
    } catch (error) {
      if ('reason' in candidate || likelyKindOf(name) || isMeantAsGame(candidate))
        cause ??= `${name}: ${messageOf(error)}`;
    }
  }
  if (!first) throw new Problem(cause ? `There is no game in it that plays. ${cause}` : 'There is no game in it.');
  if (names.length === 1) return first;
  const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '';
  throw new Problem(`There are several games in it: ${names.slice(0, MOST_NAMED).join(', ')}${more}. ${ifSeveral}`);
}

/** For where one game is wanted: the file, or the only game in it if it is a zip of them. */
export async function onlyGameIn(file: NamedBytes, ifSeveral: string): Promise<NamedGame> {
  const candidates = await candidatesIn(file);
  if (candidates.includes(file)) return { file: readGameFile(file.bytes), name: file.name };
  return onlyGameAmong(candidates, ifSeveral);
}

/** Throws a `Problem` if the candidate could not be unpacked. */
export function bytesIn(candidate: Candidate): Uint8Array {
  if ('reason' in candidate) throw new Problem(candidate.reason);
  return candidate.bytes;
}

export function couldBeOneGame(sizes: number[]): boolean {
  return sizes.reduce((sum, size) => sum + size, 0) <= LARGEST_FOLDER_GAME;
}

export function zipOfFolder(files: NamedBytes[]): Uint8Array {
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return zipSync(Object.fromEntries(sorted.map(({ name, bytes }) => [name, bytes])), { level: 0, mtime: ZIP_DATE });
}

/** A folder's files as a zip, if together they are one game. */
export async function asOneGame(files: NamedBytes[]): Promise<Uint8Array | undefined> {
  const zip = { name: '', bytes: zipOfFolder(files) };
  return !isZipOfGames(zip.bytes) && (await candidatesIn(zip)).includes(zip) ? zip.bytes : undefined;
}

async function search(file: NamedBytes, folder: string, depth: number, allowance: ZipAllowance): Promise<Candidate[]> {
  const claimant = isZip(file.bytes) ? KINDS.find(({ recognises }) => recognises(file.bytes)) : undefined;
  // A kind that gathers its own files claims only what it has made of them.
  if (claimant ? claimant.gather : !isZipOfGames(file.bytes)) return [file];
  checkZipDepth(depth);
  const entries = listZip(file.bytes, allowance);
  if (entries.length === 0) throw new Problem('This zip is empty.');

  const packed = new Map(entries.map(({ path, unpack }) => [folder + path, unpack]));
  const games = await gatherAmong([...packed.keys()], foldersOf(packed));
  const own: NamedBytes[] = [];
  const held: Candidate[][] = [];
  for (const entry of entries) {
    const name = folder + entry.path;
    if (isPartOfAny(games, name) || isPage(name)) continue;
    try {
      const inner = { name, bytes: entry.unpack() };
      own.push(inner);
      held.push(await search(inner, `${name}/`, depth + 1, allowance));
    } catch (error) {
      held.push([{ name, reason: messageOf(error) }]);
    }
  }
  const candidates = [...games, ...(await withoutPapers(held.flat(), games))];
  if (!claimant) return candidates;

  // A kind claims a zip by the names in it, which a story's walkthrough or an interpreter's source may share.
  const others: Candidate[] = [];
  for (const candidate of candidates) if (await isOtherGame(candidate, claimant)) others.push(candidate);
  if (others.length === 0) return [file];
  return own.some(({ name, bytes }) => claimant.isPartOfGame?.(name, bytes)) ? [file, ...others] : candidates;
}

/** Leaves out the notes, walkthroughs and spare pictures in the folders of these games, and of any story in one file. */
export async function withoutPapers(candidates: Candidate[], games: readonly GatheredGame[]): Promise<Candidate[]> {
  const kept: Candidate[] = [];
  const stories = [...games, ...candidates.filter(isStorySource)];
  for (const candidate of candidates) {
    const isBeside = stories.some(({ name }) => candidate.name.startsWith(directoryOf(name)));
    if (!isBeside || likelyKindOf(candidate.name) || (await isOtherGame(candidate))) kept.push(candidate);
  }
  return kept;
}

function isStorySource(candidate: Candidate): boolean {
  const kind = likelyKindOf(candidate.name);
  return !!kind?.authoring && 'bytes' in candidate && kind.recognises(candidate.bytes);
}

/** One that is damaged, or for another system, counts too: the player should hear why it does not play. */
async function isOtherGame(candidate: Candidate, claimant?: Kind): Promise<boolean> {
  if (isMeantAsGame(candidate)) return true;
  try {
    const file = readGameFile(bytesIn(candidate));
    if (file.kind === claimant) return false;
    await tryOpening(file);
    return true;
  } catch {
    return false;
  }
}

function isMeantAsGame(candidate: Candidate): boolean {
  if ('paths' in candidate || likelyKindOf(candidate.name)?.mediaType) return true;
  // Prose may start as a signature does, but has no zero bytes.
  return 'bytes' in candidate && otherSystemOf(candidate.bytes) !== undefined && candidate.bytes.includes(0);
}

/** A signature is only a glance: any picture passes for a character card, and many a binary file for Z-code. */
async function tryOpening(file: GameFile): Promise<void> {
  await file.open({ seed: 0, seedChosen: false, options: {} });
}
