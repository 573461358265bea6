/** Keys are made and used on the device. None of this needs WebCrypto, which a page on plain HTTP does not have. */
import { x25519 } from '@noble/curves/ed25519.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { hex } from '@scure/base';

export const KEY_LENGTH = 32;

/** It serves as a secret key too. */
export function newKey(): Uint8Array {
  return randomBytes(KEY_LENGTH);
}

/** A key for one purpose, which tells nothing of the key that it came from. */
export function keyFor(purpose: string, key: Uint8Array): Uint8Array {
  return hmac(sha256, key, utf8ToBytes(`inglenook ${purpose}`));
}

/** Only those who have the key can find the stream. */
export function streamFor(purpose: string, key: Uint8Array): string {
  return hex.encode(keyFor(`stream ${purpose}`, key).subarray(0, 16));
}

export function publicKeyOf(secretKey: Uint8Array): Uint8Array {
  return x25519.getPublicKey(secretKey);
}

/**
 * The same for both devices, and beyond any other. Throws for a public key that is no such thing. Several public keys
 * give one secret (RFC 7748, section 7), so both go into it, or one guest could pose as a second with another's key.
 */
export function sharedKey(ownSecretKey: Uint8Array, otherPublicKey: Uint8Array): Uint8Array {
  const both = [publicKeyOf(ownSecretKey), otherPublicKey].map((key) => hex.encode(key)).sort();
  return keyFor(`shared ${both}`, x25519.getSharedSecret(ownSecretKey, otherPublicKey));
}
