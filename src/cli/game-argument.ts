import { openAsBlob, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import {
  asOneGame,
  type Candidate,
  candidatesIn,
  couldBeOneGame,
  isLitter,
  type NamedBytes,
  type NamedGame,
  onlyGameAmong,
  onlyGameIn,
  withoutPapers,
} from '../engine/library/archive.ts';
import { BUNDLED_GAMES } from '../engine/library/bundled.ts';
import { isPage } from '../engine/library/entries/names.ts';
import { pageGamesIn } from '../engine/library/entries/page-games-in.ts';
import { type GameFile, readGameFile } from '../engine/library/game-file.ts';
import { gatherAmong, gatherFrom, isPartOfAny } from '../engine/library/gather.ts';
import { gameOrIdea } from '../engine/library/idea.ts';
import { type BroughtFile, TEXT_FILE } from '../engine/library/protocol.ts';
import { messageOf, Problem } from '../engine/problem.ts';
import { diskFolder } from './disk-folder.ts';
import { concerning, readFile } from './read-file.ts';
import { publicFile } from './site.ts';

export const NEEDS_PAGE = 'This is a web story, which needs the page. Run “inglenook serve”, and open it there.';

/** GAME is a file, a folder or zip that holds one game, or a bundled game's id. */
export async function findGame(
  argument: string,
  ifItNeedsPage: string = NEEDS_PAGE,
): Promise<{ file: GameFile; fileName: string }> {
  const { file, name } = await concerning(argument, async () => {
    const path = pathOfGame(argument);
    const stats = statOf(path);
    if (!stats) throw new Problem('there is no such file, folder or bundled game.');
    if (stats.isDirectory()) return readFolder(path);
    const whole = await readWhole(path);
    const bytes = TEXT_FILE.test(path) ? await gameOrIdea(whole) : whole;
    return onlyGameIn({ name: basename(path), bytes }, 'Unpack it, and name one.');
  });
  if (file.kind.needsPage) throw new Problem(`${argument}: ${ifItNeedsPage}`);
  return { file, fileName: name };
}

/** A file of the player's own comes before a bundled game with the same name. */
export function pathOfGame(argument: string): string {
  const bundled = BUNDLED_GAMES.find(({ id }) => id === argument);
  return bundled && !statOf(argument)?.isFile() ? publicFile(bundled.path) : argument;
}

/** A file, together with any that it names in its own folder. */
export async function readWhole(path: string): Promise<Uint8Array> {
  const bytes = readFile(path);
  return (await gatherFrom(basename(path), bytes, diskFolder(dirname(path))))?.bytes ?? bytes;
}

/** A folder is one game if a kind takes its files as one, and otherwise must hold exactly one. */
async function readFolder(folder: string): Promise<NamedGame> {
  const zip = await folderAsOneGame(folder);
  if (zip) return { file: readGameFile(zip), name: basename(resolve(folder)) };
  return onlyGameAmong(candidatesInFolder(folder), 'Name one.');
}

export async function folderAsOneGame(folder: string): Promise<Uint8Array | undefined> {
  const files = filesIn(folder);
  if (!couldBeOneGame(files.map(({ size }) => size))) return undefined;
  return asOneGame(files.map(({ name }) => read(folder, name)));
}

/** A file at a time, since a folder may be larger than memory. */
export async function* candidatesInFolder(folder: string): AsyncGenerator<Candidate> {
  const all = filesIn(folder).map(({ name }) => name);
  const pages = all.some(isPage) ? await pageGamesIn(await blobsOf(folder, all)) : [];
  if (pages.length > 0) return yield* pages;
  const names = all.filter((name) => !isPage(name));
  const games = await gatherAmong(names, (directory) => diskFolder(join(folder, directory)));
  yield* games;
  for (const name of names.filter((each) => !isPartOfAny(games, each))) {
    try {
      yield* await withoutPapers(await candidatesIn(read(folder, name)), games);
    } catch (error) {
      yield { name, reason: messageOf(error) };
    }
  }
}

/** Nothing is read until it is asked for. A file that may not be opened is passed over. */
async function blobsOf(folder: string, names: string[]): Promise<BroughtFile[]> {
  const brought: BroughtFile[] = [];
  for (const path of names) {
    try {
      brought.push({ path, file: await openAsBlob(join(folder, path)) });
    } catch {}
  }
  return brought;
}

function filesIn(folder: string): { name: string; size: number }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const stats = statOf(join(folder, name));
    const path = name.replaceAll(sep, '/');
    return stats?.isFile() && !isLitter(path) ? [{ name: path, size: stats.size }] : [];
  });
}

function read(folder: string, name: string): NamedBytes {
  return { name, bytes: readFile(join(folder, name)) };
}

export function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}
