import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_MS = 200;
const MOST_SAMPLES = 25;
/** Of one core. */
const BUSIEST = 0.15;

/** Waits for the machine to fall idle, so that one side is not timed while the other compiles, collects or closes. */
export async function untilQuiet(): Promise<void> {
  for (let sample = 0; sample < MOST_SAMPLES; sample++) {
    const before = busyMs();
    await sleep(SAMPLE_MS);
    if (busyMs() - before <= BUSIEST * SAMPLE_MS) return;
  }
}

function busyMs(): number {
  return cpus().reduce((sum, { times: { user, nice, sys } }) => sum + user + nice + sys, 0);
}
