/** Nothing typed is lost or doubled: two tabs type, and are killed at any point of a save, while the disk fills. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { storiesOf, storyIn } from '../../testing/author.ts';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { fuzz } from '../../testing/mutations.ts';
import { Tab } from '../../testing/tab.ts';
import { WorkingCopy } from './working-copy.ts';

const MAIN = 'story.yaml';
const LINES = Array.from({ length: 6 }, (_, line) => `line ${line}\n`).join('');
const source = { kind: 'world', main: MAIN, files: { [MAIN]: LINES, 'notes.txt': LINES } };

/** A page whose saves reach the library, and come back, only when they are let. */
class Page {
  held;
  isHolding = false;

  constructor(library, id) {
    const stories = storiesOf(new Tab(library.connect()));
    this.copy = new WorkingCopy(id, (saving) => {
      if (!this.isHolding) return stories.save(id, saving);
      return new Promise((resolve) => {
        let answer: Promise<unknown>;
        this.held = { arrive: () => (answer ??= stories.save(id, saving)), resolve };
      });
    });
  }

  async beginSave() {
    if (this.held) return;
    this.isHolding = true;
    this.saving = this.copy.sync();
    await Promise.resolve();
    this.isHolding = false;
  }

  async endSave() {
    this.held?.resolve(await this.held.arrive());
    this.held = undefined;
    await this.saving;
  }

  async sync() {
    await this.endSave();
    return this.copy.sync();
  }
}

/** Each keystroke is a letter that no other is. */
const lettersIn = (texts) => [...texts].join().match(/\p{Script=Han}/gu) ?? [];

const ACTIONS = {
  type(world, { copy }, pick) {
    const path = pick % 4 ? MAIN : 'notes.txt';
    const text = copy.contents.get(path);
    const letter = String.fromCharCode(0x4e00 + world.count++);
    const at = pick % 3 ? text.length : pick % text.length;
    copy.write([[path, text.slice(0, at) + letter + text.slice(at)]]);
    world.typed.add(letter);
  },
  rubOut(world, { copy }, pick) {
    const text = copy.contents.get(MAIN);
    const letters = lettersIn([text]);
    const letter = letters[pick % letters.length];
    if (!letter) return;
    copy.write([[MAIN, text.replace(letter, '')]]);
    world.typed.delete(letter);
  },
  beginSave: (_, page) => page.beginSave(),
  arrive: (_, page) => page.held?.arrive(),
  endSave: (_, page) => page.endSave(),
  sync: (_, page) => page.sync(),
  fillOrEmpty(world) {
    world.isFull = !world.isFull;
  },
  async kill(world, page) {
    const next = new Page(world.library, world.id);
    await next.sync();
    world.pages[world.pages.indexOf(page)] = next;
    if (world.pages.length === 1) expect(next.copy.contents, 'as it was left').toEqual(page.copy.contents);
  },
};

const step = fc.record({
  page: fc.nat(1),
  action: fc.constantFrom('type', 'type', 'type', 'type', ...Object.keys(ACTIONS)),
  pick: fc.nat(1000),
});

async function begin(count) {
  localStorage.clear();
  const library = new MemoryLibrary();
  const tab = new Tab(library.connect());
  const id = await storiesOf(tab).create({ type: 'source', source });
  const world = {
    library,
    tab,
    id,
    pages: Array.from({ length: count }, () => new Page(library, id)),
    typed: new Set(),
    count: 0,
  };
  library.beforeWrite = () => {
    if (world.isFull) throw new DOMException('', 'QuotaExceededError');
  };
  for (const page of world.pages) await page.sync();
  return world;
}

it.each([1, 2])('%i tabs lose and double no keystroke', async (count) => {
  await fuzz(fc.array(step, { minLength: 20, maxLength: 70 }), 30, async (steps) => {
    const world = await begin(count);
    for (const { page, action, pick } of steps) await ACTIONS[action](world, world.pages[page % count], pick);

    world.isFull = false;
    for (const page of [...world.pages, ...world.pages]) expect(await page.sync()).toBe(true);
    // Anything that a killed tab left is taken in by the next to open.
    const last = new Page(world.library, world.id);
    for (const page of [last, ...world.pages]) await page.sync();
    const { files, clashes } = await storyIn(world.tab, world.id);
    const texts = [...Object.values(files), ...clashes.map(({ content }) => content)];
    expect(
      [...world.typed].filter((letter) => !lettersIn(texts).includes(letter)),
      'lost',
    ).toEqual([]);
    for (const text of texts) expect(lettersIn([text]), 'doubled').toEqual([...new Set(lettersIn([text]))]);
    for (const { copy } of world.pages) expect([copy.isStored, copy.contents]).toEqual([true, last.copy.contents]);
    if (count === 1) expect([clashes, lettersIn(texts).length]).toEqual([[], world.typed.size]);
  });
});

it('merges what two tabs type at once, and keeps both where they rewrite the same word', async () => {
  const { tab, id, pages } = await begin(2);
  const atOnce = async (...changes) => {
    pages.forEach(({ copy }, index) => void copy.write([[MAIN, copy.contents.get(MAIN).replace(...changes[index])]]));
    for (const page of [...pages, ...pages]) await page.sync();
    return storyIn(tab, id);
  };
  const merged = LINES.replace('0', 'first').replace('5', 'last');
  expect(await atOnce(['0', 'first'], ['5', 'last'])).toMatchObject({ files: { [MAIN]: merged }, clashes: [] });
  expect(await atOnce(['3', 'one'], ['3', 'two'])).toMatchObject({
    files: { [MAIN]: merged.replace('3', 'two') },
    clashes: [{ content: merged.replace('3', 'one') }],
  });
});

it('says why a full disk has not stored it, and a renamed picture is not lost with the tab', async () => {
  const world = await begin(1);
  const [page] = world.pages;
  const picture = Uint8Array.of(0, 1, 2);
  page.copy.write([['a.png', picture]]);
  await page.sync();
  world.isFull = true;
  page.copy.write([
    ['a.png', undefined],
    ['b.png', picture],
  ]);
  expect([await page.sync(), page.copy.trouble, page.copy.isAtRisk]).toEqual([
    false,
    expect.stringContaining('storage is full'),
    true,
  ]);
  const next = new Page(world.library, world.id);
  await next.sync();
  expect(next.copy.contents.get('a.png')).toEqual(picture);
});

it('keeps keystrokes in a file too long for the journal to copy, even if another tab has written since', async () => {
  const {
    library,
    tab,
    id,
    pages: [one, other],
  } = await begin(2);
  const long = 'word\n'.repeat(100_000);
  one.copy.write([[MAIN, long]]);
  await one.sync();
  one.copy.write([[MAIN, `${long}one`]]);
  await new Page(library, id).sync();
  await other.sync();
  expect(other.copy.contents.get(MAIN) === `${long}one`).toBe(true);

  one.copy.write([[MAIN, `${long}one more`]]);
  other.copy.write([[MAIN, `other\n${long}one`]]);
  await other.sync();
  await new Page(library, id).sync();
  const { files, clashes } = await storyIn(tab, id);
  expect([files[MAIN].includes(' more'), clashes[0].content.startsWith('other')]).toEqual([true, true]);
});

it('puts back a story that was deleted for good, but only if it is written in', async () => {
  const {
    tab,
    id,
    pages: [page],
  } = await begin(1);
  await tab.ask('deleteForGood', id);
  await page.sync();
  expect([page.copy.isGone, (await tab.ask('shelf')).games]).toEqual([true, []]);
  page.copy.write([[MAIN, 'more']]);
  await page.sync();
  expect((await storyIn(tab, id)).files).toEqual({ ...source.files, [MAIN]: 'more' });
});
