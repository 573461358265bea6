/** The chunked container of both Blorb and Quetzal (EA IFF 85). */
import { ascii, concatBytes, viewOf } from '../bytes.ts';
import { Problem } from '../problem.ts';
import { count } from '../text.ts';

export interface Chunk {
  id: string;
  data: Uint8Array;
}

const ID_SIZE = 4;
const HEADER_SIZE = 8;
/** The most richly illustrated stories have a few thousand. */
export const MOST_CHUNKS = 100_000;

/** Such as `IFRS` or `IFZS`; undefined if this is no IFF file. */
export function formType(bytes: Uint8Array): string | undefined {
  return ascii(bytes, 0, ID_SIZE) === 'FORM' ? ascii(bytes, HEADER_SIZE, ID_SIZE) : undefined;
}

/** The chunks by their offsets in the file. `what` names the file in an error. */
export function readChunks(bytes: Uint8Array, what: string): Map<number, Chunk> {
  const view = viewOf(bytes);
  const end = HEADER_SIZE + view.getUint32(ID_SIZE);
  // Some writers count a final pad byte and leave it out.
  if (end - 1 > bytes.length) {
    throw new Problem(`This ${what} is truncated: it should be ${end} bytes long, and is only ${bytes.length}.`);
  }
  const chunks = new Map<number, Chunk>();
  let offset = HEADER_SIZE + ID_SIZE;
  while (offset + HEADER_SIZE <= Math.min(end, bytes.length)) {
    const start = offset + HEADER_SIZE;
    const length = view.getUint32(offset + ID_SIZE);
    if (start + length > bytes.length) throw new Problem(`This ${what} is corrupt: a chunk runs past its end.`);
    if (chunks.size === MOST_CHUNKS)
      throw new Problem(`This ${what} is corrupt: it has over ${count(MOST_CHUNKS, 'chunk')}.`);
    chunks.set(offset, { id: ascii(bytes, offset, ID_SIZE), data: bytes.subarray(start, start + length) });
    offset = start + length + (length % 2);
  }
  return chunks;
}

export function writeForm(type: string, chunks: Chunk[]): Uint8Array {
  return writeChunk({ id: 'FORM', data: concatBytes([new TextEncoder().encode(type), ...chunks.map(writeChunk)]) });
}

export function writeChunk({ id, data }: Chunk): Uint8Array {
  const bytes = new Uint8Array(HEADER_SIZE + data.length + (data.length % 2));
  bytes.set(new TextEncoder().encode(id));
  viewOf(bytes).setUint32(ID_SIZE, data.length);
  bytes.set(data, HEADER_SIZE);
  return bytes;
}
