import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { flag } from '../../../testing/glk-stories.ts';
import { ListeningTab } from '../../../testing/listener.ts';
import { MemoryLibrary } from '../../../testing/memory-library.ts';
import { testBench } from '../../../testing/reader.ts';
import { belfry, belfrySounds, type Listed, Sound, soundingBelfry, TRACKER } from '../../../testing/sounds.ts';
import { JOINED_BLORB } from '../open.ts';

const PICTURE: Listed = ['Pict', 1, { id: 'PNG ', data: flag() }];

/** The names of the files whose stories have a Blorb. */
async function joinedIn(tab: ListeningTab) {
  const joined = [];
  for (const { id, paths = [] } of (await tab.ask('shelf')).games) {
    if ((await tab.engine.library.filesOf(id).list('resources')).length > 0) joined.push(...paths);
  }
  return joined.sort();
}

describe('a Blorb that comes with its story', () => {
  const pair = { 'BELFRY.BLB': belfrySounds(), 'belfry.z5': belfry('z5') };
  const inFolder = (folder: string) =>
    Object.fromEntries(Object.entries(pair).map(([name, bytes]) => [folder + name, bytes]));

  it.each([
    ['as a second file', pair],
    ['in a folder', inFolder('Belfry/')],
    ['in a zip', { 'belfry.zip': zipSync(inFolder('belfry/')) }],
  ])('is joined to it %s', async (_, files) => {
    const tab = new ListeningTab();
    const { added, skipped } = await tab.bring(files);
    expect([added.length, skipped]).toEqual([1, []]);
    await tab.open({ type: 'library', gameId: added[0]?.gameId ?? '' });
    await tab.type('ring');
    expect(tab.numbers).toEqual([Sound.bell]);
    expect((await tab.ask('sound', Sound.bell))?.type).toBe('audio/wav');
  });

  it('goes to the story in its own folder, of two with its name', async () => {
    const tab = new ListeningTab();
    await tab.bring({ 'all/a/belfry.z3': belfry('z3'), ...inFolder('all/b/'), 'all/c/belfry.ulx': belfry('ulx') });
    expect(await joinedIn(tab)).toEqual(['all/b/belfry.z5']);
  });

  it.each(['z5', 'ulx'] as const)(
    'goes to the %s story that it names, whatever the files are called',
    async (ending) => {
      const tab = new ListeningTab();
      const sounds = belfrySounds({ madeFor: belfry(ending) });
      await tab.bring({ 'noise.blb': sounds, 'noise.z5': testBench(), 'tower.dat': belfry(ending) });
      expect(await joinedIn(tab)).toEqual(['tower.dat']);
    },
  );
});

describe('a Blorb that comes later', () => {
  it('gives a Z-code playthrough sound from its next move, and the whole of it replays', async () => {
    const tab = await new ListeningTab().begin(belfry('z5'), 'belfry.z5');
    expect(await tab.type('wind', 'listen')).toBe('There is no sound.');
    const intake = await tab.drop('any name.blb', belfrySounds({ more: [TRACKER, PICTURE] }));
    expect(intake?.remarks).toEqual([
      expect.stringMatching(/now has the pictures and sounds of “any name.blb”.*no pictures.*MOD/),
    ]);
    await tab.reload();
    expect(await tab.type('toll', 'listen')).toBe('There is sound.');
    expect([tab.turn, tab.numbers]).toEqual([4, [Sound.bell]]);
    expect(await tab.replayOn(soundingBelfry('z5'))).toEqual({ differences: [], view: tab.snapshot.view });
  });

  it('gives a Glulx playthrough sound by playing its moves again, on any branch', async () => {
    const tab = await new ListeningTab().begin(belfry('ulx'), 'belfry.ulx');
    await tab.type('look', 'wind');
    await tab.drop('belfry.blb', belfrySounds());
    await tab.reload();
    expect(tab.reply.notice).toMatch(/pictures and sounds have changed.*differs from turn 2/);
    expect(tab.numbers).toEqual([Sound.wind]);
    expect(await tab.type('look')).toBe('That is move 3.');
    expect((await tab.reload()).reply.notice).toBeUndefined();
    expect(await tab.type('/undo 2', 'ring')).toBe('It sounds.');
  });

  it('leaves a Glulx playthrough as it was if the story would take another course, and says so once', async () => {
    const tab = await new ListeningTab().begin(belfry('ulx'), 'belfry.ulx');
    await tab.type('look', 'look');
    await tab.drop('belfry.blb', belfrySounds({ more: [PICTURE] }));
    expect((await tab.reload()).reply.notice).toMatch(/goes on without them/);
    expect(await tab.type('look')).toBe('That is move 3.');
    expect((await tab.reload()).reply.notice).toBeUndefined();
    expect(await tab.type('/undo 2', 'look')).toBe('That is move 2.');
    await tab.begin(belfry('ulx'));
    expect(await tab.transcript()).toContain('Press a key.');
    expect((await tab.ask('picture', 1))?.type).toBe('image/png');
  });

  it('is refused if no story is its own, and if it is damaged', async () => {
    const tab = new ListeningTab();
    await tab.bring({ 'belfry.z5': belfry('z5') });
    await expect(tab.drop('other.blb', belfrySounds())).rejects.toThrow('none in the library is its own');
    await expect(tab.drop('belfry.blb', belfrySounds().slice(0, 900))).rejects.toThrow('truncated');
    expect(await tab.drop('belfry.zblorb', soundingBelfry('z5'))).toBeUndefined();
    expect(await joinedIn(tab)).toEqual([]);
  });

  it('is refused if it was made for another release, until it is dropped on the open story of its name', async () => {
    const tab = new ListeningTab();
    const sounds = belfrySounds({ madeFor: testBench() });
    const { added } = await tab.bring({ 'belfry.z5': belfry('z5') });
    await expect(tab.drop('belfry.blb', sounds)).rejects.toThrow('another release');
    await tab.open({ type: 'library', gameId: added[0]?.gameId ?? '' });
    await expect(tab.drop('other.blb', sounds)).rejects.toThrow('none in the library');
    expect((await tab.drop('belfry.blb', sounds))?.remarks.join()).toContain('some may be wrong');
  });
});

describe('a joined Blorb', () => {
  async function joined(library = new MemoryLibrary()) {
    const tab = await new ListeningTab(library.connect()).begin(belfry('z5'), 'belfry.z5');
    await tab.drop('belfry.blb', belfrySounds());
    await (await tab.reload()).type('wind');
    return tab;
  }

  it('goes in a backup, which settles', async () => {
    const [tab, other] = [await joined(), new ListeningTab()];
    const backup = await tab.backUp(tab.snapshot.id);
    await other.import(backup);
    expect((await other.open(tab.snapshot.id)).numbers).toEqual([Sound.wind]);
    expect((await other.import(backup)).added).toMatchObject([{ outcome: 'unchanged' }]);
    expect(await other.ask('files')).toEqual([]);
  });

  it('costs only the sound if it is damaged in storage', async () => {
    const tab = await joined();
    const { files } = tab.engine.current.playthrough.progress.storage;
    await files.write('resources', JOINED_BLORB, belfrySounds().slice(0, 900));
    expect(await (await tab.reload()).type('look')).toBe('That is move 2.');
    expect(tab.sounds).toBeUndefined();
  });
});
