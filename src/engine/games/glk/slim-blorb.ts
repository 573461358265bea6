import CRC32 from 'crc-32';
import { concatBytes, viewOf } from '../../bytes.ts';
import type { Size } from '../../display/protocol.ts';
import { writeForm } from '../../formats/iff.ts';
import type { Resource } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { LIMITS } from './limits.ts';
import type { Pictures } from './pictures.ts';

const Sizes = { formHeader: 12, chunkHeader: 8, count: 4, indexEntry: 12 };
const SOUND_STAND_IN = new TextEncoder().encode('OggS');

/**
 * The interpreter holds its whole file in memory, which is captured every turn, and asks of a picture only its size.
 * So it is given a Blorb of the story, its data, and the header of each picture. Stored images point into this Blorb,
 * so any change to its bytes needs a new `SHORTCUT_REVISION`. Of a sound it asks only whether there is one to play.
 */
export function slimBlorb(
  story: Uint8Array,
  resources: readonly Resource[],
  pictures: Pictures,
  sounds: readonly number[] = [],
): Uint8Array {
  checkRepeats(resources);
  const kept = resources.flatMap((resource): Resource[] => {
    if (resource.usage === 'Data') return [resource];
    const size = resource.usage === 'Pict' && pictures.size(resource.number);
    return size ? [{ ...resource, format: 'PNG ', bytes: pngHeader(size) }] : [];
  });
  const standIns = sounds.map((number) => ({ usage: 'Snd ', number, format: 'OGGV', bytes: SOUND_STAND_IN }));
  return writeBlorb([{ usage: 'Exec', number: 0, format: 'GLUL', bytes: story }, ...kept, ...standIns]);
}

/** Each entry of an index is measured or copied, and thousands of them could name one large chunk. */
function checkRepeats(resources: readonly Resource[]): void {
  const listed = resources.map(({ bytes }) => bytes);
  const lengthOf = (chunks: Uint8Array[]): number => chunks.reduce((sum, { length }) => sum + length, 0);
  if (lengthOf(listed) - lengthOf([...new Set(listed)]) > LIMITS.repeatedResources) {
    throw new Problem('This Blorb file is corrupt: its index lists the same resources over and over.');
  }
}

function writeBlorb(resources: readonly Resource[]): Uint8Array {
  let offset = Sizes.formHeader + Sizes.chunkHeader + Sizes.count + resources.length * Sizes.indexEntry;
  const entries = resources.flatMap(({ usage, number, bytes }) => {
    const entry = [new TextEncoder().encode(usage), words(number, offset)];
    offset += Sizes.chunkHeader + bytes.length + (bytes.length % 2);
    return entry;
  });
  const index = { id: 'RIdx', data: concatBytes([words(resources.length), ...entries]) };
  return writeForm('IFRS', [index, ...resources.map(({ format, bytes }) => ({ id: format, data: bytes }))]);
}

/** The signature, an IHDR chunk and an IEND chunk. */
function pngHeader({ width, height }: Size): Uint8Array {
  const signature = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
  const chunk = (id: string, data: Uint8Array): Uint8Array => {
    const body = concatBytes([new TextEncoder().encode(id), data]);
    return concatBytes([words(data.length), body, words(CRC32.buf(body))]);
  };
  const eightBitGrey = Uint8Array.of(8, 0, 0, 0, 0);
  const header = concatBytes([words(width, height), eightBitGrey]);
  return concatBytes([signature, chunk('IHDR', header), chunk('IEND', new Uint8Array())]);
}

function words(...values: number[]): Uint8Array {
  const bytes = new Uint8Array(values.length * 4);
  for (const [index, value] of values.entries()) viewOf(bytes).setUint32(index * 4, value);
  return bytes;
}
