import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BUNDLED_GAMES } from '../engine/library/bundled.ts';
import { checkGameSize, type GameFile, readGameFile } from '../engine/library/game-file.ts';
import { messageOf, Problem } from '../engine/problem.ts';
import { publicFile } from './site.ts';

export interface NamedGame {
  file: GameFile;
  fileName: string;
}

/** GAME is a file, a folder that holds one game, or a bundled game's id. */
export function findGame(argument: string): NamedGame {
  const stats = statOf(argument);
  const bundled = BUNDLED_GAMES.find(({ id }) => id === argument);
  if (bundled && !stats?.isFile()) return readGame(publicFile(bundled.path));
  if (!stats) throw new Problem(`${argument}: there is no such file, folder or bundled game.`);
  return stats.isDirectory() ? onlyGameIn(argument) : readGame(argument);
}

function readGame(path: string): NamedGame {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new Problem('This is a device, not a file.');
    checkGameSize(stats.size);
    return { file: readGameFile(new Uint8Array(readFileSync(path))), fileName: basename(path) };
  } catch (error) {
    throw new Problem(`${path}: ${messageOf(error)}`);
  }
}

function onlyGameIn(folder: string): NamedGame {
  const paths = readdirSync(folder).map((name) => join(folder, name));
  const games = paths.flatMap((path) => {
    try {
      return statOf(path)?.isFile() ? [readGame(path)] : [];
    } catch {
      return [];
    }
  });
  const [game, ...others] = games;
  if (!game) throw new Problem(`${folder}: this folder holds no game.`);
  if (others.length === 0) return game;
  throw new Problem(
    `${folder}: this folder holds several games. Name one: ${games.map((each) => each.fileName).join(', ')}.`,
  );
}

function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}
