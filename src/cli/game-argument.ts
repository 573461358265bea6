import { readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { couldBeOneGame, isLitter, type NamedBytes, unzip, zipFolder } from '../engine/library/archive.ts';
import { BUNDLED_GAMES } from '../engine/library/bundled.ts';
import { type GameFile, isZipOfGames, readGameFile } from '../engine/library/game-file.ts';
import { Problem } from '../engine/problem.ts';
import { concerning, readFile } from './read-file.ts';
import { publicFile } from './site.ts';

export interface NamedGame {
  file: GameFile;
  fileName: string;
}

/** GAME is a file, a folder or zip that holds one game, or a bundled game's id. */
export function findGame(argument: string): Promise<NamedGame> {
  return concerning(argument, () => {
    const path = pathOfGame(argument);
    const stats = statOf(path);
    if (!stats) throw new Problem('there is no such file, folder or bundled game.');
    return stats.isDirectory() ? readFolder(path) : readGame(path);
  });
}

/** A file of the player's own comes before a bundled game with the same name. */
export function pathOfGame(argument: string): string {
  const bundled = BUNDLED_GAMES.find(({ id }) => id === argument);
  return bundled && !statOf(argument)?.isFile() ? publicFile(bundled.path) : argument;
}

function readGame(path: string): NamedGame {
  const bytes = readFile(path);
  if (isZipOfGames(bytes)) return onlyGameAmong(unzip(bytes).map((entry) => () => entry));
  return { file: readGameFile(bytes), fileName: basename(path) };
}

/** A folder is one game if a kind takes its files as one, and otherwise must hold exactly one. */
function readFolder(folder: string): NamedGame {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
    const stats = statOf(join(folder, name));
    const path = name.replaceAll(sep, '/');
    return stats?.isFile() && !isLitter(path) ? [{ name: path, size: stats.size }] : [];
  });
  const read = ({ name }: { name: string }): NamedBytes => ({ name, bytes: readFile(join(folder, name)) });
  const zip = couldBeOneGame(files.map(({ size }) => size)) ? zipFolder(files.map(read)) : undefined;
  if (zip && !isZipOfGames(zip)) return { file: readGameFile(zip), fileName: basename(resolve(folder)) };
  return onlyGameAmong(files.map((file) => () => read(file)));
}

function onlyGameAmong(files: (() => NamedBytes)[]): NamedGame {
  const games = files.flatMap((read) => {
    try {
      const { name, bytes } = read();
      return [{ file: readGameFile(bytes), fileName: basename(name) }];
    } catch {
      return [];
    }
  });
  const [game, ...others] = games;
  if (!game) throw new Problem('There is no game in it.');
  if (others.length === 0) return game;
  throw new Problem(`There are several games in it. Name one: ${games.map(({ fileName }) => fileName).join(', ')}.`);
}

function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}
