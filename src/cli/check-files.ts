/** The files that `check` and `test` read. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { BUNDLED_GAMES } from '../engine/library/bundled.ts';
import { checkGameSize } from '../engine/library/game-file.ts';
import { messageOf, Problem } from '../engine/problem.ts';
import { publicFile } from './site.ts';

export function storyPath(argument: string): string {
  const bundled = BUNDLED_GAMES.find(({ id }) => id === argument);
  return bundled && !existsSync(argument) ? publicFile(bundled.path) : argument;
}

export function readAuthorsFile(path: string): Uint8Array {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Problem('There is no such file.');
    if (stats.isDirectory() || stats.isCharacterDevice()) throw new Problem('This is not a file.');
    checkGameSize(stats.size);
    return new Uint8Array(readFileSync(path));
  } catch (error) {
    throw new Problem(`${path}: ${messageOf(error)}`);
  }
}
