/** An entry is MessagePack, deflated, under XChaCha20-Poly1305 with a random nonce. */
import { decode, encode } from '@msgpack/msgpack';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';
import { deflateSync, Inflate } from 'fflate';
import { concatBytes } from '../bytes.ts';

/** Deflate expands a thousandfold at most, so this much at a time is never far past a limit. */
const SLICE_SIZE = 2 ** 12;
const LARGEST_MESSAGE = 2 ** 24;

const cipher = managedNonce(xchacha20poly1305);

/** Padded to a multiple of `step` bytes, its size says less about what it holds. */
export function sealEntry(key: Uint8Array, message: unknown, step = 1): Uint8Array {
  const packed = deflateSync(encode(message, { ignoreUndefined: true }));
  return cipher(key).encrypt(concatBytes([packed, new Uint8Array((step - (packed.length % step)) % step)]));
}

/** Gives nothing for an entry that was changed, was sealed with another key, or is past the limit once it is inflated. */
export function unsealEntry(key: Uint8Array, entry: Uint8Array, limit: number = LARGEST_MESSAGE): unknown {
  try {
    const packed = cipher(key).decrypt(entry);
    const parts: Uint8Array[] = [];
    let size = 0;
    const inflate = new Inflate((part) => {
      size += part.length;
      parts.push(part);
    });
    for (let at = 0; at < packed.length && size <= limit; at += SLICE_SIZE) {
      inflate.push(packed.subarray(at, at + SLICE_SIZE), at + SLICE_SIZE >= packed.length);
    }
    return size <= limit ? decode(concatBytes(parts)) : undefined;
  } catch {
    return undefined;
  }
}
