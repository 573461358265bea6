/** Inky's page takes a file's name for an address, so a story may write `my%20song.mp3` for `my song.mp3`. */
import type { Listing } from '../../formats/folder.ts';
import { locate, MissingFile } from '../../formats/locate.ts';

/** As `locate`. A file that has the name as it is written comes first. */
export function locateNamed(name: string, list: Listing | undefined): string {
  try {
    return locate(name, list);
  } catch (error) {
    if (error instanceof MissingFile && unescaped(name) !== name) return locate(unescaped(name), list);
    throw error;
  }
}

export function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // Its per cent sign is only that.
    return address;
  }
}
