/**
 * A backup is a signature line, then a gzipped run of MessagePack entries, so that it can be written and read as a
 * stream whatever its size. docs/stored-formats.md describes it, and it is a promise to players.
 */
import { decode, encode } from '@msgpack/msgpack';
import * as z from 'zod/mini';
import { Problem } from '../../problem.ts';
import { FILE_USES, type FileUse } from '../../protocol.ts';
import type { StampedFile } from '../../storage/game-files.ts';
import type { GameCard } from '../protocol.ts';
import { framesOf } from './framing.ts';
import { BACKUP_SIGNATURE } from './protocol.ts';

const VERSION = 2;
const HEADING = `${BACKUP_SIGNATURE}${VERSION}\n`;
/** Gzip can expand a thousandfold, and a browser inflates all that it is handed at once. */
const SLICE_SIZE = 2 ** 15;

/** Decoded bytes are views of their entry, and a browser would store all of it behind each. */
const bytes = z.pipe(
  z.instanceof(Uint8Array),
  z.transform((view): Uint8Array => new Uint8Array(view)),
);
const optionalText = z.optional(z.string());

const card = z.object({
  id: z.string(),
  kind: z.string(),
  title: z.string(),
  author: optionalText,
  blurb: optionalText,
  ifid: optionalText,
  release: optionalText,
  writtenAt: optionalText,
  draftOf: optionalText,
  paths: z.optional(z.array(z.string())),
  cover: z.optional(z.object({ type: z.enum(['image/png', 'image/jpeg', 'image/gif', 'image/webp']), bytes })),
  size: z.number(),
  addedAt: z.string(),
  sources: z.array(z.string()),
});

/** The records inside have checksums, and are checked as they are unsealed. */
const entry = z.discriminatedUnion('type', [
  z.object({ type: z.literal('game'), card, bytes: z.optional(bytes), annotations: z.optional(z.unknown()) }),
  z.object({ type: z.literal('story-file'), file: z.unknown() }),
  z.object({ type: z.literal('playthrough'), id: z.string(), progress: z.unknown(), saves: z.unknown() }),
  z.object({ type: z.literal('moment'), moment: z.unknown() }),
  // Format 1 had a game's files after each of its playthroughs, with neither stamps nor checksums.
  z.object({ type: z.literal('file'), use: z.enum([...FILE_USES, 'kept']), name: z.string(), bytes }),
]);

/** A game's files and playthroughs follow its entry, and a playthrough's moments follow its own. */
export type Entry =
  | Exclude<z.output<typeof entry>, { type: 'game' }>
  | { type: 'game'; card: GameCard; bytes?: Uint8Array; annotations?: unknown };

/** What a `story-file` entry has sealed. */
export interface BackedUpFile extends StampedFile {
  use: FileUse;
  /** The id of the story whose source it is, so that it is never taken for another's if that story's entry is lost. */
  story?: string;
}

/** Reading goes on after an `unreadable` entry. Nothing comes after a `break`. */
export type Damage = { type: 'unreadable' } | { type: 'break' };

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
export async function* readBackup(file: Blob): AsyncGenerator<Entry | Damage> {
  const [heading = ''] = (await file.slice(0, 2 * HEADING.length).text()).split('\n');
  if (!heading.startsWith(BACKUP_SIGNATURE)) throw new Problem('This file is not an Inglenook backup.');
  if (Number(heading.slice(BACKUP_SIGNATURE.length)) > VERSION) {
    throw new Problem('This backup was made by a newer version of Inglenook. Update to open it.');
  }
  try {
    const unpacked = inSlices(file.slice(heading.length + 1)).pipeThrough(new DecompressionStream('gzip'));
    for await (const frame of framesOf(unpacked)) yield entryIn(frame);
  } catch {
    yield { type: 'break' };
  }
}

/** It is decoded from a copy, since a browser would store the stream's whole buffer behind each view of it. */
function entryIn(frame: Uint8Array): Entry | Damage {
  try {
    return z.parse(entry, decode(frame.slice()));
  } catch {
    return { type: 'unreadable' };
  }
}

function inSlices(file: Blob): ReadableStream<BufferSource> {
  let offset = 0;
  return new ReadableStream({
    pull: async (controller) => {
      if (offset >= file.size) return controller.close();
      controller.enqueue(new Uint8Array(await file.slice(offset, offset + SLICE_SIZE).arrayBuffer()));
      offset += SLICE_SIZE;
    },
  });
}
