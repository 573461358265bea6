/** Merging loses nothing and settles: three devices do anything, in any order, and meet by backups or a relay. */
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { annotationsIn, noteOver, versionOfStory } from '../../../testing/annotator.ts';
import { rewrite, storiesOf, storyIn } from '../../../testing/author.ts';
import { COURIERS } from '../../../testing/couriers.ts';
import { moveIn, narrator, SAMPLES } from '../../../testing/every-kind.ts';
import { MemoryLibrary } from '../../../testing/memory-library.ts';
import { fuzz } from '../../../testing/mutations.ts';
import { Tab } from '../../../testing/tab.ts';
import { KINDS } from '../../kinds.ts';
import { browserLibrary } from '../browser-library.ts';
import { joinCollection } from '../collections.ts';

const HOUR = 3_600_000;

/** What must be found in the end, and what must not, having been knowingly written over. */
class Ledger {
  kept = new Set();
  replaced = new Set();
  hasRemoved = false;
  #written = new Set();
  #repeated = new Set();

  write(thing, over) {
    if (over) this.remove(over);
    if (over && !this.#repeated.has(over)) this.replaced.add(over);
    // The same thing written twice may stand once and be replaced once.
    if (this.#written.has(thing)) this.#repeated.add(thing);
    this.#written.add(thing);
    this.kept.add(thing);
    this.replaced.delete(thing);
  }

  remove(thing) {
    this.kept.delete(thing);
  }
}

const saveAt = (label, path) => `save ${label.replace(/ \(\d+\)$/, '').toLowerCase()} ${path}`;
const fileWith = (bytes) => bytes && `file ${Buffer.from(bytes).toString('base64')}`;

async function saveCalled(tab, name) {
  const { moments } = await tab.timeline();
  const moment = moments.find(({ saves }) => saves.some((save) => save.toLowerCase() === name.toLowerCase()));
  return moment && saveAt(name, moment.path);
}

async function notebookOf(tab) {
  await tab.input({ type: 'panel', data: { type: 'notebook', open: true } });
  return tab.snapshot.view.panel.notebook;
}

async function noteMoves({ ledger }, tab) {
  const { here } = await tab.timeline();
  ledger.kept.add(`move ${here}`);
  return here;
}

/** Each is given the world, a device's tab, and a number to choose by. */
const ACTIONS = {
  async move(world, tab, pick) {
    const { turn } = tab;
    await tab.type(await moveIn(world.sample, tab.engine.current.playthrough, pick));
    const here = await noteMoves(world, tab);
    if (tab.turn > turn) world.latest = here;
  },
  async typo(world, tab, pick) {
    await tab.type(world.kind.id === 'freeform' || pick % 2 ? '/help' : 'help');
    await noteMoves(world, tab);
  },
  async travel(world, tab, pick) {
    await tab.type(['/undo', '/undo 2', '/redo', '/restore'][pick % 4]);
    if ((await tab.timeline()).moments.some(({ path }) => path === world.latest)) world.latest = undefined;
  },
  async save({ ledger }, tab, pick) {
    const name = ['here', 'Here', 'slot'][pick % 3];
    const over = await saveCalled(tab, name);
    await tab.type(`/save ${name}`);
    ledger.write(await saveCalled(tab, name), over);
  },
  /** Deleting is never merged, so an older backup may bring this save back, or one that it had replaced. */
  async removeSave({ ledger }, tab) {
    ledger.remove(await saveCalled(tab, 'slot'));
    ledger.hasRemoved = true;
    await tab.ask('removeSave', 'slot');
  },
  async write(world, tab, pick) {
    const { ledger, kind, sample } = world;
    const text = `words ${++world.count}.`;
    if (kind.id === 'freeform') {
      const name = pick % 2 ? 'essentials' : 'note';
      const over = (await notebookOf(tab)).fields[name];
      await tab.input({ type: 'panel', data: { type: 'field', name, text } });
      ledger.write(text, over.startsWith('words') && over);
    } else if (sample.savesFiles && pick % 2) {
      const read = async () => fileWith(await tab.ask('readFile', { use: 'save', name: 'slot' }));
      const over = await read();
      await tab.type('save', 'slot');
      ledger.write(await read(), over);
    } else if (kind.takesNotes) {
      await tab.type(`* ${text}`);
      ledger.write(text);
    }
  },
  async rename(world, tab) {
    const name = `name ${++world.count}.`;
    for (const over of await namesOf(tab)) world.ledger.write(name, over);
    await tab.ask('rename', world.id, name);
    world.ledger.write(name);
  },
  delete: ({ id, gameId }, tab, pick) =>
    tab.ask('markDeleted', ...(pick % 2 ? ['game', gameId] : ['playthrough', id]), true),
  bringBack: ({ id }, tab) => tab.ask('markDeleted', 'playthrough', id, false),
  backUp: async ({ backups, id }, tab, pick) => backups.push(await tab.backUp(pick % 2 ? id : undefined)),
  /** Most often the latest, but old ones too. */
  import: ({ backups }, tab, pick) => tab.import(backups.at(pick % 3 ? -1 : pick % backups.length)),
  meet: ({ tabs, courier }, tab, pick) => courier.visit(tabs.indexOf(tab), pick),
  reload: async ({ tabs, newTab, id }, tab) => {
    const index = tabs.indexOf(tab);
    tabs[index] = await newTab(index).open(id);
  },
};

async function namesOf(tab) {
  return (await tab.ask('shelf')).playthroughs.flatMap(({ name }) => (name ? name.split(' / ') : []));
}

/** All that the player can find from the screen. */
async function findAll({ kind }, tab) {
  const { moments, here } = await tab.timeline();
  const files = await tab.ask('files');
  const { fields, cards = [] } = kind.id === 'freeform' ? await notebookOf(tab) : {};
  const written = (await tab.ask('search', '* words', Infinity)).found.map(({ id }) => id);
  const { marks } = tab.engine.current.playthrough.progress;
  const things = [
    ...moments.flatMap(({ path, saves }) => [`move ${path}`, ...saves.map((name) => saveAt(name, path))]),
    ...(await Promise.all(files.map(async (file) => fileWith(await tab.ask('readFile', file))))),
    ...written.flatMap((id) => marks.notesAt(id).map(({ runs }) => runs[0].text.slice(2))),
    ...[fields?.essentials, fields?.note, ...cards.map(({ entry }) => entry)].filter(Boolean),
    ...(await namesOf(tab)),
  ];
  const labelled = await Promise.all(files.map(async (file) => [file, fileWith(await tab.ask('readFile', file))]));
  const { games, playthroughs } = await tab.ask('shelf');
  const rows = playthroughs.map(({ id, turn, room, name, deletedAt }) => ({ id, turn, room, name, deletedAt }));
  return { things: things.sort(), here, saves: await tab.ask('saves'), labelled, fields, games, rows };
}

const WEIGHTS = { move: 7, save: 3, write: 4, backUp: 2, import: 2, meet: 9, travel: 2, typo: 2 };
const step = fc.record({
  device: fc.nat(2),
  action: fc.oneof(
    ...Object.keys(ACTIONS).map((name) => ({ arbitrary: fc.constant(name), weight: WEIGHTS[name] ?? 1 })),
  ),
  pick: fc.nat(1000),
});
const story = fc.record({
  steps: fc.array(step, { minLength: 20, maxLength: 50 }),
  order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  clocks: fc.constantFrom([0, 0, 0], [0, 0, 0], [0, -HOUR, HOUR]),
});

let databases = 0;
afterEach(() => vi.useRealTimers());

it.each(COURIERS.flatMap(([way, newCourier]) => KINDS.map((kind) => [kind.id, way, kind, newCourier])))(
  'three devices lose nothing of a %s game %s, and come to agree',
  async (_id, _way, kind, newCourier) => {
    const model = await narrator();
    vi.useFakeTimers({ toFake: ['Date'] });
    await fuzz(story, 6, async ({ steps, order, clocks }) => {
      const [memories, database] = [[new MemoryLibrary(), new MemoryLibrary()], `device ${++databases}`];
      const connect = (index) => memories[index]?.connect() ?? browserLibrary(database);
      const newTab = (index) => new Tab(connect(index), model);
      const tabs = [0, 1, 2].map(newTab);
      const courier = newCourier(tabs, connect);
      let now = Date.UTC(2026, 0, 1);
      const on = (device) => {
        now += 1000;
        vi.setSystemTime(now + clocks[device]);
        return tabs[device];
      };
      const { id } = (await on(0).begin(SAMPLES[kind.id].bytes)).snapshot;
      const backups = [await tabs[0].backUp()];
      await courier.begin();
      for (const tab of tabs.slice(1)) await tab.open(id);
      const [{ gameId }] = (await tabs[0].ask('shelf')).playthroughs;
      const world = {
        kind,
        sample: SAMPLES[kind.id],
        tabs,
        newTab,
        id,
        gameId,
        backups,
        courier,
        ledger: new Ledger(),
        count: 0,
      };

      for (const { device, action, pick } of steps) await ACTIONS[action](world, on(device), pick);

      for (const device of order) await ACTIONS.bringBack(world, on(device));
      const last = await Promise.all(tabs.map((tab) => tab.backUp()));
      await courier.finish(order, on);
      const found = [];
      for (const tab of tabs) found.push(await findAll(world, tab));
      const [{ things, here }] = found;
      const { hasRemoved } = world.ledger;
      expect(
        [...world.ledger.kept].filter((thing) => !things.includes(thing)),
        'lost',
      ).toEqual([]);
      expect(
        [...world.ledger.replaced].filter(
          (thing) => things.includes(thing) && !(hasRemoved && thing.startsWith('save slot')),
        ),
        'come back',
      ).toEqual([]);
      expect(found.slice(1)).toEqual([found[0], found[0]]);
      if (world.latest && clocks.every((offset) => offset === 0)) expect(here).toContain(world.latest);

      const tab = on(order[0]);
      await tab.input({ type: 'refresh' });
      const { revision } = tab.snapshot;
      // A backup brings back a save whose deletion has since come from another device.
      for (const backup of hasRemoved ? (courier.carriesDeletions ? [] : last) : [...backups, ...last])
        expect((await tab.import(backup)).remarks).toEqual([]);
      expect(tab.snapshot.revision).toBe(revision);
      expect(await findAll(world, tab)).toEqual(found[0]);

      const { moments } = await tab.timeline();
      for (const { pick } of steps.slice(0, 8)) {
        await tab.input({ type: 'jump', moment: moments[pick % moments.length].id });
        expect((await tab.timeline()).moments, 'reached from anywhere').toHaveLength(moments.length);
      }
    });
  },
);

const PATHS = ['story.yaml', 'attic.yaml', 'attic.yaml (2)'];
const wordsIn = (content) => String(content ?? '').match(/words \d+\./g) ?? [];

const WRITING = {
  async add(world, tab, pick) {
    const words = `words ${++world.count}.`;
    await rewrite(tab, world.id, PATHS[pick % 3], (text) => `${text}# ${words}\n`);
    world.ledger.write(words);
  },
  async cut({ id, ledger }, tab, pick) {
    await rewrite(tab, id, PATHS[pick % 3], (text) => {
      for (const words of wordsIn(text)) ledger.remove(words);
      return pick % 3 && pick % 2 ? undefined : text.replace(/^# words.*\n/gm, '');
    });
  },
  async retitle(world, tab) {
    await rewrite(tab, world.id, PATHS[0], (text) => text.replace(/^title: .*/m, `title: Title ${++world.count}`));
    await storiesOf(tab).describe(world.id);
  },
  async nameVersion(world, tab) {
    const name = `words ${++world.count}.`;
    await storiesOf(tab).keepVersion(world.id, 'Kept by you', name);
    world.ledger.write(name);
  },
  async settle({ id, ledger }, tab, pick) {
    const {
      files,
      clashes: [clash],
    } = await storyIn(tab, id);
    if (!clash) return;
    for (const words of wordsIn([clash.content, files[clash.path], ''][pick % 3])) ledger.remove(words);
    await storiesOf(tab).settle(
      id,
      clash,
      ['mine', 'theirs', { text: `${files[clash.path]}\n${clash.content}` }][pick % 3],
    );
  },
  delete: ({ id }, tab) => tab.ask('markDeleted', 'game', id, true),
  backUp: async ({ backups }, tab) => backups.push(await tab.backUp()),
  import: ACTIONS.import,
  meet: ACTIONS.meet,
  reload: async ({ tabs, newTab }, tab) => tabs.splice(tabs.indexOf(tab), 1, newTab(tabs.indexOf(tab))),
};

const writing = fc.record({
  steps: fc.array(
    fc.record({
      device: fc.nat(2),
      action: fc.constantFrom('add', 'add', 'add', 'meet', 'meet', 'meet', 'meet', ...Object.keys(WRITING)),
      pick: fc.nat(1000),
    }),
    { minLength: 20, maxLength: 50 },
  ),
  order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  clocks: fc.constantFrom([0, 0, 0], [0, -HOUR, HOUR]),
});

it.each(COURIERS)(
  'three devices lose nothing of a story that they write %s, and come to agree',
  async (_way, newCourier) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    await fuzz(writing, 15, async ({ steps, order, clocks }) => {
      const [memories, database] = [[new MemoryLibrary(), new MemoryLibrary()], `device ${++databases}`];
      const connect = (index) => memories[index]?.connect() ?? browserLibrary(database);
      const newTab = (index) => new Tab(connect(index));
      const tabs = [0, 1, 2].map(newTab);
      const courier = newCourier(tabs, connect);
      let now = Date.UTC(2026, 0, 1);
      const on = (device) => {
        now += 20_000;
        vi.setSystemTime(now + clocks[device]);
        return tabs[device];
      };
      const id = await storiesOf(on(0)).create({ type: 'template', kind: 'world' });
      const backups = [await tabs[0].backUp()];
      await courier.begin();
      const world = { id, tabs, newTab, backups, courier, ledger: new Ledger(), count: 0 };
      const findStory = async (tab) => ({
        ...(await storyIn(tab, id)),
        versions: await storiesOf(tab).versions(id),
        games: (await tab.ask('shelf')).games,
      });

      for (const { device, action, pick } of steps) await WRITING[action](world, on(device), pick);

      for (const tab of tabs) await tab.ask('markDeleted', 'game', id, false);
      const last = await Promise.all(tabs.map((tab) => tab.backUp()));
      await courier.finish(order, on);
      const [found, ...others] = await Promise.all(tabs.map(findStory));
      const { files, clashes, versions } = found;
      const things = wordsIn([
        Object.values(files),
        clashes.map(({ content }) => content),
        versions.map(({ name }) => name),
      ]);
      expect(
        [...world.ledger.kept].filter((words) => !things.includes(words)),
        'lost',
      ).toEqual([]);
      expect(others).toEqual([found, found]);
      expect(new Set(clashes.map(({ path, content }) => path + content)).size).toBe(clashes.length);

      // What is written now descends from all of that, so it wins, though its clock is a day behind.
      now -= 24 * HOUR;
      const tab = on(order[0]);
      for (const clash of clashes) await storiesOf(tab).settle(id, clash, 'mine');
      await rewrite(tab, id, PATHS[0], () => 'title: The Last\nrooms: {hall: {description: Bare.}}\n');
      await storiesOf(tab).describe(id);
      const settled = await findStory(tab);
      expect(settled).toMatchObject({ clashes: [], games: [{ title: 'The Last' }] });
      await on(order[1]).import(await tab.backUp());
      for (const backup of [...backups, ...last]) expect((await tab.import(backup)).remarks).toEqual([]);
      for (const each of [tab, tabs[order[1]]])
        expect({ ...(await findStory(each)), versions }).toEqual({ ...settled, versions });
    });
  },
);

const VERSIONS = [1, 2, 3].map((number) => versionOfStory('The Cellar', number));
const namesIn = ({ collections }) => collections.map(({ name }) => name);

/** Each is also given the game's annotations as that device shows them. */
const ANNOTATING = {
  async note(world, tab, _pick, seen) {
    const text = `words ${++world.count}.`;
    await tab.ask('annotate', [{ gameIds: seen.gameIds, note: noteOver(seen, text) }]);
    for (const over of [undefined, ...seen.notes]) world.ledger.write(text, over);
  },
  async rename(world, tab, _pick, { gameIds, titles }) {
    const title = `name ${++world.count}.`;
    await tab.ask('annotate', [{ gameIds, title }]);
    for (const over of [undefined, ...titles]) world.ledger.write(title, over);
  },
  async rate({ ledger }, tab, pick, { gameIds, ratings }) {
    const rating = (pick % 10) + 1;
    await tab.ask('annotate', [{ gameIds, rating }]);
    for (const over of [undefined, ...ratings]) ledger.write(rating, over);
  },
  mark: (_world, tab, pick, { gameIds }) =>
    tab.ask('annotate', [{ gameIds, status: ['finished', 'playing', null][pick % 3], place: pick / 1001 }]),
  /** A sitting goes on growing after it has been backed up. */
  async play({ sittings, tabs }, tab, pick, { gameIds }) {
    const id = `${tabs.indexOf(tab)} ${pick % 2}`;
    sittings[id] = (sittings[id] ?? 0) + 1000 * pick;
    await tab.ask('annotate', [{ gameIds, sitting: { id, ms: sittings[id] } }]);
  },
  async collect(world, tab, pick, seen) {
    const [join, leave] = [`collection ${++world.count}.`, pick % 3 ? namesIn(seen).at(-(pick % 2)) : undefined];
    await tab.ask('annotate', [{ gameIds: seen.gameIds, collection: { join, leave } }]);
    world.ledger.write(join, leave);
  },
  async addVersion(_world, tab, pick) {
    const { added } = await tab.ask('takeIn', [{ path: 'cellar.yaml', file: new Blob([VERSIONS[pick % 3]]) }]);
    await joinCollection(tab.engine.library, added[0].gameId, 'Competition');
  },
  async deleteVersion(_world, tab, pick, { gameIds }) {
    if (gameIds.length < 2) return;
    await tab.ask('markDeleted', 'game', gameIds[pick % gameIds.length], true);
    if (pick % 2) await tab.ask('emptyBin');
  },
  backUp: WRITING.backUp,
  import: ACTIONS.import,
  meet: ACTIONS.meet,
  reload: WRITING.reload,
};

const annotating = fc.record({
  steps: fc.array(
    fc.record({
      device: fc.nat(2),
      action: fc.constantFrom('note', 'play', 'meet', 'meet', 'meet', 'meet', ...Object.keys(ANNOTATING)),
      pick: fc.nat(1000),
    }),
    { minLength: 20, maxLength: 50 },
  ),
  order: fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
  clocks: fc.constantFrom([0, 0, 0], [0, -HOUR, HOUR]),
});

it.each(COURIERS)(
  'three devices lose nothing that is said of a game and its versions %s, count its time once, and agree',
  async (_way, newCourier) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    await fuzz(annotating, 15, async ({ steps, order, clocks }) => {
      const [memories, database] = [[new MemoryLibrary(), new MemoryLibrary()], `device ${++databases}`];
      const connect = (index) => memories[index]?.connect() ?? browserLibrary(database);
      const newTab = (index) => new Tab(connect(index));
      const tabs = [0, 1, 2].map(newTab);
      const courier = newCourier(tabs, connect);
      let now = Date.UTC(2026, 0, 1);
      const on = (device) => {
        now += 1000;
        vi.setSystemTime(now + clocks[device]);
        return tabs[device];
      };
      const world = { tabs, newTab, courier, backups: [], ledger: new Ledger(), count: 0, sittings: {} };
      for (const device of order) await ANNOTATING.addVersion(world, on(device), clocks[device] ? device : 0);
      await ANNOTATING.backUp(world, tabs[0]);
      if (courier.carriesDeletions) await courier.begin();
      const find = async (tab) => {
        const found = await annotationsIn(tab);
        return { ...found, gameIds: found.gameIds.toSorted() };
      };

      for (const { device, action, pick } of steps)
        await ANNOTATING[action](world, on(device), pick, await find(tabs[device]));

      const last = await Promise.all(tabs.map((tab) => tab.backUp()));
      await courier.finish(order, on);
      const [found, ...others] = await Promise.all(tabs.map(find));
      const things = [...found.notes, ...found.titles, ...found.ratings, ...namesIn(found)];
      const { kept, replaced } = world.ledger;
      expect(
        [...kept].filter((thing) => !things.includes(thing)),
        'lost',
      ).toEqual([]);
      expect(
        [...replaced].filter((thing) => typeof thing === 'string' && things.includes(thing)),
        'come back',
      ).toEqual([]);
      expect(found.playedMs).toBe(Object.values(world.sittings).reduce((sum, ms) => sum + ms, 0));
      expect(others).toEqual([found, found]);

      // An old backup may bring back a version that was deleted, and nothing else.
      const tab = on(order[0]);
      for (const backup of [...world.backups, ...last]) await tab.import(backup);
      expect({ ...(await find(tab)), gameIds: found.gameIds }).toEqual(found);
    });
  },
);
