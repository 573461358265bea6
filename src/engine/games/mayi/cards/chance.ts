import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { viewOf } from '../../../bytes.ts';

/**
 * A generator, as a value: each use gives the state to use next. A number is Mulberry32's state. Someone who holds one
 * hand could find that by trying all 2³² of them, and so know every hand, so a table across devices hashes a secret.
 */
export type Chance = number | { secret: string; uses: number };

/** A whole number from 0 up to, but not including, `limit`. */
export function roll(chance: Chance, limit: number): [number, Chance] {
  if (typeof chance !== 'number') {
    const { secret, uses } = chance;
    const bits = viewOf(sha256(utf8ToBytes(`${secret} ${uses}`))).getUint32(0);
    return [Math.floor((bits / 2 ** 32) * limit), { secret, uses: uses + 1 }];
  }
  const next = (chance + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(next ^ (next >>> 15), next | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return [Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit), next];
}

export function shuffle<Item>(chance: Chance, items: readonly Item[]): [Item[], Chance] {
  const shuffled: Item[] = [];
  let state = chance;
  for (const item of items) {
    const [place, next] = roll(state, shuffled.length + 1);
    shuffled.splice(place, 0, item);
    state = next;
  }
  return [shuffled, state];
}
