/** Finds the Blorb of pictures and sounds that lies beside a story on disk, so that the two can be packed as one. */
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isResourceBlorb, withStory } from '../engine/formats/resource-blorb.ts';
import { isZip, listZip, ZipAllowance } from '../engine/formats/zip.ts';
import { type GameFile, readGameFile } from '../engine/library/game-file.ts';
import { matchFor, stemOf } from '../engine/library/resources/match.ts';
import { statOf } from './game-argument.ts';
import { concerning, readFile } from './read-file.ts';
import { warn } from './terminal-text.ts';

const BLORB_NAME = /\.(blb|[gz]?blorb|[gz]lb)$/i;

interface Nearby {
  name: string;
  read(): Uint8Array;
}

/** `argument` is the file, folder or zip that the game was found in. With no such Blorb there, the game is as it was. */
export async function withResources(
  argument: string,
  file: GameFile,
  fileName: string,
): Promise<{ file: GameFile; blorb?: string }> {
  if (!file.kind.takesResources) return { file };
  const story = { paths: [fileName], read: async () => file.bytes };
  for (const { name, read } of blorbsNear(argument)) {
    const joined = await concerning(name, async () => {
      const bytes = read();
      if (!isResourceBlorb(bytes)) return undefined;
      const { type } = await matchFor({ path: name, bytes }, [story]);
      if (type === 'namesake') warn(`${name} was left out: it was made for another story, or another release.`);
      return type === 'found' ? readGameFile(withStory(bytes, file.bytes), file.kind.id) : undefined;
    }).catch((error: unknown) => {
      // Another story's damaged Blorb is no reason to refuse this one.
      if (stemOf(name) === stemOf(fileName)) throw error;
    });
    if (joined) return { file: joined, blorb: name };
  }
  return { file };
}

function blorbsNear(argument: string): Nearby[] {
  const stats = statOf(argument);
  if (!stats?.isFile() && !stats?.isDirectory()) return [];
  const bytes = stats.isFile() ? readFile(argument) : undefined;
  if (bytes && isZip(bytes)) {
    const entries = listZip(bytes, new ZipAllowance()).filter(({ path }) => BLORB_NAME.test(path));
    return entries.map(({ path, unpack }) => ({ name: basename(path), read: unpack }));
  }
  const folder = bytes ? dirname(argument) : argument;
  return readdirSync(folder, { recursive: !bytes, encoding: 'utf8' })
    .filter((path) => BLORB_NAME.test(path))
    .sort()
    .map((path) => ({ name: basename(path), read: () => readFile(join(folder, path)) }));
}
