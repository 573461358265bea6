/** Replay equals play: any branch, replayed on the same game, differs nowhere. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { moveIn, narrator, SAMPLES } from '../../testing/every-kind.ts';
import { fuzz } from '../../testing/mutations.ts';
import { Reader } from '../../testing/reader.ts';
import { KINDS } from '../kinds.ts';
import { connectModel } from '../language-model/index.ts';
import { readGameFile } from '../library/game-file.ts';
import { replay } from './replay.ts';

const COMMANDS = ['/undo', '/undo 2', '/redo', '/save one', '/restore one', '/restart', '/status', '* a note', 'zzyzx'];

const step = fc.record({
  sort: fc.constantFrom('move', 'move', 'move', 'extra', 'extra', 'extra', 'command', 'command', 'reload'),
  pick: fc.nat(1000),
});

it('has a game of every kind', () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(KINDS.map(({ id }) => id).sort());
});

it.each(Object.keys(SAMPLES))('any branch of a %s game replays just as it was played', async (kind) => {
  const sample = SAMPLES[kind];
  const model = connectModel(await narrator());
  await fuzz(fc.tuple(fc.nat(), fc.array(step, { minLength: 15, maxLength: 45 })), 8, async ([seed, steps]) => {
    let reader = await Reader.begin(sample.bytes, seed);
    for (const { sort, pick } of steps) {
      reader.playthrough.environment.model = model;
      const extra =
        sort === 'move' ? await moveIn(sample, reader.playthrough, pick) : sample.extras[pick % sample.extras.length];
      if (sort === 'reload') reader = await Reader.resume(reader.storage);
      else if (sort === 'command') await reader.command(COMMANDS[pick % COMMANDS.length]);
      else await (typeof extra === 'string' ? reader.type(extra) : reader.playthrough.submit(extra));
    }

    const { timeline, origin, current } = reader.playthrough.progress;
    const ends = new Map();
    for await (const moment of timeline.everyMoment()) ends.set(moment.id, moment).delete(moment.parent);
    const branches = await Promise.all([...ends.values()].map((end) => timeline.branchTo(end)));
    if (current.head) branches.push([...(await timeline.branchTo(current.moment)), current.head]);
    for (const branch of branches) {
      const game = await readGameFile(sample.bytes).open(origin.setup);
      for await (const { moment, step, tookTurn, difference } of replay(branch, game)) {
        expect({ difference, tookTurn }).toEqual({ difference: undefined, tookTurn: moment.turn > 0 });
        if (sample.holdsLitter) continue;
        const state = moment.id === undefined ? current.state : await timeline.stateAt(moment);
        expect(Buffer.compare(step.state, state), `the state after turn ${moment.turn}`).toBe(0);
      }
    }
  });
});
