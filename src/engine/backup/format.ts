/**
 * A backup is a signature line, then a gzipped run of MessagePack entries, so that it can be written and read as a
 * stream whatever its size. docs/stored-formats.md describes it, and it is a promise to players.
 */
import { decodeMultiStream, encode } from '@msgpack/msgpack';
import type { GameCard } from '../library/protocol.ts';
import { Problem } from '../problem.ts';
import type { FileUse } from '../protocol.ts';
import { BACKUP_SIGNATURE } from './protocol.ts';

const VERSION = 1;
const HEADING = `${BACKUP_SIGNATURE}${VERSION}\n`;

/** A playthrough's entries follow its game's, and its moments, saves and files follow its `playthrough` entry. */
export type Entry =
  | { type: 'game'; card: GameCard; bytes: Uint8Array }
  | { type: 'playthrough'; id: string; progress: unknown; saves?: unknown }
  | { type: 'moment'; moment: unknown }
  | { type: 'file'; use: FileUse; name: string; bytes: Uint8Array };

export function writeBackup(entries: AsyncIterable<Entry>): ReadableStream<Uint8Array> {
  const source = entries[Symbol.asyncIterator]();
  const packed = new ReadableStream<BufferSource>({
    pull: async (controller) => {
      const { done, value } = await source.next();
      if (done) controller.close();
      else controller.enqueue(new Uint8Array(encode(value, { ignoreUndefined: true })));
    },
  });
  const heading = new TransformStream<Uint8Array, Uint8Array>({
    start: (controller) => controller.enqueue(new TextEncoder().encode(HEADING)),
  });
  return packed.pipeThrough(new CompressionStream('gzip')).pipeThrough(heading);
}

/** Gzip's own checksum finds a file that is cut short or corrupt, after giving all that comes before the damage. */
export async function* readBackup(file: Blob): AsyncGenerator<Entry> {
  const [heading = ''] = (await file.slice(0, 2 * HEADING.length).text()).split('\n');
  if (!heading.startsWith(BACKUP_SIGNATURE)) throw new Problem('This file is not an Inglenook backup.');
  if (Number(heading.slice(BACKUP_SIGNATURE.length)) > VERSION) {
    throw new Problem('This backup was made by a newer version of Inglenook. Update to open it.');
  }
  try {
    const unpacked = file
      .slice(heading.length + 1)
      .stream()
      .pipeThrough(new DecompressionStream('gzip'));
    for await (const entry of decodeMultiStream(unpacked)) yield entry as Entry;
  } catch {
    throw new Problem('This backup is cut short or corrupt.');
  }
}
