import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { strToU8, unzipSync } from 'fflate';
import { openDB } from 'idb';
import { afterEach, expect, it, vi } from 'vitest';
import { rewrite, storiesOf, storyIn } from '../../../testing/author.ts';
import { importInto } from '../../../testing/backups.ts';
import { Tab } from '../../../testing/tab.ts';
import { browserLibrary } from '../../library/browser-library.ts';
import { MemoryStorage } from '../../storage/memory-storage.ts';

const MAIN = 'story.yaml';
const [MINUTE, DAY] = [60_000, 86_400_000];
const GIF = Uint8Array.from(Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64'));
const SMALL = 'title: Small\nrooms:\n  hall:\n    description: Bare.\n';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function begin(files = { [MAIN]: SMALL }, tab = new Tab()) {
  const stories = storiesOf(tab);
  return { tab, stories, id: await stories.create({ type: 'source', source: { kind: 'world', main: MAIN, files } }) };
}

const brought = (files) => Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
const cardsOf = async (tab) => (await tab.ask('shelf')).games;

it('starts a story of each kind from a template that plays, each with an IFID of its own', async () => {
  const tab = new Tab();
  const { kinds } = await storiesOf(tab).startable();
  expect(kinds).not.toEqual([]);
  for (const { id: kind } of [...kinds, ...kinds]) {
    const id = await storiesOf(tab).create({ type: 'template', kind });
    await tab.open({ type: 'library', gameId: await storiesOf(tab).draftToPlay(id) });
    await tab.type('look');
  }
  expect(new Set((await cardsOf(tab)).map(({ ifid }) => ifid)).size).toBe(2 * kinds.length);
  await tab.open({ type: 'library', gameId: await storiesOf(tab).draftToPlay((await begin(undefined, tab)).id) });
  expect(tab.snapshot.forerunner).toBeUndefined();
});

it('copies each bundled story as a new work, with its walkthrough as a test', async () => {
  vi.stubGlobal('fetch', async (url) => new Response(readFileSync(`public${new URL(url).pathname}`)));
  const tab = new Tab();
  const { bundled } = await storiesOf(tab).startable();
  expect(bundled).not.toEqual([]);
  for (const game of bundled) {
    const id = await storiesOf(tab).create({ type: 'bundled', id: game.id });
    await tab.open({ type: 'address', address: game.id });
    const cards = await cardsOf(tab);
    const [copy, original] = [
      cards.find((card) => card.id === id),
      cards.find(({ sources }) => sources.includes(game.id)),
    ];
    expect(copy).toMatchObject({ title: game.title, ifid: expect.stringMatching(/^[\dA-F-]{36}$/) });
    expect([copy.ifid === original.ifid, copy.cover]).toEqual([false, original.cover]);
    expect((await storyIn(tab, id)).files['tests/walkthrough.txt']).toContain('\n> ');
  }
});

it('takes a game from the library, whose playthroughs become the story’s', async () => {
  const tab = await new Tab().begin(strToU8(SMALL), 'small.yaml');
  const [{ id: gameId }] = await cardsOf(tab);
  const id = await storiesOf(tab).create({ type: 'library', gameIds: [gameId] });
  expect(Object.values((await storyIn(tab, id)).files)).toEqual([SMALL]);
  expect((await cardsOf(tab)).find((card) => card.id === gameId).draftOf).toBe(id);
});

it('finds a story with mistakes in a folder, however its files were saved', async () => {
  const found = await storiesOf(new Tab()).sourceAmong(
    brought({
      'mine/.git/config': 'x',
      'mine/attic.yaml': Buffer.from('\ufeffrooms:\r\n  attic: {}\r\n', 'utf16le'),
      'mine/STORY.YAML': '\ufefftitle: Mine\r\ninclude: [attic.yaml]\r\nrooms:\r\n  hall: {exits: {up: atic}}\r\n',
      'mine/art/cover.gif': GIF,
      'mine/mine.zip': 'PK',
    }),
  );
  expect(found).toEqual({
    directory: 'mine/',
    source: {
      kind: 'world',
      main: 'STORY.YAML',
      files: {
        'STORY.YAML': expect.stringMatching(/^title: Mine\n/),
        'attic.yaml': 'rooms:\n  attic: {}\n',
        'art/cover.gif': GIF,
      },
    },
  });
  const none = brought({ 'zork.z5': readFileSync('src/testing/fixtures/test-bench.z5'), 'notes.txt': 'Hello' });
  expect(await storiesOf(new Tab()).sourceAmong(none)).toBeUndefined();
});

it('gives the source as its one file, or as a zip that plays and is edited again whole', async () => {
  const tab = new Tab();
  const stories = storiesOf(tab);
  const source = { kind: 'world', main: MAIN, files: { [MAIN]: SMALL } };
  const one = await stories.sourceFile(source, 'small');
  expect([one.name, await one.text()]).toEqual(['small.yaml', SMALL]);

  source.files['tests/look.txt'] = '> look\nBare.\n';
  const zip = await stories.sourceFile(source, 'small');
  expect(Object.keys(unzipSync(new Uint8Array(await zip.arrayBuffer())))).toContain('small/tests/look.txt');
  expect((await stories.sourceAmong([{ path: zip.name, file: zip }])).source).toEqual(source);
  expect(await tab.ask('takeIn', [{ path: zip.name, file: zip }])).toMatchObject({
    added: [{ title: 'Small' }],
    skipped: [],
  });
});

it('keeps its main file when another is added that sorts before it', async () => {
  const { tab, stories, id } = await begin();
  await rewrite(tab, id, 'attic.yaml', () => 'rooms: {attic: {}}');
  await tab.open({ type: 'library', gameId: await stories.draftToPlay(id) });
  expect(tab.snapshot.title).toBe('Small');
});

it('keeps only the drafts that were played, which still open', async () => {
  const { tab, stories, id } = await begin();
  const play = async (word) => {
    await rewrite(tab, id, MAIN, () => SMALL.replace('Bare', word));
    return (await tab.open({ type: 'library', gameId: await stories.draftToPlay(id) })).snapshot.id;
  };
  const played = await play('First');
  await tab.type('wait', '/undo');
  for (const word of ['Second', 'Third', 'Fourth']) await play(word);
  const { games, playthroughs } = await tab.ask('shelf');
  expect([games.filter(({ draftOf }) => draftOf === id).length, games.length, playthroughs.length]).toEqual([2, 3, 2]);
  expect(await (await tab.open(played)).type('look')).toContain('First.');

  await rewrite(tab, id, MAIN, (text) => `${text}    exits: {north: nowhere}\n`);
  await expect(stories.draftToPlay(id)).rejects.toThrow(/mistake in story.yaml, at line 5/);
});

it('lists the title and cover that it last had when it could be played, on any device', async () => {
  const { tab, stories, id } = await begin({ [MAIN]: `cover: {file: c.gif, alt: A dot}\n${SMALL}`, 'c.gif': GIF });
  for (const title of ['Large', '[']) {
    await rewrite(tab, id, MAIN, (text) => text.replace(/title: .*/, `title: ${title}`));
    await stories.describe(id);
  }
  const other = new Tab();
  expect(await other.import(await tab.backUp())).toMatchObject({ added: [{ outcome: 'new' }], remarks: [] });
  expect(await cardsOf(other)).toMatchObject([{ title: 'Large', cover: { type: 'image/gif', bytes: GIF } }]);
  expect(await storyIn(other, id)).toEqual(await storyIn(tab, id));
});

it.each(['    exits: {north: nowhere}\n', 'things: [\n'])('is listed by its new title despite %j', async (mistake) => {
  const { tab, stories, id } = await begin();
  await rewrite(tab, id, MAIN, (text) => text.replace('Small', '"Large: a tale" # for now') + mistake);
  await stories.describe(id);
  expect(await cardsOf(tab)).toMatchObject([{ title: 'Large: a tale' }]);
});

it('is known by its published source, until it is changed or deleted', async () => {
  const { tab, stories, id } = await begin();
  const file = await stories.sourceFile({ kind: 'world', main: MAIN, files: { [MAIN]: SMALL } }, 'small');
  const { source } = await stories.sourceAmong([{ path: file.name, file }]);
  expect(await stories.storyWith(source)).toBe(id);
  expect(await stories.storyWith({ ...source, files: { [source.main]: `${SMALL}#` } })).toBeUndefined();
  expect(await stories.storyWith({ ...source, files: { ...source.files, 'c.gif': GIF } })).toBeUndefined();
  await tab.ask('markDeleted', 'game', id, true);
  expect(await stories.storyWith(source)).toBeUndefined();
});

it('keeps a version before a large cut, a deletion and a new sitting, but not at each word', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { tab, stories, id } = await begin({ [MAIN]: SMALL, 'c.gif': GIF });
  const long = `${SMALL}# ${'word '.repeat(100)}\n`;
  for (const text of [`${SMALL}#`, long, `#\n${long}#`, long, SMALL]) await rewrite(tab, id, MAIN, () => text);
  await rewrite(tab, id, 'c.gif', () => undefined);
  vi.setSystemTime(Date.now() + DAY);
  await rewrite(tab, id, MAIN, () => long);
  const versions = await stories.versions(id);
  expect(versions.map(({ reason }) => reason)).toEqual([
    'Where you left off',
    'Before c.gif was deleted',
    'Before a large change to story.yaml',
    'The beginning',
  ]);
  expect((await stories.version(id, versions[2].id)).source.files).toEqual({ [MAIN]: long, 'c.gif': GIF });
});

it('thins old versions, but never the first or a named one, and stores a picture once', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 0, 1) });
  const { tab, stories, id } = await begin({ [MAIN]: SMALL, 'c.gif': GIF });
  for (let count = 0; count < 90; count++) {
    vi.setSystemTime(Date.now() + (count === 60 ? 3 * DAY : 11 * MINUTE));
    await rewrite(tab, id, MAIN, () => `${SMALL}# ${count}\n`);
    if (count === 5) await stories.keepVersion(id, 'Kept by you', 'Good');
  }
  const versions = await stories.versions(id);
  expect(versions.length).toBeLessThan(30);
  expect(versions.slice(-2)).toMatchObject([{ name: 'Good' }, { reason: 'The beginning' }]);
  for (const version of versions) expect((await stories.version(id, version.id)).damaged).toEqual([]);
  expect(await tab.engine.library.filesOf(id).list('contents')).toHaveLength(versions.length + 2);
});

it.each([
  ['mine', 'Here.'],
  ['theirs', 'There.'],
  [{ text: SMALL.replace('Bare', 'Between') }, 'Between.'],
])('tells of a clash once, and settling it with %j settles it on the other device', async (how, words) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { tab, stories, id } = await begin();
  const other = new Tab();
  await other.import(await tab.backUp());
  await rewrite(other, id, MAIN, (text) => text.replace('Bare', 'There'));
  vi.setSystemTime(Date.now() + MINUTE);
  await rewrite(tab, id, MAIN, (text) => text.replace('Bare', 'Here'));
  const theirs = await other.backUp();
  expect((await tab.import(theirs)).remarks).toEqual([
    expect.stringContaining('“story.yaml” was changed in two places'),
  ]);
  expect(await tab.import(theirs)).toMatchObject({ added: [{ outcome: 'unchanged' }], remarks: [] });

  await stories.settle(id, (await storyIn(tab, id)).clashes[0], how);
  await tab.import(theirs);
  await other.import(await tab.backUp());
  const settled = { files: { [MAIN]: SMALL.replace('Bare.', words) }, clashes: [] };
  expect([await storyIn(tab, id), await storyIn(other, id)]).toEqual([settled, settled]);
  expect(await stories.versions(id)).toHaveLength(3);
});

it('goes through the bin, comes out if it is written in, and leaves nothing when it is emptied', async () => {
  const { tab, stories, id } = await begin(undefined, new Tab(browserLibrary('bin')));
  await tab.ask('markDeleted', 'game', id, true);
  expect(await stories.save(id, { edits: [], known: {}, waiting: [] })).toMatchObject({ isInBin: true });
  expect(await rewrite(tab, id, MAIN, (text) => `${text}#`)).toMatchObject({ isInBin: false });
  await tab.ask('emptyBin');
  expect(await cardsOf(tab)).toHaveLength(1);
  await tab.ask('markDeleted', 'game', id, true);
  await tab.ask('emptyBin');
  const db = await openDB('bin');
  expect(await Promise.all(['cards', 'games', 'files'].map((store) => db.count(store)))).toEqual([0, 0, 0]);
});

it('can be told from the story that it was, once it has been deleted for good and imported', async () => {
  const { tab, stories, id } = await begin();
  const [mark, backup] = [await stories.markOf(id), await tab.backUp()];
  await tab.import(backup);
  expect(await stories.markOf(id)).toBe(mark);
  await tab.ask('deleteForGood', id);
  await tab.import(backup);
  expect(await stories.markOf(id)).not.toBe(mark);
});

it('loses only what is damaged: its card, its head, or a file of a version', async () => {
  const { tab, stories, id } = await begin({ [MAIN]: SMALL, 'c.gif': GIF }, new Tab(browserLibrary('damage')));
  const backup = await tab.backUp();
  const db = await openDB('damage');
  await db.delete('cards', id);
  await db.put('files', 'rubbish', [id, 'source', '/']);
  const picture = (await db.getAllKeys('files')).find(([, use, tag]) => use === 'contents' && tag.startsWith('b'));
  await db.put('files', new Uint8Array(40), picture);

  expect(await cardsOf(tab)).toMatchObject([{ id }]);
  await stories.describe(id);
  expect(await cardsOf(tab)).toMatchObject([{ id, title: 'Small', kind: 'world' }]);
  const [{ id: version }] = await stories.versions(id);
  expect(await stories.version(id, version)).toMatchObject({
    source: { files: { [MAIN]: SMALL } },
    damaged: ['c.gif'],
  });
  await tab.import(backup);
  expect((await stories.version(id, version)).damaged).toEqual([]);
});

it('is passed over when the command line takes a playthrough from the same backup', async () => {
  const { tab, stories, id } = await begin();
  await tab.open({ type: 'library', gameId: await stories.draftToPlay(id) });
  await tab.type('wait');
  const storage = new MemoryStorage();
  expect(await importInto(storage, await tab.backUp())).toEqual([]);
  expect([storage.progress.turn, await storage.files.list('source')]).toEqual([1, []]);
});
