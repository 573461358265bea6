/** Finds the games that are in several files, among the files of a folder or a zip. */
import { directoryOf, type Folder, type Gathered, listingOf } from '../formats/folder.ts';
import { KINDS } from '../kinds.ts';
import { isPage } from './entries/names.ts';

/** Its name is its main file's path, and its `paths` are from the same place. */
export interface GatheredGame extends Gathered {
  name: string;
}

/** Gives the folder that is at a directory, which is `''` or ends in `/`. */
export type Folders = (directory: string) => Folder;

/** The game that this is the main file of, if it names other files. */
export async function gatherFrom(name: string, bytes: Uint8Array, folder: Folder): Promise<Gathered | undefined> {
  for (const { gather, mainFiles, recognises } of KINDS) {
    const gathered = gather && (mainFiles?.test(name) || recognises(bytes)) && (await gather(name, bytes, folder));
    if (gathered) return gathered;
  }
  return undefined;
}

/** A file that another names is a part, and no game of its own. */
export async function gatherAmong(paths: readonly string[], folders: Folders): Promise<GatheredGame[]> {
  let games: GatheredGame[] = [];
  for await (const game of gatherEach(paths, folders))
    games = [...games.filter(({ name }) => !game.paths.includes(name)), game];
  return games;
}

/** One at a time. A later one may turn out to have an earlier as its part. A page would take all that lies beside it, so none is tried. */
export async function* gatherEach(paths: readonly string[], folders: Folders): AsyncGenerator<GatheredGame> {
  const sources = paths.filter((path) => !isPage(path) && KINDS.some(({ mainFiles }) => mainFiles?.test(path))).sort();
  const taken = new Set<string>();
  for (const name of sources.sort((one, other) => directoryOf(one).length - directoryOf(other).length)) {
    if (taken.has(name)) continue;
    const directory = directoryOf(name);
    const [folder, main] = [folders(directory), name.slice(directory.length)];
    // Whoever tries it as a game by itself will say why it cannot be read.
    const bytes = await folder.read(main).catch(() => undefined);
    const gathered = bytes && (await gatherFrom(main, bytes, folder));
    if (!gathered) continue;
    const own = gathered.paths.map((path) => directory + path);
    for (const path of own) taken.add(path);
    yield { name, bytes: gathered.bytes, paths: own };
  }
}

/** For files whose paths are all known, and none of which is a link. */
export function foldersOf(files: ReadonlyMap<string, () => Uint8Array | Promise<Uint8Array>>): Folders {
  const list = listingOf(files.keys());
  return (directory) => ({
    list: (inner) => list(directory + inner),
    read: async (path) => files.get(directory + path)?.() ?? new Uint8Array(),
  });
}

export function isPartOfAny(games: readonly GatheredGame[], path: string): boolean {
  return games.some(({ paths }) => paths.includes(path));
}
