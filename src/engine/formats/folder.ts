/** The folder that a game's main file lies in: on disk, in a zip, in a drop or on a site. */

/** A name in a zip may have tens of thousands of slashes. */
const DEEPEST_PATH = 64;

/** Paths are from the folder, parted by `/`. Either function throws a `Problem` rather than leave the folder. */
export interface Folder {
  /** A site cannot be listed. */
  list?: Listing;
  read(path: string): Promise<Uint8Array>;
}

/** The names in a directory, which is `''` or ends in `/`. The name of a directory ends in `/` too. */
export type Listing = (directory: string) => readonly string[];

/** A game that was in several files, as one. The same files always give the same bytes. */
export interface Gathered {
  bytes: Uint8Array;
  /** Of the files that went into it, the main one included. */
  paths: string[];
}

export function listingOf(paths: Iterable<string>): Listing {
  const directories = new Map<string, Set<string>>();
  for (const path of paths) {
    let directory = '';
    for (const name of path.split(/(?<=\/)/, DEEPEST_PATH)) {
      directories.set(directory, (directories.get(directory) ?? new Set<string>()).add(name));
      directory += name;
    }
  }
  return (directory) => [...(directories.get(directory) ?? [])];
}

/** `''`, or with its `/`. */
export function directoryOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}
