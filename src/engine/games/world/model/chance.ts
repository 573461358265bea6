/** MurmurHash3's finaliser, by which near numbers give unrelated ones. From 0 up to, but not including, `sides`. */
export function scrambled(word: number, sides: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * sides);
}

/** The next of a Weyl sequence, which needs only one word of state. */
export function nextDice(dice: number): number {
  return (dice + 0x9e3779b9) >>> 0;
}
