/** The generator of Frotz, so that `--seed N` plays exactly as `dfrotz -s N` does and dfrotz can check any story. */
import type { Setup } from '../../game.ts';

/** A nonzero `period` is the Standard's predictable mode (2.4, remarks), in which `value` counts round and round. */
export interface RandomState {
  value: number;
  period: number;
}

const MULTIPLIER = 0x015a4e35;
const SMALLEST_TRUE_SEED = 1000;

export function draw(state: RandomState, range: number): number {
  if (state.period > 0) {
    const counted = state.value;
    state.value = (counted + 1) % state.period;
    return (counted % range) + 1;
  }
  state.value = (Math.imul(state.value, MULTIPLIER) + 1) >>> 0;
  return (((state.value >>> 16) & 0x7fff) % range) + 1;
}

export function seededByStory(seed: number): RandomState {
  return seed < SMALLEST_TRUE_SEED ? { value: 0, period: seed } : { value: seed, period: 0 };
}

/** When a story asks for fresh chance, a seed that the player chose begins again; any other sequence just runs on. */
export function refreshed(state: RandomState, { seed, seedChosen }: Setup): RandomState {
  return seedChosen || state.period > 0 ? { value: seed, period: 0 } : state;
}
