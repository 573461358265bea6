/** A Blorb that holds a story's pictures and sounds, but not the story. */
import { ascii, concatBytes, sameBytes, viewOf } from '../bytes.ts';
import { Problem } from '../problem.ts';
import { INDEX, isBlorb, readIndex } from './blorb.ts';
import { type Chunk, MOST_CHUNKS, readChunks, writeForm } from './iff.ts';

/** Blorb requires the index to be the first chunk. */
const FIRST_CHUNK = { id: 12, length: 16, data: 20 };
const CHUNK_HEADER_SIZE = 8;

/** So much of the start of a file is enough for `isResourceBlorb`. */
export const LONGEST_INDEX = FIRST_CHUNK.data + INDEX.firstEntry + MOST_CHUNKS * INDEX.entrySize;

/** What an `IFhd` chunk repeats of a story. For Z-code: its release, serial number and checksum (Quetzal 5.4). */
const IDENTIFYING: Record<'ZCOD' | 'GLUL', [start: number, end: number][]> = {
  ZCOD: [
    [0x02, 0x04],
    [0x12, 0x18],
    [0x1c, 0x1e],
  ],
  GLUL: [[0, 128]],
};

export function isResourceBlorb(bytes: Uint8Array): boolean {
  if (!isBlorb(bytes) || bytes.length < FIRST_CHUNK.data || ascii(bytes, FIRST_CHUNK.id, 4) !== 'RIdx') return false;
  const end = Math.min(FIRST_CHUNK.data + viewOf(bytes).getUint32(FIRST_CHUNK.length), LONGEST_INDEX);
  return end <= bytes.length && readIndex(bytes.subarray(FIRST_CHUNK.data, end)).every(({ usage }) => usage !== 'Exec');
}

/** Tells the story that a Blorb was made for, if it names one. Throws a `Problem` if the Blorb is damaged. */
export function identifierOf(blorb: Uint8Array): ((story: Uint8Array) => boolean) | undefined {
  const stated = [...readChunks(blorb, 'Blorb file').values()].find(({ id }) => id === 'IFhd')?.data;
  if (!stated) return undefined;
  return (story) => {
    const own = concatBytes(IDENTIFYING[chunkIdOf(story)].map((span) => story.subarray(...span)));
    return sameBytes(own, stated.subarray(0, own.length));
  };
}

/** One Blorb that holds both. Throws a `Problem` if the Blorb is damaged. */
export function withStory(blorb: Uint8Array, story: Uint8Array): Uint8Array {
  if (!isResourceBlorb(blorb)) throw new Problem('This is not a Blorb file of pictures or sounds.');
  const [first, ...rest] = readChunks(blorb, 'Blorb file');
  const listed = readIndex(first?.[1].data ?? new Uint8Array());
  const storyAt = -1;
  const entries = [{ usage: 'Exec', number: 0, offset: storyAt }, ...listed];
  const chunks = new Map<number, Chunk>([[storyAt, { id: chunkIdOf(story), data: story }], ...rest]);

  const index = new Uint8Array(INDEX.firstEntry + entries.length * INDEX.entrySize);
  const moved = new Map<number, number>();
  let next = FIRST_CHUNK.data + index.length;
  for (const [offset, { data }] of chunks) {
    moved.set(offset, next);
    next += CHUNK_HEADER_SIZE + data.length + (data.length % 2);
  }
  const view = viewOf(index);
  view.setUint32(0, entries.length);
  for (const [place, { usage, number, offset }] of entries.entries()) {
    const entry = INDEX.firstEntry + place * INDEX.entrySize;
    index.set(new TextEncoder().encode(usage).subarray(0, INDEX.number), entry);
    view.setUint32(entry + INDEX.number, number);
    view.setUint32(entry + INDEX.offset, moved.get(offset) ?? 0);
  }
  return writeForm('IFRS', [{ id: 'RIdx', data: index }, ...chunks.values()]);
}

function chunkIdOf(story: Uint8Array): keyof typeof IDENTIFYING {
  return ascii(story, 0, 4) === 'Glul' ? 'GLUL' : 'ZCOD';
}
