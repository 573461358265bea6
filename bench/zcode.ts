import { MemoryStorage } from '../src/engine/library/memory-storage.ts';
import { resumePlaythrough } from '../src/engine/open.ts';
import type { Playthrough } from '../src/engine/playthrough/playthrough.ts';
import { statusToString } from '../src/engine/text.ts';
import type { Bench } from './benches.ts';
import { begin, findWalkthroughs, quantile, type Walkthrough } from './stories.ts';

const LENGTHS = [100, 10_000];
const SAMPLES = 50;

export const zcode: Bench = {
  name: 'zcode',
  run: async (folders) => {
    const walkthroughs = findWalkthroughs(folders);
    for (const walkthrough of walkthroughs) await playThrough(walkthrough);
    if (walkthroughs[0]) await playLong(walkthroughs[0]);
  },
};

async function playThrough(walkthrough: Walkthrough): Promise<void> {
  const playthrough = await begin(walkthrough);
  const [times, sizes]: [number[], number[]] = [[], []];
  for (const text of walkthrough.commands) {
    times.push(await timed(() => playthrough.submit({ type: 'line', text })));
    sizes.push(playthrough.progress.place.moment.state.bytes.length);
  }
  const score = /Score: *(\d+)/.exec(statusToString(playthrough.view().status))?.[1];
  console.log(
    `  ${walkthrough.name}: score ${score}; a median turn takes ${quantile(times, 0.5).toFixed(2)} ms and stores ${quantile(sizes, 0.5)} bytes of state`,
  );
}

/** The same few things, early and late in one long playthrough. */
async function playLong(walkthrough: Walkthrough): Promise<void> {
  const storage = new MemoryStorage();
  const playthrough = await begin(walkthrough, storage);
  const type = (text: string): ReturnType<Playthrough['submit']> => playthrough.submit({ type: 'line', text });
  for (const length of LENGTHS) {
    while (playthrough.progress.turn < length) await type(playthrough.progress.turn % 2 ? 'look' : 'inventory');
    const tip = playthrough.progress.tip;
    const medians = {
      turn: await median(() => type('look')),
      undo: await median(() => type('/undo')),
      resume: await median(() => resumePlaythrough({ storage })),
      jump: await median((sample) => playthrough.jump((sample * 7919) % length)),
    };
    await playthrough.jump(tip);
    const figures = Object.entries(medians).map(([name, ms]) => `${name} ${ms.toFixed(2)} ms`);
    console.log(`  ${walkthrough.name} at turn ${length}: ${figures.join(', ')}`);
  }
}

async function median(action: (sample: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) times.push(await timed(() => action(sample)));
  return quantile(times, 0.5);
}

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}
