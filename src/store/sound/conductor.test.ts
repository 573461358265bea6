import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Fade, Playing } from '../../engine/sound/protocol.ts';
import { Conductor, type Situation, UNDECODED_MS } from './conductor.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const LENGTHS: Record<number, number> = { 1: 1000, 2: 60_000 };
const EFFECT: Playing = { channel: 0, number: 1, start: 1, volume: 1, repeats: 1, awaited: true };
const LOOP: Playing = { channel: 1, number: 1, start: 2, volume: 1, repeats: 'for ever' };
const MUSIC: Playing = { channel: 1, number: 2, start: 3, volume: 1, repeats: 1, awaited: true };
const FADE: Fade = { channel: 1, start: 4, from: 1, to: 0, ms: 1000, awaited: true };

function listen() {
  const heard: string[] = [];
  const glides: number[][] = [];
  const ended: (number | undefined)[] = [];
  const play = (from: number, length: number) => {
    heard.push(`play ${from}+${length}`);
    return { glide: (...glide: number[]) => void glides.push(glide), stop: () => void heard.push('stop') };
  };
  const conductor = new Conductor(
    async (number) => (LENGTHS[number] ? { ms: LENGTHS[number], play } : null),
    () => ended.push(conductor.takeEnded()),
  );
  const follow = (sounds: Playing[], situation: Partial<Situation> = {}, thenWait = 0) => {
    conductor.follow({ sounds, fades: [], hasArrived: false, isRunning: true, isAudible: true, ...situation });
    return vi.advanceTimersByTimeAsync(thenWait);
  };
  return { heard, glides, ended, follow, conductor };
}

it('plays a sound through its repeats, and tells of its end once', async () => {
  const { heard, ended, follow, conductor } = listen();
  await follow([{ ...EFFECT, repeats: 3 }], {}, 2999);
  expect([heard, ended]).toEqual([['play 0+3000'], []]);
  await follow([{ ...EFFECT, repeats: 3 }], {}, 1);
  expect([heard.length, ended, conductor.takeEnded()]).toEqual([1, [1], undefined]);
});

it('begins a sound again when it is started again, and tells nothing of one that was stopped', async () => {
  const { heard, ended, follow } = listen();
  await follow([EFFECT], {}, 500);
  await follow([{ ...EFFECT, start: 9 }], {}, 500);
  await follow([], {}, 5000);
  expect([heard, ended]).toEqual([['play 0+1000', 'stop', 'play 0+1000', 'stop'], []]);
});

it('on an undo or a reload plays loops and music, but lets an effect run out unheard', async () => {
  const { heard, ended, follow } = listen();
  await follow([EFFECT, LOOP, { ...MUSIC, channel: 2 }], { hasArrived: true }, 1000);
  expect([heard, ended]).toEqual([['play 0+Infinity', 'play 0+60000'], [1]]);
  await follow([LOOP], { hasArrived: true });
  expect(heard.slice(2)).toEqual(['stop']);
});

it('keeps time while nothing can be heard, and joins in where the sound has got to', async () => {
  const { heard, ended, follow } = listen();
  await follow([EFFECT, MUSIC], { isAudible: false }, 4000);
  expect([heard, ended]).toEqual([[], [1]]);
  await follow([EFFECT, MUSIC]);
  expect(heard).toEqual(['play 4000+56000']);
});

it.each([
  ['a pause', [{ ...EFFECT, paused: true }], {}],
  ['a hidden tab', [EFFECT], { isRunning: false }],
])('holds a sound where it is through %s', async (_, sounds, situation) => {
  const { heard, ended, follow } = listen();
  await follow([EFFECT], {}, 400);
  await follow(sounds, situation, 5000);
  await follow([EFFECT], {}, 599);
  expect([heard, ended]).toEqual([['play 0+1000', 'stop', 'play 400+600'], []]);
});

it('keeps an end until the game can take it', async () => {
  const { follow, conductor } = listen();
  await follow([{ ...EFFECT, awaited: false }], {}, 2000);
  expect(conductor.takeEnded()).toBeUndefined();
  await follow([EFFECT]);
  expect(conductor.takeEnded()).toBe(1);
});

it('ends a sound that cannot be decoded, so that no story waits for ever', async () => {
  const { heard, ended, follow } = listen();
  await follow([{ ...EFFECT, number: 99 }], {}, UNDECODED_MS);
  expect([heard, ended]).toEqual([[], [1]]);
});

it('fades a channel, and begins a second fade where the first had got to', async () => {
  const { glides, ended, follow } = listen();
  await follow([{ ...LOOP, volume: 0 }], { fades: [FADE] }, 250);
  await follow([LOOP], { fades: [{ ...FADE, start: 5, from: undefined, to: 1 }] }, 1000);
  expect(glides).toEqual([
    [1, 0, 1000],
    [0.75, 1, 1000],
  ]);
  expect(ended).toEqual([5]);
});
