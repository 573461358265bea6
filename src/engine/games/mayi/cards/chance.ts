/** A Mulberry32 generator, as a value: each use gives the state to use next. */
export type Chance = number;

/** A whole number from 0 up to, but not including, `limit`. */
export function roll(chance: Chance, limit: number): [number, Chance] {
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
