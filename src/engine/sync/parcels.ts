/** An item too large for the log travels in a stream of its own, in numbered pieces, under a key of its own. */
import { decode } from '@msgpack/msgpack';
import { concatBytes } from '../bytes.ts';
import { keyFor, newKey, streamFor } from '../relay/keys.ts';
import { isFault, type Relay } from '../relay/relay.ts';
import { sealEntry, unsealEntry } from '../relay/sealing.ts';
import { canonical } from '../storage/seal.ts';
import type { Content, Name, Parcel } from './items.ts';
import type { Account } from './ledger.ts';
import { IDLE_SECONDS, partsOf, withOwnBytes } from './log.ts';

const PIECE_SIZE = 600_000;

/** A game or an extra of more than this is sent, and fetched, only when it is wanted. */
export const LARGE = 2 * 2 ** 20;

type Stream = NonNullable<Parcel['stream']>;

export function isOnDemand({ holds, size }: Parcel): boolean {
  return holds !== undefined && size > LARGE;
}

export function newStream(): Stream {
  const key = newKey();
  return { name: streamFor('parcel', key), key };
}

/** Half a parcel is no use to anybody, so a failure leaves none. */
export async function upload(
  relay: Relay,
  { name, key }: Stream,
  content: Content,
  signal: AbortSignal,
): Promise<void> {
  const whole = canonical(content);
  const count = Math.ceil(whole.length / PIECE_SIZE);
  await relay.create(name, IDLE_SECONDS);
  try {
    for (let number = 0; number < count; number++) {
      const bytes = whole.subarray(number * PIECE_SIZE, (number + 1) * PIECE_SIZE);
      await relay.append(name, [sealEntry(keyFor('parcel', key), { number, count, bytes })]);
      signal.throwIfAborted();
    }
  } catch (error) {
    await relay.remove(name).catch(String);
    throw error;
  }
}

/** Gives nothing if the relay no longer has all of it. */
export async function download(relay: Relay, { name, key }: Stream, signal: AbortSignal): Promise<Content | undefined> {
  const pieces = new Map<number, Uint8Array>();
  let total = Infinity;
  try {
    for await (const { entries } of partsOf(relay, name)) {
      signal.throwIfAborted();
      for (const entry of entries) {
        const piece = unsealEntry(keyFor('parcel', key), entry) as
          | { number: number; count: number; bytes: Uint8Array }
          | undefined;
        if (piece) pieces.set(piece.number, piece.bytes);
        total = piece?.count ?? total;
      }
    }
  } catch (error) {
    if (!isFault(error, 'missing', 'lost')) throw error;
  }
  if (pieces.size < total) return undefined;
  return withOwnBytes(decode(concatBytes([...pieces].sort(([a], [b]) => a - b).map(([, bytes]) => bytes))) as Content);
}

/** Word of one that is on the relay outweighs word of one that is not. */
export function noteParcel({ parcels, streams }: Account, name: Name, parcel: Parcel): void {
  if (parcel.stream) streams.add(parcel.stream.name);
  if (parcel.stream || !parcels.has(name)) parcels.set(name, parcel);
}

/** Tells whether that was the stream that the parcel was known by. */
export function forgetStream({ parcels }: Account, name: Name, stream: string | undefined): boolean {
  const parcel = parcels.get(name);
  if (!stream || parcel?.stream?.name !== stream) return false;
  parcels.set(name, { ...parcel, stream: undefined, failed: stream });
  return true;
}
