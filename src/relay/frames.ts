/**
 * A stream's file is a row of frames: a length, the length's complement, the payload, and a checksum. Each checksum
 * carries on from the one before, so it stands for all that precedes it.
 */
import { crc32 } from 'node:zlib';

const LENGTH_SIZE = 4;
export const PREFIX_SIZE = 2 * LENGTH_SIZE;
export const SUM_SIZE = 4;
export const FRAME_OVERHEAD = PREFIX_SIZE + SUM_SIZE;

/** A point between two frames. */
export interface Boundary {
  at: number;
  sum: number;
}

export const FILE_START: Boundary = { at: 0, sum: 0 };

export interface Frames {
  payloads: Buffer[];
  end: Boundary;
}

export function frame(payload: Buffer, after: Boundary): { bytes: Buffer; end: Boundary } {
  const bytes = Buffer.allocUnsafe(FRAME_OVERHEAD + payload.length);
  bytes.writeUInt32BE(payload.length);
  bytes.writeUInt32BE(~payload.length >>> 0, LENGTH_SIZE);
  payload.copy(bytes, PREFIX_SIZE);
  const sum = crc32(bytes.subarray(0, -SUM_SIZE), after.sum);
  bytes.writeUInt32BE(sum, bytes.length - SUM_SIZE);
  return { bytes, end: { at: after.at + bytes.length, sum } };
}

/** The size of the frame that begins these bytes, if they begin as a frame does. */
export function frameSize(bytes: Buffer): number | undefined {
  if (bytes.length < PREFIX_SIZE) return undefined;
  const length = bytes.readUInt32BE();
  return bytes.readUInt32BE(LENGTH_SIZE) === ~length >>> 0 ? FRAME_OVERHEAD + length : undefined;
}

/** Stops at the first frame that is cut short or damaged. */
export function unframe(bytes: Buffer, from: Boundary): Frames {
  const payloads: Buffer[] = [];
  let [rest, end] = [bytes, from];
  for (let size = frameSize(rest); size !== undefined && size <= rest.length; size = frameSize(rest)) {
    const sum = crc32(rest.subarray(0, size - SUM_SIZE), end.sum);
    if (sum !== rest.readUInt32BE(size - SUM_SIZE)) break;
    payloads.push(rest.subarray(PREFIX_SIZE, size - SUM_SIZE));
    [rest, end] = [rest.subarray(size), { at: end.at + size, sum }];
  }
  return { payloads, end };
}
