import { describe, expect, it } from 'vitest';
import { ListeningTab } from '../../../testing/listener.ts';
import { Reader } from '../../../testing/reader.ts';
import { belfry, Sound, soundingBelfry, TRACKER } from '../../../testing/sounds.ts';

const { bell, wind, tune } = Sound;
const begin = (version: 'z3' | 'z5') => new ListeningTab().begin(soundingBelfry(version));

describe('a version 5 story', () => {
  it('is told that it has sound only if it has sounds, and a page to play them', async () => {
    const tab = await begin('z5');
    expect(await tab.type('listen')).toBe('There is sound.');
    expect(await tab.type('keep', 'back', 'listen')).toBe('There is sound.');
    expect(await tab.type('again', 'listen')).toBe('There is sound.');
    const bare = await new ListeningTab().begin(belfry('z5'));
    expect(await bare.type('ring', 'listen')).toBe('There is no sound.');
    expect(bare.sounds).toBeUndefined();
    expect(await (await Reader.begin(soundingBelfry('z5'))).type('listen')).toBe('There is no sound.');
  });

  it('plays a sound at its volume, so many times or for ever', async () => {
    const tab = await begin('z5');
    await tab.type('soft');
    expect(tab.sounds).toMatchObject([{ number: bell, volume: 0.5, repeats: 1, awaited: true }]);
    await tab.type('toll');
    expect(tab.sounds).toMatchObject([{ number: bell, volume: 1, repeats: 3 }]);
    await tab.type('wind');
    expect(tab.sounds).toMatchObject([{ number: wind, repeats: 'for ever', awaited: false }]);
  });

  it('has an effect replace an effect, and leave the music playing', async () => {
    const tab = await begin('z5');
    await tab.type('tune', 'both');
    expect(tab.numbers).toEqual([bell, tune]);
  });

  it('stops the sound that it names, or all of them, and all when it restarts', async () => {
    const tab = await begin('z5');
    await tab.type('tune', 'wind', 'still');
    expect(tab.numbers).toEqual([wind, tune]);
    await tab.type('ring', 'still');
    expect(tab.numbers).toEqual([tune]);
    await tab.type('wind', 'hush');
    expect(tab.numbers).toEqual([]);
    await tab.type('wind', 'again');
    expect(tab.numbers).toEqual([]);
  });

  it('has its routine called when the sound ends, which takes no turn and leaves redo alone', async () => {
    const tab = await begin('z5');
    await tab.type('toll', 'look', '/undo');
    expect(await tab.finish(bell)).toBe('The bell dies away.');
    expect(tab.snapshot).toMatchObject({ turn: 1, canRedo: true });
    expect(tab.sounds).toMatchObject([{ number: bell, volume: 0.25 }]);
    expect(await tab.type('look')).toBe('That is move 2.');
    expect(await tab.replayOn(soundingBelfry('z5'))).toEqual({ differences: [], view: tab.snapshot.view });
  });

  it('hears nothing of a sound that was cut short', async () => {
    const tab = await begin('z5');
    await tab.type('toll');
    const start = tab.sounds?.[0]?.start ?? -1;
    await tab.type('ring');
    expect(await tab.input({ type: 'finished', start })).toBe('');
    expect(tab.numbers).toEqual([bell]);
  });

  it('has the right sound after undo, redo and a reload', async () => {
    const tab = await begin('z5');
    await tab.type('wind', 'hush', '/undo');
    expect(tab.numbers).toEqual([wind]);
    expect((await tab.reload()).numbers).toEqual([wind]);
    await tab.type('/redo');
    expect(tab.numbers).toEqual([]);
  });

  it('stops looping once it has ended', async () => {
    const tab = await begin('z5');
    await tab.type('tune', 'wind', 'quit');
    expect(tab.sounds).toMatchObject([{ number: tune, awaited: false }]);
  });

  it('says that MOD music is not played, and plays on past it and past a missing sound', async () => {
    const tab = await new ListeningTab().begin(soundingBelfry('z5', [TRACKER]));
    expect(await tab.transcript()).toContain('music in the MOD format, which Inglenook does not play');
    await tab.type('tune', 'mod');
    expect(tab.numbers).toEqual([tune]);
  });
});

describe('a version 3 story', () => {
  it('loops the sounds that its Blorb says to', async () => {
    const tab = await begin('z3');
    await tab.type('wind');
    expect(tab.sounds).toMatchObject([{ number: wind, repeats: 'for ever' }]);
    await tab.type('ring');
    expect(tab.sounds).toMatchObject([{ number: bell, repeats: 1 }]);
  });

  it('has the effects of one move heard in turn, each once through', async () => {
    const tab = await begin('z3');
    await tab.type('both');
    expect(tab.sounds).toMatchObject([{ number: wind, repeats: 1 }]);
    await tab.finish(wind);
    expect(tab.numbers).toEqual([bell]);
    await tab.finish(bell);
    expect(tab.numbers).toEqual([]);
  });
});
