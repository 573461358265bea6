import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { annotationsIn, noteOver, versionOfStory } from '../../../testing/annotator.ts';
import { storiesOf } from '../../../testing/author.ts';
import { MemoryLibrary } from '../../../testing/memory-library.ts';
import { Tab } from '../../../testing/tab.ts';
import { browserLibrary } from '../browser-library.ts';
import { joinCollection } from '../collections.ts';

let databases = 0;

async function add(tab, version = 1) {
  const file = new Blob([versionOfStory('The Cellar', version)]);
  return (await tab.ask('takeIn', [{ path: 'cellar.yaml', file }])).added[0].gameId;
}

async function say(tab, change) {
  return (await tab.ask('annotate', [{ gameIds: (await annotationsIn(tab)).gameIds, ...change }]))[0];
}

const writeNote = async (tab, text) => say(tab, { note: noteOver(await annotationsIn(tab), text) });
const collectionsIn = async (tab) => (await annotationsIn(tab)).collections.map(({ name }) => name);

async function twoTabs() {
  const name = `annotations ${++databases}`;
  const tabs = [0, 1].map(() => new Tab(browserLibrary(name)));
  return [...tabs, await add(tabs[0])];
}

describe('two tabs', () => {
  it('write only the field that they changed', async () => {
    const [one, two] = await twoTabs();
    await Promise.all([say(one, { rating: 7 }), writeNote(two, 'Damp.'), say(two, { title: 'Cellar' })]);
    expect(await annotationsIn(one)).toMatchObject({ ratings: [7], notes: ['Damp.'], titles: ['Cellar'] });
  });

  it('both keep a note that they write at once, until one is written over both', async () => {
    const [one, two] = await twoTabs();
    const seen = await writeNote(one, 'Damp.');
    await say(one, { note: noteOver(seen, 'Damp, and dark.') });
    await say(two, { note: noteOver(seen, 'Damp, but funny.') });
    expect((await annotationsIn(one)).notes.sort()).toEqual(['Damp, and dark.', 'Damp, but funny.']);
    expect((await writeNote(two, 'Settled.')).notes).toEqual(['Settled.']);
  });

  it('may hand in the keystrokes of one note in any order, and twice', async () => {
    const [one, two] = await twoTabs();
    const edit = noteOver(await annotationsIn(one), '');
    for (const at of [2, 3, 1, 3, 2])
      await say(at % 2 ? one : two, { note: { ...edit, at, text: 'Wow'.slice(0, at) } });
    expect((await annotationsIn(one)).notes).toEqual(['Wow']);
  });
});

it.each([0, 11, 7.5, Number.NaN])('refuses a rating of %s, and keeps the last', async (rating) => {
  const [tab] = await twoTabs();
  await say(tab, { rating: 10 });
  await expect(say(tab, { rating })).rejects.toThrow('A rating is a whole number from 1 to 10.');
  expect((await annotationsIn(tab)).ratings).toEqual([10]);
});

it('follows a game to its next version, and stays when the first is deleted for good', async () => {
  const [tab, , first] = await twoTabs();
  await say(tab, { rating: 6, sitting: { id: 'a', ms: 5000 } });
  const second = await add(tab, 2);
  expect((await tab.ask('shelf')).annotations[second]).toMatchObject({ ratings: [6], playedMs: 5000 });
  await tab.ask('markDeleted', 'game', first, true);
  await tab.ask('emptyBin');
  expect(await annotationsIn(tab)).toMatchObject({ gameIds: [second], ratings: [6], playedMs: 5000 });
});

it('goes to the bin with its game, comes back with it, and is gone when the bin is emptied', async () => {
  const [tab, , id] = await twoTabs();
  await say(tab, { rating: 6 });
  await tab.ask('markDeleted', 'game', id, true);
  await tab.ask('markDeleted', 'game', id, false);
  expect((await annotationsIn(tab)).ratings).toEqual([6]);
  await tab.ask('markDeleted', 'game', id, true);
  await tab.ask('emptyBin');
  await tab.ask('annotate', [{ gameIds: [id], sitting: { id: 'late', ms: 5000 } }]);
  await add(tab);
  expect(await annotationsIn(tab)).toMatchObject({ ratings: [], playedMs: 0 });
});

it('counts on from where the clock is set', async () => {
  const [tab] = await twoTabs();
  await say(tab, { sitting: { id: 'left on overnight', ms: 30_000_000 } });
  await say(tab, { playedMs: 60_000 });
  expect((await say(tab, { sitting: { id: 'next day', ms: 5000 } })).playedMs).toBe(65_000);
});

describe('a collection', () => {
  it('keeps its new name when its folder is added again, with a new version too', async () => {
    const [tab, , id] = await twoTabs();
    await joinCollection(tab.engine.library, id, 'Games');
    await say(tab, { collection: { leave: 'Games', join: 'IFComp 2020' } });
    for (const each of [id, await add(tab, 2)]) await joinCollection(tab.engine.library, each, 'Games');
    expect((await annotationsIn(tab)).collections).toEqual([{ name: 'IFComp 2020', folder: 'Games' }]);
    await say(tab, { collection: { join: 'Games' } });
    expect(await collectionsIn(tab)).toEqual(['IFComp 2020', 'Games']);
  });

  it('that was ungrouped comes back with its folder', async () => {
    const [tab, , id] = await twoTabs();
    await joinCollection(tab.engine.library, id, 'Games');
    await say(tab, { collection: { leave: 'Games' } });
    expect(await collectionsIn(tab)).toEqual([]);
    await joinCollection(tab.engine.library, id, 'Games');
    expect(await collectionsIn(tab)).toEqual(['Games']);
  });
});

describe('a backup', () => {
  it('tells of a clash once', async () => {
    const [here, there] = [new Tab(), new Tab()];
    for (const tab of [here, there]) await add(tab);
    await writeNote(here, 'Here.');
    await writeNote(there, 'There.');
    const backup = await there.backUp();
    expect(await here.import(backup)).toMatchObject({
      added: [{ outcome: 'updated' }],
      remarks: ['The Cellar: Its note was written in two places. Both are kept.'],
    });
    expect(await here.import(backup)).toMatchObject({ added: [{ outcome: 'unchanged' }], remarks: [] });
  });

  it('of one playthrough, which may be sent to its author, has no rating or note', async () => {
    const [judge, author] = [new Tab(), new Tab()];
    await judge.open({ type: 'library', gameId: await add(judge) });
    await say(judge, { rating: 2 });
    await writeNote(judge, 'Dull.');
    await author.import(await judge.backUp(judge.snapshot.id));
    expect(await annotationsIn(author)).toMatchObject({ ratings: [], notes: [] });
  });

  it('mends a damaged record, which is told of and costs nothing else', async () => {
    const memory = new MemoryLibrary();
    const tab = new Tab(memory.connect());
    const id = await add(tab);
    await writeNote(tab, 'Damp.');
    const backup = await tab.backUp();
    memory.annotations.set(id, { ...memory.annotations.get(id), sittings: 'garbage' });
    expect(await annotationsIn(tab)).toMatchObject({ notes: [], isDamaged: true });
    expect((await tab.ask('backUp')).leftOut).toEqual([
      'The Cellar: its rating, note and play time could not be read.',
    ]);
    await tab.import(backup);
    expect(await annotationsIn(tab)).toMatchObject({ notes: ['Damp.'], isDamaged: false });
    expect(JSON.stringify(memory.annotations.get(id).damaged)).toContain('Damp.');
  });
});

it('is offered for the open game, and not for a story in the studio', async () => {
  const tab = new Tab();
  const gameId = await add(tab);
  await tab.open({ type: 'library', gameId });
  expect(await tab.ask('openGameAnnotations')).toMatchObject({ gameId });
  await storiesOf(tab).create({ type: 'template', kind: 'world' });
  expect(Object.keys((await tab.ask('shelf')).annotations)).toEqual([gameId]);
});

it('is finished at its first ending, and what is set by hand after that stands', async () => {
  const [tab, , id] = await twoTabs();
  const end = () => tab.ask('noteEnding', [id], { prompt: { type: 'ended' }, hasParser: false, passages: [] });
  await say(tab, { status: 'playing' });
  expect(await end()).toMatchObject({ hasEnded: true, status: undefined });
  await say(tab, { status: 'playing' });
  expect(await end()).toMatchObject({ status: 'playing' });
});
