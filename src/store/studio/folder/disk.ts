/** Files by their paths in a folder that the author has chosen. */
import { isBesideStory, MOST_FILES, MOST_MEGABYTES, TOO_MUCH } from '../../../engine/studio/keeping/protocol.ts';
import { Explained } from '../../explained.ts';

/** Those of a story, and any that are `wanted` though they look like none of it. */
export async function filesIn(
  folder: FileSystemDirectoryHandle,
  wanted: readonly string[] = [],
): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  let [entries, bytes] = [0, 0];
  const walk = async (directory: FileSystemDirectoryHandle, prefix: string): Promise<void> => {
    for await (const [name, handle] of directory.entries()) {
      // A Mac gives names with their accents apart.
      const path = prefix + name.normalize();
      if (isBesideStory(path) && !wanted.some((each) => each === path || each.startsWith(`${path}/`))) continue;
      if (++entries > 2 * MOST_FILES || bytes > MOST_MEGABYTES * 2 ** 20) throw new Explained(TOO_MUCH);
      if (handle.kind === 'directory') await walk(handle, `${path}/`);
      else {
        files.set(path, await handle.getFile());
        bytes += files.get(path)?.size ?? 0;
      }
    }
  };
  await walk(folder, '');
  return files;
}

export async function directoryAt(
  folder: FileSystemDirectoryHandle,
  path: string,
  create = false,
): Promise<FileSystemDirectoryHandle> {
  let directory = folder;
  for (const name of path.split('/').slice(0, -1)) directory = await directory.getDirectoryHandle(name, { create });
  return directory;
}

/** Nothing, if there is no such file. */
export async function readAt(folder: FileSystemDirectoryHandle, path: string): Promise<Uint8Array | undefined> {
  try {
    const handle = await (await directoryAt(folder, path)).getFileHandle(nameIn(path));
    return new Uint8Array(await (await handle.getFile()).arrayBuffer());
  } catch (error) {
    if ((error as Error).name === 'NotFoundError') return undefined;
    throw error;
  }
}

/**
 * The browser writes to a spare file, which takes the file's place at the end. `mayReplace` is asked just before that,
 * to leave another editor as little time as can be. Says whether it was written.
 */
export async function writeAt(
  folder: FileSystemDirectoryHandle,
  path: string,
  bytes: Uint8Array,
  mayReplace: () => Promise<boolean>,
): Promise<boolean> {
  const handle = await (await directoryAt(folder, path, true)).getFileHandle(nameIn(path), { create: true });
  const stream = await handle.createWritable();
  await stream.write(bytes as BufferSource);
  const isFree = await mayReplace();
  await (isFree ? stream.close() : stream.abort());
  return isFree;
}

export async function removeAt(folder: FileSystemDirectoryHandle, path: string): Promise<void> {
  await (await directoryAt(folder, path)).removeEntry(nameIn(path));
}

function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
