import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findGame } from '../../cli/game-argument.ts';
import { scratchFolder } from '../../testing/command-line.ts';
import { startServer, zipOf } from '../../testing/freeform/player.ts';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { testBench } from '../../testing/reader.ts';
import { gathered, LODGE, writeFolder } from '../../testing/story-folder.ts';
import { digestOf } from './digest.ts';
import { fetchGame } from './fetch-game.ts';
import { takeIn } from './intake.ts';
import { readShelf } from './shelf.ts';

const HALL = 'title: The Hall\nrooms:\n  hall: {}\n';
const PAPERS = {
  '.DS_Store': 'x',
  'walkthrough.txt': '> wait',
  'adventure.txt': 'Notes.',
  'art/old.png': LODGE['art/view.png'],
};

const under = (top, files) => Object.fromEntries(Object.entries(files).map(([path, content]) => [top + path, content]));
const onDisk = (files) => writeFolder(scratchFolder(), files);
const idOf = async (path) => (await findGame(path)).file.id();

async function add(files) {
  const library = new MemoryLibrary().connect();
  const brought = Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
  return { ...(await takeIn(library, brought)), cards: (await readShelf(library)).games };
}

async function added(files) {
  const { added, skipped } = await add(files);
  expect({ skipped, games: added.length }).toEqual({ skipped: [], games: 1 });
  return added[0].gameId;
}

async function atAddress(files, address) {
  const server = await startServer();
  for (const [path, content] of Object.entries(files)) server.files.set(`/${path}`, content);
  return (await fetchGame({ type: 'address', address }, {}, { base: server.url, onProgress() {} })).file.id();
}

describe('a story in several files is the same game', () => {
  const macZip = () => zipOf({ ...under('Lodge/', { ...PAPERS, ...LODGE }), '__MACOSX/Lodge/._story.yaml': 'x' });
  it.each([
    ['as a folder', () => added(under('Lodge/', { ...LODGE, ...PAPERS }))],
    ['as a Mac’s zip', () => added({ 'lodge.zip': macZip() })],
    ['as the file that the library keeps', async () => added({ 'game.bin': await gathered(LODGE) })],
    ['as a zip at an address', () => atAddress({ 'lodge.zip': macZip() }, '/lodge.zip')],
    ['as a folder on a site', () => atAddress(under('games/lodge/', LODGE), 'games/lodge/story.yaml')],
    ['as a folder on the command line', () => idOf(onDisk({ ...PAPERS, ...LODGE }))],
    ['as a zip on the command line', () => idOf(join(onDisk({ 'a.zip': macZip() }), 'a.zip'))],
    ['by its main file on the command line', () => idOf(join(onDisk({ ...LODGE, 'other.yaml': HALL }), 'story.yaml'))],
  ])('%s', async (_, open) => {
    expect(await open()).toBe(await digestOf(await gathered(LODGE)));
  });
});

it('its card has its cover, blurb, author and IFID', async () => {
  expect((await add(LODGE)).cards).toMatchObject([
    {
      title: 'The Lodge',
      author: 'A Tester',
      blurb: 'One night at a mountain lodge.',
      ifid: '0F8E2A1C-5B7D-4C3E-9A60-1D2E3F4A5B6C',
      cover: { type: 'image/png', bytes: new Uint8Array(LODGE['art/cover.png']) },
    },
  ]);
});

describe.each([
  ['a zip', (files) => add({ 'games.zip': zipOf(files) })],
  ['a folder', add],
])('%s', (_, bring) => {
  const titlesOf = async (files) => (await bring(files)).added.map(({ title }) => title);

  it('keeps a story of one file as that file, beside one of several and a story file', async () => {
    const { added } = await bring({ ...LODGE, 'hall.yaml': HALL, 'bench.z5': testBench() });
    expect(added).toHaveLength(3);
    expect(added).toContainEqual({ title: 'The Hall', gameId: await digestOf(Buffer.from(HALL)) });
  });

  it('gives two stories that share a file', async () => {
    const files = {
      'a.yaml': 'title: A\ninclude: z.yaml',
      'b.yaml': 'title: B\ninclude: z.yaml',
      'z.yaml': 'rooms: { hall: }',
    };
    expect(await titlesOf(files)).toEqual(['A', 'B']);
  });

  it('makes no scenario of a story whose file is named like one', async () => {
    const { cards } = await bring({
      'main.yaml': `${HALL}include: scenario.yaml`,
      'scenario.yaml': 'things: { cup: }',
    });
    expect(cards).toMatchObject([{ kind: 'world', title: 'The Hall' }]);
  });

  it('makes no story of another program’s settings beside a scenario', async () => {
    const { cards } = await bring({ 'kit/library.js': 'let z;', 'kit/_config.yml': 'title: Kit\ninclude: [_pages]' });
    expect(cards).toMatchObject([{ kind: 'freeform' }]);
  });

  it('lists each mistake of a story once, and tries none of its files alone', async () => {
    const { skipped } = await bring({ ...LODGE, 'people/ann.yaml': 'things:\n  ann: { nmae: Ann, in: prch }' });
    const details = [/^people\/ann.yaml, line 2, column 10/, /“porch”/].map((text) => expect.stringMatching(text));
    expect(skipped).toMatchObject([{ name: 'story.yaml', details }]);
  });
});

describe('on disk, a symbolic link', () => {
  const linked = (name, target) => {
    const files = { 'in/story.yaml': `${HALL}include: parts/more.yaml`, 'in/own/more.yaml': '', 'out/more.yaml': '' };
    const folder = onDisk({ ...files, ...(name !== 'parts' && { 'in/parts/other.txt': '' }) });
    symlinkSync(join(folder, target), join(folder, 'in', name));
    return join(folder, 'in');
  };
  const open = async (path) => (await findGame(path)).file.open({ seed: 1, options: {} });

  it.each([
    ['parts', 'out'],
    ['parts/more.yaml', 'out/more.yaml'],
  ])('at %s may not lead out of the story', async (name, target) => {
    await expect(open(linked(name, target))).rejects.toThrow('leads out of the story’s folder');
    await expect(open(join(linked(name, target), 'story.yaml'))).rejects.toThrow('leads out of the story’s folder');
  });

  it('may lead elsewhere in it', async () => {
    expect((await open(linked('parts', 'in/own'))).title).toBe('The Hall');
  });
});
