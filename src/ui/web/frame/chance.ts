/** `Math.random` from a seed, so that a passage which is shown again makes the same choices. */

export interface Chance {
  /** What the present run of numbers started from. */
  seed(): number;
  /** Starts a new run of numbers, and gives the seed that repeats it. */
  renew(): number;
}

export function seedChance(seed: number): Chance {
  let state = seed;
  let run = seed;
  Math.random = () => {
    state = (state + STEP) >>> 0;
    return mixed(state) / 2 ** 32;
  };
  return {
    seed: () => run,
    // From the last seed and not from the state, which depends on how much was drawn since.
    renew: () => {
      run = mixed(run + 1);
      state = run;
      return run;
    },
  };
}

/** The golden ratio's share of 2³², as in SplitMix. */
const STEP = 0x9e3779b9;

/** MurmurHash3's finaliser. */
function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
