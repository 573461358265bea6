import { describe, expect, it } from 'vitest';
import { ListeningTab, replayOn } from '../../../testing/listener.ts';
import { Reader } from '../../../testing/reader.ts';
import { Sound, soundingBelfry, TRACKER } from '../../../testing/sounds.ts';
import { resumePlaythrough } from '../../library/open.ts';

const { bell, wind, tune } = Sound;
const STORY = soundingBelfry('ulx', [TRACKER]);
const begin = () => new ListeningTab().begin(STORY);

describe('a Glulx story', () => {
  it('plays a sound on each channel, and stops them', async () => {
    const tab = await begin();
    await tab.type('toll', 'wind', 'half');
    expect(tab.sounds).toMatchObject([
      { number: bell, volume: 1, repeats: 3, awaited: true },
      { number: wind, volume: 0.5, repeats: 'for ever', awaited: false },
    ]);
    await tab.type('hush');
    expect(tab.sounds).toEqual([]);
    expect(await tab.type('chord')).toBe('2 sound.');
    expect(tab.numbers).toEqual([bell, tune]);
  });

  it('is told, as the player is, that MOD music is not played', async () => {
    const tab = await begin();
    expect(await tab.transcript()).toContain('music in the MOD format, which Inglenook does not play');
    expect([await tab.type('tracker'), await tab.type('missing')]).toEqual(['Nothing sounds.', 'Nothing sounds.']);
    expect(tab.sounds).toEqual([]);
  });

  it('hears of a sound’s end if it asked to, which takes no turn, leaves redo alone and replays', async () => {
    const tab = await begin();
    await tab.type('ring');
    expect(await tab.finish(bell)).toBe('');
    await tab.type('toll', 'look', '/undo');
    expect(await tab.finish(bell)).toContain('Sound 3 is over, with 7.');
    expect(tab.snapshot).toMatchObject({ turn: 2, canRedo: true, view: { sounds: [] } });
    expect(await tab.finish(bell)).toBe('');
    await tab.type('wind');
    expect(await tab.replayOn(STORY)).toEqual({ differences: [], view: tab.snapshot.view });
  });

  it('fades a channel, with or without a sound on it, and hears of the fade’s end', async () => {
    const tab = await begin();
    await tab.type('swell');
    expect(tab.snapshot.view.fades).toMatchObject([{ from: 0, to: 1, ms: 400, awaited: true }]);
    await tab.type('wind', 'fade');
    expect(tab.snapshot.view.fades).toMatchObject([{ from: undefined, to: 0 }]);
    expect(await tab.finish()).toContain('Fade 6 is over.');
    expect(tab.snapshot.view).toMatchObject({ fades: [], sounds: [{ number: wind, volume: 0 }] });
  });

  it('pauses a channel, and what is then started on it', async () => {
    const tab = await begin();
    await tab.type('pause', 'tune');
    expect(tab.sounds).toMatchObject([{ number: tune, paused: true }]);
    await tab.type('unpause');
    expect(tab.sounds).toMatchObject([{ number: tune, paused: false }]);
  });

  it('silences a channel by closing it, even its last', async () => {
    const tab = await begin();
    await tab.type('ring', 'wind', 'close');
    expect(tab.numbers).toEqual([bell]);
    await tab.type('close');
    expect(tab.numbers).toEqual([]);
  });

  it('has the right sound after undo, redo and a reload', async () => {
    const tab = await begin();
    await tab.type('wind', 'hush', '/undo');
    expect(tab.numbers).toEqual([wind]);
    expect((await tab.reload()).numbers).toEqual([wind]);
    expect(tab.reply.notice).toBeUndefined();
    await tab.type('/redo');
    expect(tab.numbers).toEqual([]);
  });

  it('awaits no sound while it asks for a file, and can be hurried by a key while it waits for one', async () => {
    const tab = await begin();
    await tab.type('toll', 'save');
    expect(await tab.finish(bell)).toBe('');
    expect(tab.sounds).toMatchObject([{ number: bell, awaited: false }]);
    await tab.type('', 'wait');
    expect(await tab.input({ type: 'key', key: ' ' })).toContain('The bell is still.');
  });

  it('carries on as it was, and replays, if it was begun with no sound', async () => {
    const reader = await Reader.begin(STORY);
    expect(await reader.type('ring')).toBe('Nothing sounds.');
    const { playthrough, opening } = await resumePlaythrough({ storage: reader.storage, hasSound: true });
    expect(opening.notice).toBeUndefined();
    const { texts } = await playthrough.submit({ type: 'line', text: 'ring' });
    expect(JSON.stringify(texts)).toContain('Nothing sounds.');
    expect(playthrough.view().sounds).toBeUndefined();
    expect((await replayOn(STORY, playthrough)).differences).toEqual([]);
  });
});
