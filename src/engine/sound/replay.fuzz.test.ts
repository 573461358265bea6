import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ListeningTab } from '../../testing/listener.ts';
import { fuzz } from '../../testing/mutations.ts';
import { soundingBelfry } from '../../testing/sounds.ts';

const FOR_ALL = ['ring', 'wind', 'tune', 'hush', '/undo', '/redo', 'FINISH', 'FINISH', 'RELOAD'];

it.each([
  ['z3', ['both', 'still']],
  ['z5', ['toll', 'keep', 'again']],
  ['ulx', ['toll', 'chord', 'swell', 'pause', 'unpause']],
] as const)('a %s story replays to the same sounds, whenever they ended', async (ending, own) => {
  const story = soundingBelfry(ending);
  const steps = fc.array(fc.constantFrom<string>(...FOR_ALL, ...own), { minLength: 16, maxLength: 16 });
  await fuzz(steps, 4, async (all) => {
    const tab = await new ListeningTab().begin(story);
    for (const step of all) {
      const { turn, canRedo, view } = tab.snapshot;
      if (step === 'FINISH') await tab.finish(view.sounds?.find(({ awaited }) => awaited)?.number);
      else if (step === 'RELOAD') expect((await tab.reload()).sounds).toEqual(view.sounds);
      else await tab.type(step);
      if (step === 'FINISH') expect(tab.snapshot).toMatchObject({ turn, canRedo });
    }
    expect(await tab.replayOn(story)).toEqual({ differences: [], view: tab.snapshot.view });
  });
});
