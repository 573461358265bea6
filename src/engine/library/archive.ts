/** Zips and folders: either one game in several files, or several games. */
import { unzipSync, zipSync } from 'fflate';
import { Problem } from '../problem.ts';

const MAX_UNPACKED_MEGABYTES = 512;
/** A game that comes as a folder is made of text files. A folder larger than this is a collection. */
const LARGEST_FOLDER_GAME = 64 * 2 ** 20;
/** Every entry gets this date, so that the same folder is always the same game. */
const ZIP_DATE = new Date(2000, 0, 1);

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What an operating system or a tool leaves in folders, and no one means to bring. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.|__MACOSX\/|node_modules\/|Thumbs\.db$|desktop\.ini$)|\/$/.test(path);
}

/** An entry is never unpacked beyond the size that it declares, so the limit holds for a zip that lies. */
export function unzip(zip: Uint8Array): NamedBytes[] {
  let total = 0;
  try {
    unzipSync(zip, {
      filter: ({ originalSize }) => {
        total += originalSize;
        return false;
      },
    });
    if (total > MAX_UNPACKED_MEGABYTES * 2 ** 20) {
      throw new Problem(`This zip is too large: it may unpack to ${MAX_UNPACKED_MEGABYTES} MB at most.`);
    }
    const entries = unzipSync(zip, { filter: ({ name }) => !isLitter(name) });
    return Object.entries(entries).map(([name, bytes]) => ({ name, bytes }));
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('This zip is truncated or corrupt.');
  }
}

export function couldBeOneGame(sizes: number[]): boolean {
  return sizes.reduce((sum, size) => sum + size, 0) <= LARGEST_FOLDER_GAME;
}

export function zipFolder(files: NamedBytes[]): Uint8Array {
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  return zipSync(Object.fromEntries(sorted.map(({ name, bytes }) => [name, bytes])), { level: 0, mtime: ZIP_DATE });
}
