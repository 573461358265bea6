import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findGame } from '../../cli/game-argument.ts';
import { scratchFolder } from '../../testing/command-line.ts';
import {
  blorb,
  competition,
  entry,
  informSite,
  noise,
  pdf,
  picture,
  TADS,
  twine,
  under,
  WALKTHROUGH,
  zblorb,
  zipped,
} from '../../testing/competition.ts';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { testBench } from '../../testing/reader.ts';
import { writeFolder } from '../../testing/story-folder.ts';
import { Tab } from '../../testing/tab.ts';
import { listZip } from '../formats/zip.ts';
import { onlyGameIn } from './archive.ts';
import { adding, takeIn } from './intake.ts';
import { paperAnswers } from './papers/answers.ts';
import { deleteForGood, markDeleted, readShelf } from './shelf.ts';

const SCRIPTED = '<html><script src="main.js"></script></html>';
const TRANSCRIPT = 'Hall\n\n> I wonder if this is a typo\nThat is not a verb.\n';

const brought = (files) => Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));

async function add(files, memory = new MemoryLibrary()) {
  const library = memory.connect();
  const intake = await takeIn(library, brought(files));
  return { ...intake, memory, library, ...(await contentsOf(library)) };
}

async function contentsOf(library) {
  const cards = (await readShelf(library)).games.sort((a, b) => a.title.localeCompare(b.title));
  const answers = paperAnswers(library, undefined);
  const games = {};
  for (const { id, title, kind } of cards)
    games[title] = [kind, ...(await answers.list([id])).map(({ label }) => label)];
  return { cards, answers, games, listed: await answers.unplayable(cards.map(({ id }) => id)) };
}

describe.each([
  ['a folder', (files) => add(under('Comp/', files))],
  ['a zip', (files) => add({ 'Comp.zip': zipped(files) })],
])('a competition in %s', (_, bring) => {
  it('gives each entry’s one game with its papers and cover, and says why the others do not play', async () => {
    const { games, cards, listed, skipped, remarks, library } = await bring(competition(10));
    const [walkthrough, cover] = ['Walkthrough/steps.txt', 'Cover/art.png'];
    expect(games).toEqual({
      'Entry 0': ['zmachine', walkthrough, 'map.pdf', cover],
      'Entry 1': ['zmachine', walkthrough, cover],
      'Entry 2': ['web', walkthrough, cover],
      'Entry 3': ['web', walkthrough, 'README.txt', cover],
      'Entry 4': ['web', walkthrough, cover],
      'Entry 5': ['web', walkthrough, cover],
      'Entry 6': ['ink', walkthrough, cover],
    });
    expect(cards.map((card) => Buffer.from(card.cover.bytes))).toEqual(cards.map((_, number) => picture(4, number)));
    expect(listed).toEqual([
      { name: 'Entry 7', reason: 'This story is written for TADS, which Inglenook does not play.' },
      { name: 'Entry 8', reason: 'This is a program for Windows, which Inglenook does not run.' },
      { name: 'Entry 9', reason: expect.stringMatching(/only a link.*https:\/\/example.com\/play$/) },
    ]);
    expect([skipped, remarks]).toEqual([listed, []]);
    for (const record of await library.readAnnotations(cards.map(({ id }) => id)))
      expect(record.writes).toMatchObject([{ field: 'collection Comp' }]);
  });
});

describe('an entry', () => {
  const inComp = (files) => add({ ...under('Comp/Games/Night Train/', files), ...under('Comp/', entry(2)) });

  it.each([
    ['a story file in two formats', { 'nt.z5': testBench(), 'nt.zblorb': zblorb('NT') }, { NT: ['zmachine'] }],
    [
      'a story in a folder for each format',
      { 'Z-code/nt.zblorb': zblorb('NT'), 'Web/index.html': SCRIPTED },
      { NT: ['zmachine'] },
    ],
    ['a story under its site', { 'index.html': SCRIPTED, 'stuff/a.zblorb': zblorb('NT') }, { NT: ['zmachine'] }],
    [
      'a story with a folder of notes',
      { 'Release/a.zblorb': zblorb('NT'), 'Notes/why.html': '<p>' },
      { NT: ['zmachine', 'Notes/why.html'] },
    ],
    ['a story beside its interpreter', { 'frotz.exe': 'MZ', 'a.zblorb': zblorb('NT') }, { NT: ['zmachine'] }],
    [
      'a site that has its story only as a script',
      Object.fromEntries(Object.entries(informSite('NT', zblorb('NT'))).slice(1)),
      { NT: ['zmachine'] },
    ],
    [
      'a story with pages of hints',
      {
        'a.zblorb': zblorb('NT'),
        'walkthrough.html': SCRIPTED,
        'Hints/index.html': twine('Hints'),
        'Overview.html': '<p>',
      },
      { NT: ['zmachine', 'Hints/index.html', 'walkthrough.html', 'Overview.html'] },
    ],
    [
      'a story with a zip of feelies',
      { 'a.zblorb': zblorb('NT'), 'feelies.zip': zipped({ 'ticket.pdf': pdf([[]]) }), README: 'Hello' },
      { NT: ['zmachine', 'feelies.zip/ticket.pdf', 'README'] },
    ],
    [
      'a story in two parts',
      { 'one.zblorb': zblorb('One'), 'two.zblorb': zblorb('Two'), 'hints.txt': 'Go.', 'two-map.txt': '+' },
      { One: ['zmachine', 'hints.txt'], Two: ['zmachine', 'hints.txt', 'two-map.txt'] },
    ],
    [
      'a Twine story behind a title page',
      { 'index.html': '<a href="a.html">', 'a.html': twine('NT') },
      { NT: ['web'] },
    ],
    [
      'a page with a name like a paper’s',
      { 'Help Wanted.html': SCRIPTED, 'help.html': '<p>' },
      { 'Night Train': ['web', 'help.html'] },
    ],
    ['a Twine story that is called Help', { 'Help.html': twine('Help') }, { Help: ['web'] }],
    ['a Twine story that is called a map', { 'The Map.html': twine('The Map') }, { 'The Map': ['web'] }],
    [
      'a page with chapters and tools beneath it',
      {
        'index.html': SCRIPTED,
        'one/index.html': SCRIPTED,
        'two/index.html': SCRIPTED,
        'tools/make.py': '',
        'a.png': picture(1),
      },
      { 'Night Train': ['web'] },
    ],
    [
      'pages with no script',
      { 'start.html': '<html><a href="end.html">', 'end.html': '<p>' },
      { 'Night Train': ['web'] },
    ],
    [
      'a page whose scripts are named as a scenario’s',
      { 'a.zip': zipped({ 'index.html': SCRIPTED, 'js/input.js': '' }) },
      { 'Night Train': ['web'] },
    ],
    [
      'a page with its source put away',
      { 'index.html': SCRIPTED, 'source/a.ink': 'Hi.\n-> END' },
      { 'Night Train': ['web'] },
    ],
    [
      'a program and a page',
      { 'Windows/nt.exe': 'MZ', 'Mac/nt.dmg': '', 'Web/index.html': SCRIPTED },
      { 'Night Train': ['web'] },
    ],
    [
      'a story with a tester’s transcript',
      { 'a.zblorb': zblorb('NT'), 'testers/ann.txt': TRANSCRIPT },
      { NT: ['zmachine', 'testers/ann.txt'] },
    ],
    [
      'a site with its icons',
      { 'a.zblorb': zblorb('NT'), 'favicon-16x16.png': picture(1), 'site.webmanifest': '{}' },
      { NT: ['zmachine'] },
    ],
    [
      'a site beside its Inform project',
      {
        ...informSite('NT', zblorb('NT')),
        'nt.inform/Build/output.gblorb': zblorb('Draft'),
        'nt.inform/uuid.txt': '1',
      },
      { NT: ['zmachine'] },
    ],
    [
      'an Inform project with its release',
      { 'nt.inform/Build/output.zblorb': zblorb('Draft'), 'nt.materials/Release/nt.zblorb': zblorb('NT') },
      { NT: ['zmachine'] },
    ],
    ['an Inform project alone', { 'nt.inform/Build/output.zblorb': zblorb('NT') }, { NT: ['zmachine'] }],
    [
      'a site of two stories',
      {
        ...informSite('One', zblorb('One', noise(2, 1))),
        ...informSite('Two', zblorb('Two')),
        'One.zblorb': zblorb('1'),
      },
      { 1: ['zmachine'], Two: ['zmachine'] },
    ],
  ])('that is %s plays', async (_, files, expected) => {
    const { games, skipped } = await inComp(files);
    expect({ games, skipped }).toEqual({ games: { ...expected, 'Entry 2': expect.anything() }, skipped: [] });
  });

  it.each([
    ['TADS', { 'a.t3': TADS, 'play.html': '<script>play("a.t3")</script>', 'Walkthrough/a.html': twine('Hints') }],
    ['TADS 3', { 'STORY.DAT': TADS }],
    ['ADRIFT', { 'a.blorb': blorb('A', ['ADRI', Buffer.from('x')]), 'runner.exe': 'MZ' }],
    ['ADRIFT', { 'a.zip': zipped({ 'a.taf': 'x' }) }],
    ['Quest', { 'a.quest': zipped({ 'game.aslx': '<asl>' }) }],
    ['Windows', { 'a.exe': 'MZ', 'LICENSES.html': SCRIPTED, 'resources/app/index.html': SCRIPTED }],
    ['macOS', { 'A.app/Contents/Info.plist': '<plist>' }],
    ['https://example.com/a', { 'a.html': '<html><p>Play it <a href="https://example.com/a">here</a>.' }],
    ['https://example.com/a', { 'index.html': '<script>location.href = "https://example.com/a"</script>' }],
    ['https://example.com/a', { 'a.url': '[InternetShortcut]\r\nURL=https://example.com/a\r\n' }],
    ['TADS', { 'a.t3': TADS, 'ann.txt': TRANSCRIPT }],
    ['Python', { 'game.py': '' }],
    ['source code for Inform 7', { 'story.ni': '', 'tools/count.py': '', 'ann.txt': TRANSCRIPT }],
    ['source code for Twine', { 'story.twee': ':: Start' }],
    ['no story file', { 'gamebook.pdf': pdf([[]]), 'walkthrough.html': SCRIPTED }],
  ])('that cannot be played is listed by its name: %s', async (cause, files) => {
    const { games, skipped, listed, unplayable } = await inComp(files);
    expect(Object.keys(games)).toEqual(['Entry 2']);
    expect(listed).toEqual([{ name: 'Night Train', reason: expect.stringContaining(cause) }]);
    expect([skipped, unplayable]).toEqual([listed, ['Night Train']]);
  });

  it('whose story file is cut short is not played by its page', async () => {
    const { games, listed } = await inComp({ 'a.z5': testBench().slice(0, 900), 'index.html': SCRIPTED });
    expect(Object.keys(games)).toEqual(['Entry 2']);
    expect(listed).toEqual([{ name: 'Night Train', reason: expect.stringContaining('truncated') }]);
  });

  it('in version 6 of Z-code is listed as that, once', async () => {
    const story = Buffer.from(testBench()).fill(6, 0, 1);
    const { listed } = await inComp({ 'a.z6': story, 'a.z5': '' });
    expect(listed).toEqual([{ name: 'Night Train', reason: expect.stringMatching(/version 6/i) }]);
  });

  it('tells of the format that it left out', async () => {
    const { remarks } = await inComp({ 'nt.z5': testBench(), 'nt.zblorb': zblorb('NT') });
    expect(remarks).toEqual([expect.stringMatching(/“nt.z5” was left out.*“nt.zblorb”/)]);
  });

  it('keeps no Blorb of sounds as a paper', async () => {
    expect((await inComp({ 'a.zblorb': zblorb('NT'), 'a.blb': blorb('') })).games.NT).toEqual(['zmachine']);
  });

  it('names a paper that is too large to keep, without reading it', async () => {
    const files = brought({ 'A/a.z5': testBench(), 'A/manual.pdf': '' });
    Object.defineProperty(files[1].file, 'size', { value: 65 * 2 ** 20 });
    const { added, skipped } = await takeIn(new MemoryLibrary().connect(), files);
    expect(added).toHaveLength(1);
    expect(skipped).toEqual([{ name: 'manual.pdf (with TEST BENCH)', reason: expect.stringContaining('64 MB') }]);
  });
});

it('games that lie side by side each get the papers that are named for them, and a page only what it names', async () => {
  const { games, cards, library, skipped } = await add(
    under('Mine/', {
      ...Object.fromEntries(['ant', 'bee', 'cat'].map((name) => [`${name}.zblorb`, zblorb(name)])),
      'dog.html': twine('dog', 'art/dog.png'),
      'art/dog.png': picture(1),
      'eel.t3': TADS,
      'ant-map.pdf': pdf([[]]),
      'Walkthroughs/Bee.txt': WALKTHROUGH,
      'cat.png': picture(2),
      'shopping.txt': 'Eggs',
    }),
  );
  expect(games).toMatchObject({
    ant: ['zmachine', 'ant-map.pdf'],
    bee: ['zmachine', 'Walkthroughs/Bee.txt'],
    cat: ['zmachine', 'cat.png'],
  });
  expect(Buffer.from(cards[2].cover.bytes)).toEqual(picture(2));
  expect(
    listZip(await library.readGame(cards[3].id))
      .map(({ path }) => path.split('/').at(-1))
      .slice(1)
      .sort(),
  ).toEqual(['dog.html', 'dog.png']);
  expect(skipped.map(({ name }) => name)).toEqual(['Mine/eel.t3', 'Mine/shopping.txt']);
});

it('a folder of adventures in text gives each, but a walkthrough among story files is none', async () => {
  const texts = { 'one.txt': '> You wake.\nDawn.', 'two.txt': '> You sleep.\nDusk.' };
  expect((await add(under('Mine/', texts))).games).toEqual({ One: ['freeform'], Two: ['freeform'] });
  const stories = Object.fromEntries(['A', 'B', 'C', 'D'].map((name) => [`${name}.zblorb`, zblorb(name)]));
  const { games } = await add(under('Mine/', { ...stories, 'one.txt': texts['one.txt'], 'hints.txt': TRANSCRIPT }));
  expect(Object.keys(games)).toEqual(['A', 'B', 'C', 'D', 'One']);
});

it('a Mac’s zip of zips has no litter to tell of, and names an entry in words', async () => {
  const litter = { 'Icon\r': '', '.DS_Store': '\0', '__MACOSX/._a.zblorb': '\0' };
  const ant = zipped({ 'a.zblorb': zblorb('Ant'), ...litter });
  const { games, skipped } = await add({
    'Comp.zip': zipped({ 'Ant.zip': ant, 'Night_Train.zip': zipped({ 'a.t3': TADS }), ...litter }),
  });
  expect(games).toEqual({ Ant: ['zmachine'] });
  expect(skipped.map(({ name }) => name)).toEqual(['Night Train']);
});

it('an old competition, with a folder for each system, gives each game', async () => {
  const { games, listed } = await add(
    under('comp05/', {
      'zcode/ant/ant.zblorb': zblorb('Ant'),
      'zcode/ant/ant.sol': WALKTHROUGH,
      'zcode/bee/bee.zblorb': zblorb('Bee'),
      'tads3/cat/cat.t3': TADS,
      'web/dog/index.html': SCRIPTED,
      'windows/eel/eel.exe': 'MZ',
    }),
  );
  expect(games).toEqual({ Ant: ['zmachine', 'ant.sol'], Bee: ['zmachine'], Dog: ['web'] });
  expect(listed.map(({ name }) => name)).toEqual(['cat', 'eel']);
});

it('any choice of entries, in any order, zipped or not, gives the games that each gives alone', async () => {
  const alone = [];
  for (let number = 0; number < 10; number++) alone.push(Object.keys((await add(entry(number))).games));
  const choice = fc.shuffledSubarray([...alone.keys()], { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(choice, fc.boolean(), fc.boolean(), async (numbers, eachZipped, allZipped) => {
    const own = (number) =>
      Object.entries(entry(number)).map(([path, content]) => [path.replace(/^Games\/.*?\//, ''), content]);
    const parts = numbers.map((number) => [`Entry ${number}`, Object.fromEntries(own(number))]);
    const files = Object.assign(
      {},
      ...parts.map(([name, each]) => (eachZipped ? { [`${name}.zip`]: zipped(each) } : under(`${name}/`, each))),
    );
    const { games, unplayable = [] } = await add(allZipped ? { 'Comp.zip': zipped(files) } : under('Comp/', files));
    expect(Object.keys(games)).toEqual(numbers.flatMap((number) => alone[number]).sort());
    expect(unplayable.toSorted()).toEqual(
      numbers.flatMap((number) => (alone[number].length ? [] : `Entry ${number}`)).sort(),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

describe('adding a folder', () => {
  const COMP = under('Comp/', competition(10));

  it('again changes nothing', async () => {
    const { memory, library, cards, games, listed } = await add(COMP);
    const stored = async () => [
      await library.readAnnotations(cards.map(({ id }) => id)),
      await Promise.all(cards.map(({ id }) => library.filesOf(id).store.get('unplayable', 'Comp'))),
      await Promise.all(cards.map(({ id }) => library.filesOf(id).store.get('papers', 'Cover/art.png'))),
    ];
    const before = structuredClone(await stored());
    expect(await add(COMP, memory)).toMatchObject({ cards, games, listed, papers: 0 });
    expect(await stored()).toEqual(before);
  });

  it('with a changed walkthrough keeps both, once', async () => {
    const withText = (text) => ({ 'A/a.z5': testBench(), 'A/hints.txt': text });
    const { memory } = await add(withText('Old'));
    await add(withText('New'), memory);
    await add(withText('New'), memory);
    const { cards, answers } = await add(withText('Old'), memory);
    const texts = await Promise.all(
      (await answers.list([cards[0].id])).map(async (paper) => (await answers.read(paper)).text),
    );
    expect(texts.sort()).toEqual(['New', 'Old']);
  });

  it('tells how far it has got, stops between entries, and can be carried on', async () => {
    const memory = new MemoryLibrary();
    const library = memory.connect();
    const seen = [];
    memory.beforeWrite = () => void seen.push(adding(library, adding(library, false).done === 2));
    expect(await takeIn(library, brought(COMP))).toMatchObject({ stopped: true, added: { length: 3 } });
    expect(seen).toContainEqual({ name: 'Entry 1', done: 1, total: 10 });
    expect(adding(library, false)).toBeUndefined();
    const { games, listed } = await add(COMP);
    expect((await contentsOf(library)).games['Entry 2']).toEqual(games['Entry 2']);
    memory.beforeWrite = () => {};
    expect(await add(COMP, memory)).toMatchObject({ games, listed });
  });

  it('to a full disk says so, and calls no entry unplayable for it', async () => {
    const memory = new MemoryLibrary();
    memory.beforeWrite = () => {
      if (memory.games.size > 0 && adding(library, false).name === 'Entry 1')
        throw new DOMException('', 'QuotaExceededError');
    };
    const library = memory.connect();
    const { skipped } = await takeIn(library, brought(under('Comp/', competition(3))));
    expect(skipped).toEqual([
      { name: expect.stringContaining('Entry 1.zblorb'), reason: expect.stringContaining('full') },
    ]);
    expect((await contentsOf(library)).listed).toEqual([]);
  });

  it('as a zip never reads the whole of it', async () => {
    const files = [0, 1, 2, 3].map((seed) => [`${seed}/a.zblorb`, zblorb(`${seed}`, noise(200_000, seed))]);
    const file = new Blob([zipped(Object.fromEntries(files), 0)]);
    const slice = file.slice.bind(file);
    let largest = 0;
    file.arrayBuffer = () => Promise.reject(new Error('Read whole'));
    file.slice = (from, to) => {
      largest = Math.max(largest, to - from);
      return slice(from, to);
    };
    expect((await takeIn(new MemoryLibrary().connect(), [{ path: 'a.zip', file }])).added).toHaveLength(4);
    expect(largest).toBeLessThan(file.size / 3);
  });
});

describe('papers', () => {
  const COMP = under('Comp/', { ...entry(0), ...entry(7) });
  const walkthroughIn = async ({ answers, cards }) => (await answers.list([cards[0].id]))[0];
  const send = async (from, to) => new Tab(to.library).import(await new Tab(from.library).backUp());

  it('go into a backup, with the place in a walkthrough and the entries that do not play', async () => {
    const here = await add(COMP);
    const paper = await walkthroughIn(here);
    await here.answers.uncover(paper, 2);
    const library = new MemoryLibrary().connect();
    await send(here, { library });
    const there = await contentsOf(library);
    expect(there).toMatchObject({
      games: here.games,
      listed: [{ name: 'Entry 7' }],
      cards: [{ cover: here.cards[0].cover }],
    });
    expect(await there.answers.read(paper)).toMatchObject({ text: WALKTHROUGH, uncovered: 2 });
  });

  it('merge without copies, to the further place unless the player has since gone back', async () => {
    const [a, b] = [await add(COMP), await add(COMP)];
    const paper = await walkthroughIn(a);
    const places = async () => [(await a.answers.read(paper)).uncovered, (await b.answers.read(paper)).uncovered];
    await a.answers.uncover(paper, 3);
    await b.answers.uncover(paper, 1);
    expect([(await send(a, b)).remarks, (await send(b, a)).remarks]).toEqual([[], []]);
    expect(await places()).toEqual([3, 3]);
    await b.answers.uncover(paper, 0);
    await send(a, b);
    await send(b, a);
    expect(await places()).toEqual([0, 0]);
    expect(await contentsOf(a.library)).toMatchObject({ games: b.games, listed: b.listed });
    expect((await send(a, b)).added).toMatchObject([{ outcome: 'unchanged' }]);
  });

  it('go into the bin with their game, come back with it, and are gone when it is', async () => {
    const here = await add(COMP);
    const [paper, { library, answers }] = [await walkthroughIn(here), here];
    await markDeleted(library, 'cards', paper.gameId, true);
    await markDeleted(library, 'cards', paper.gameId, false);
    expect((await answers.read(paper)).text).toBe(WALKTHROUGH);
    await deleteForGood(library, paper.gameId);
    await answers.uncover(paper, 1);
    await expect(answers.read(paper)).rejects.toThrow('has been deleted');
    expect(await library.filesOf(paper.gameId).list('uncovered')).toEqual([]);
  });

  it('of an older version open beside a newer one', async () => {
    const { library } = await add({ 'A/a.zblorb': zblorb('A'), 'A/hints.txt': 'Go.' });
    const tab = await new Tab(library).begin(zblorb('A', noise(4, 1)));
    expect(await tab.ask('papers', 'list', [])).toMatchObject([{ name: 'hints.txt', isWalkthrough: true }]);
  });
});

describe.each([
  ['a zip', (files) => onlyGameIn({ name: 'a.zip', bytes: zipped(files) }, '')],
  ['a folder on the command line', (files) => findGame(writeFolder(scratchFolder(), files))],
])('where one game is wanted, %s', (_, open) => {
  it.each([
    ['its site', informSite('A', zblorb('A'))],
    ['pages of hints', { 'A.DAT': zblorb('A'), 'index.html': SCRIPTED, 'help.html': twine('Help') }],
  ])('gives a story file, and not %s', async (_, files) => {
    expect(Buffer.from((await open(files)).file.bytes)).toEqual(zblorb('A'));
  });

  it('gives a page with its folder, and not its walkthrough', async () => {
    const files = { 'index.html': SCRIPTED, 'input.js': '', 'walkthrough.html': SCRIPTED };
    expect(await open(files).then(({ file }) => file.kind.id, String)).toMatch(/^web$|needs the page/);
  });
});
