import { afterEach, describe, expect, it, vi } from 'vitest';
import { annotationsIn, noteOver } from '../../testing/annotator.ts';
import { rewrite, storiesOf, storyIn } from '../../testing/author.ts';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { testBench } from '../../testing/reader.ts';
import { inTurn, paired, SyncedDevice } from '../../testing/synced-device.ts';
import { add, idOf, playing, storyOfSize, turnOn } from '../../testing/synced-play.ts';
import { Tab } from '../../testing/tab.ts';
import { keepPapers } from '../library/papers/keep.ts';
import { RelayFault } from '../relay/relay.ts';
import { TakenOver } from './ledger.ts';
import { LARGE } from './parcels.ts';

afterEach(() => vi.useRealTimers());

const bytesOf = (text) => new TextEncoder().encode(text);
const binOf = async ({ tab }) => {
  const { games, playthroughs } = await tab.ask('shelf');
  return [games, playthroughs].map((rows) => rows.filter(({ deletedAt }) => deletedAt).length);
};

describe('pairing', () => {
  it('merges the two libraries, and each device lists the other', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = [new SyncedDevice('Laptop', relay), new SyncedDevice('Phone', relay)];
    await add(laptop, 'Attic');
    await add(phone, 'Cellar');
    await phone.pair(await laptop.pair());
    await laptop.exchange();
    for (const device of [laptop, phone]) {
      expect(await device.titles()).toEqual(['Attic', 'Cellar']);
      expect(device.status).toMatchObject({ state: 'on', toSend: [], toFetch: [], syncedAt: expect.any(Number) });
      expect(device.status.devices.map(({ name }) => name).sort()).toEqual(['Laptop', 'Phone']);
    }
  });

  it('refuses a link that is cut short, or is this device’s own, before anything is asked of the player', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = [
      await new SyncedDevice('laptop', relay).pair(),
      await new SyncedDevice('phone', relay).start(),
    ];
    const { link } = laptop.status;
    expect(() => phone.sync.checkLink(link)).not.toThrow();
    expect(() => phone.sync.checkLink(link.slice(0, -5))).toThrow('not whole');
    expect(() => laptop.sync.checkLink(link)).toThrow('already');
  });

  it('asks nothing of any relay until then', async () => {
    const relay = Object.assign(new MemoryRelay(), { fault: new RelayFault('down') });
    const laptop = await new SyncedDevice('laptop', relay).start();
    await laptop.exchange(true);
    await expect(laptop.sync.begin({ address: '' }, 'laptop')).rejects.toThrow('The relay is not answering.');
    expect(laptop.status.state).toBe('off');
  });

  it('is kept by one tab at a time, the last to take it', async () => {
    const { laptop } = await playing();
    const first = laptop.sync;
    await laptop.start();
    await expect(first.round()).rejects.toThrow(TakenOver);
    expect((await laptop.exchange()).status.trouble).toBeUndefined();
  });
});

describe('what flows', () => {
  it('is play, saves, notes, a story’s files, names and ratings, while the first device is off', async () => {
    const { laptop, phone, id, gameId } = await playing();
    await laptop.tab.type('/save here', '* the lamp flickers', 'save', 'slot', 'count');
    await laptop.tab.ask('rename', id, 'Second try');
    const note = noteOver(await annotationsIn(laptop.tab), 'Lovely.');
    await laptop.tab.ask('annotate', [{ gameIds: [gameId], rating: 8, note }]);
    await inTurn(laptop, phone);
    await phone.tab.open(id);
    expect(await phone.tab.transcript()).toBe(await laptop.tab.transcript());
    expect([await phone.tab.saves(), await phone.tab.ask('files')]).toEqual([
      ['here'],
      [{ use: 'save', name: 'slot' }],
    ]);
    expect([(await phone.tab.ask('shelf')).playthroughs[0].name, phone.tab.snapshot.history.at(-1)]).toEqual([
      'Second try',
      'count',
    ]);
    expect(await annotationsIn(phone.tab)).toMatchObject({ ratings: [8], notes: ['Lovely.'] });
  });

  it('is a story being written, however long, and is not listed before its source has come', async () => {
    const [laptop, phone] = await paired(new MemoryRelay(), 'laptop', 'phone');
    const id = await storiesOf(laptop.tab).create({ type: 'template', kind: 'world' });
    await rewrite(laptop.tab, id, 'story.yaml', () => storyOfSize('Long', 900_000));
    await laptop.exchange();
    await phone.sync.round();
    expect(await phone.titles()).toEqual([]);
    await phone.exchange();
    expect(await storyIn(phone.tab, id)).toEqual(await storyIn(laptop.tab, id));
  });

  it('is a small entry for each move, however often the story has been opened', async () => {
    const { relay, laptop, phone, id } = await playing();
    for (let opening = 0; opening < 110; opening++) await (await laptop.tab.open(id)).type('count');
    await inTurn(laptop, phone);
    await laptop.tab.type('count');
    const { appended } = relay.traffic;
    await inTurn(laptop, phone, laptop);
    expect(relay.traffic.appended - appended).toBeLessThan(1000);
    const stampOn = async ({ tab }) => (await tab.open(id)).engine.current.playthrough.progress.latest.stamp;
    expect(await stampOn(phone)).toMatchObject(await stampOn(laptop));
  });

  it('is not cut off by a damaged moment, and saves that are damaged or lost are mended, and not taken for deleted', async () => {
    const relay = new MemoryRelay();
    const library = new MemoryLibrary();
    const laptop = new SyncedDevice('laptop', relay, library);
    const { id } = (await laptop.tab.begin(testBench())).snapshot;
    await laptop.tab.type(...Array(40).fill('count'), '/save end');
    library.stored.get(id).moments.set(5, { damaged: true });
    const phone = await new SyncedDevice('phone', relay).pair(await laptop.pair());
    expect(await turnOn(phone, id)).toBe(40);

    for (const damage of [{ damaged: true }, undefined]) {
      library.stored.get(id).marks = damage;
      await laptop.exchange(true);
      await inTurn(laptop, phone);
      for (const { tab } of [phone, laptop]) expect(await (await tab.open(id)).saves()).toEqual(['end']);
    }
  });
});

describe('the open story', () => {
  it('stays where it is, and offers the place that another device has reached', async () => {
    const { relay, laptop, phone, id } = await playing();
    await phone.tab.open(id);
    phone.sync.setOpen([id]);
    await laptop.tab.type('count', 'count', '/save later');
    await inTurn(laptop, phone);
    await phone.tab.input({ type: 'refresh' });
    expect([phone.tab.turn, phone.status.offers[0].turn, await phone.tab.saves()]).toEqual([2, 4, ['later']]);

    relay.fault = new RelayFault('down');
    await phone.sync.acceptOffer(id);
    await phone.tab.input({ type: 'refresh' });
    expect([phone.tab.turn, phone.status.offers]).toEqual([4, []]);
  });

  it('has no offer once it is played on, and the other device’s play is a branch', async () => {
    const { laptop, phone, id } = await playing();
    await phone.tab.open(id);
    phone.sync.setOpen([id]);
    await laptop.tab.type('count');
    await inTurn(laptop, phone);
    await phone.tab.type('cafe');
    await inTurn(phone, laptop);
    expect(phone.status.offers).toEqual([]);
    const { moments, here } = await (await laptop.tab.open(id)).timeline();
    expect([moments.length, here]).toEqual([5, expect.stringContaining('cafe')]);
  });

  it('offers the branch that went further, on both devices, after one move on the device that was behind', async () => {
    const { laptop, phone, id } = await playing();
    await phone.tab.open(id);
    phone.sync.setOpen([id]);
    await laptop.tab.type('count', 'count', 'count');
    await inTurn(laptop, phone);
    await phone.tab.type('cafe');
    await inTurn(phone, laptop);
    await laptop.tab.open(id);
    laptop.sync.setOpen([id]);
    await inTurn(laptop, phone);
    for (const device of [laptop, phone]) {
      const [offer] = device.status.offers;
      expect([device.tab.turn, offer.type, offer.turn]).toEqual([3, 'branch', 5]);
      await device.tab.input({ type: 'refresh' });
      await device.tab.input({ type: 'jump', moment: offer.moment });
      expect([device.tab.turn, (await device.exchange()).status.offers]).toEqual([5, []]);
    }
  });

  it('says that it has been deleted elsewhere, until it is played on', async () => {
    const { laptop, phone, id, gameId } = await playing();
    await phone.tab.open(id);
    phone.sync.setOpen([id]);
    await inTurn(phone, laptop);
    await laptop.tab.ask('markDeleted', 'game', gameId, true);
    await inTurn(laptop, phone);
    expect(phone.status.offers).toEqual([{ type: 'deletion', owner: id, of: 'game', id: gameId }]);
    await phone.tab.type('count');
    await inTurn(phone, laptop);
    expect([phone.status.offers, await binOf(laptop)]).toEqual([[], [0, 0]]);
  });

  it('in the studio keeps its text while both devices type in it, and offers the clash', async () => {
    const devices = await paired(new MemoryRelay(), 'laptop', 'phone');
    const [laptop, phone] = devices;
    const story = await storiesOf(laptop.tab).create({ type: 'template', kind: 'world' });
    const type = ({ tab }, line) => rewrite(tab, story, 'story.yaml', (text) => `${text}# ${line}\n`);
    const typedOn = async ({ tab }) =>
      (await storyIn(tab, story)).files['story.yaml'].match(/(?<=^# )(laptop|phone|first).*/gm);
    await inTurn(...devices);
    for (const { sync } of devices) sync.setOpen([story]);
    await type(laptop, 'first');
    await inTurn(...devices);
    for (const count of [1, 2, 3]) {
      for (const device of devices) await type(device, `${device.name} ${count}`);
      await inTurn(...devices, ...devices);
    }
    for (const device of devices) {
      expect(await typedOn(device)).toEqual(['first', ...[1, 2, 3].map((count) => `${device.name} ${count}`)]);
      expect(device.status.offers).toEqual([{ type: 'writing', owner: story, paths: ['story.yaml'] }]);
    }

    await phone.sync.acceptOffer(story);
    laptop.sync.setOpen([]);
    await inTurn(...devices);
    const [one, other] = [await storyIn(laptop.tab, story), await storyIn(phone.tab, story)];
    expect([one.clashes.length, one, laptop.status.offers, phone.status.offers]).toEqual([1, other, [], []]);
  });
});

describe('a deletion', () => {
  it.each(['game', 'playthrough'])(
    'of a %s goes to the other device’s bin, and comes back from either',
    async (what) => {
      const { laptop, phone, id, gameId } = await playing();
      const deleted = what === 'game' ? gameId : id;
      await laptop.tab.ask('markDeleted', what, deleted, true);
      await inTurn(laptop, phone);
      expect(await binOf(phone)).toEqual(what === 'game' ? [1, 0] : [0, 1]);
      await phone.tab.ask('markDeleted', what, deleted, false);
      await inTurn(phone, laptop);
      expect([await binOf(laptop), await binOf(phone)]).toEqual([
        [0, 0],
        [0, 0],
      ]);
    },
  );

  it.each(['before', 'after'])('for good gives way to play that it did not know of, sent %s it', async (when) => {
    const { laptop, phone, id, gameId } = await playing();
    await (await phone.tab.open(id)).type('count');
    await laptop.tab.ask('deleteForGood', gameId);
    await (when === 'before' ? inTurn(phone, laptop, phone, laptop) : inTurn(laptop, phone, laptop));
    expect([await binOf(phone), await turnOn(laptop, id)]).toEqual([[0, 0], 3]);
  });

  it('is not outweighed by merely opening the story elsewhere, and reaches no new device', async () => {
    const { relay, laptop, phone, id, gameId } = await playing();
    await laptop.tab.ask('deleteForGood', gameId);
    await (await phone.tab.open(id)).input({ type: 'gesture', gesture: { type: 'resize', width: 40, height: 20 } });
    await inTurn(phone, laptop, phone);
    const tablet = await new SyncedDevice('tablet', relay).pair(laptop);
    expect(await Promise.all([laptop, phone, tablet].map((device) => device.titles()))).toEqual([[], [], []]);
  });

  it('of a game that was brought back takes no playthrough, though another device’s bin has emptied itself', async () => {
    const { laptop, phone, id, gameId } = await playing();
    await laptop.tab.ask('markDeleted', 'game', gameId, true);
    await inTurn(laptop, phone);
    await laptop.tab.ask('markDeleted', 'game', gameId, false);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 24 * 3_600_000 });
    expect((await phone.tab.ask('shelf')).playthroughs).toEqual([]);
    await inTurn(phone, laptop, phone, laptop);
    expect([await binOf(laptop), await turnOn(phone, id)]).toEqual([[0, 0], 2]);
  });

  it('for good is not undone by adding the same game again', async () => {
    const { laptop, phone, id, gameId } = await playing();
    await laptop.tab.ask('deleteForGood', gameId);
    await inTurn(laptop, phone);
    await laptop.tab.begin(testBench());
    await inTurn(laptop, phone, laptop);
    expect([(await laptop.tab.ask('shelf')).playthroughs.map((row) => row.id === id), await binOf(phone)]).toEqual([
      [false],
      [0, 1],
    ]);
  });

  it('gives way to writing that was still on its way', async () => {
    const [laptop, phone] = await paired(new MemoryRelay(), 'laptop', 'phone');
    const id = await storiesOf(laptop.tab).create({ type: 'template', kind: 'world' });
    await inTurn(laptop, phone);
    await rewrite(laptop.tab, id, 'story.yaml', () => storyOfSize('Long', 300_000));
    await laptop.sync.round();
    await phone.exchange();
    await phone.tab.ask('markDeleted', 'game', id, true);
    await inTurn(phone, laptop, phone);
    expect([await binOf(phone), await storyIn(phone.tab, id)]).toEqual([[0, 0], await storyIn(laptop.tab, id)]);
  });

  it('of a save stands when its game has been in the bin and back', async () => {
    const { laptop, phone, id, gameId } = await playing();
    await laptop.tab.type('/save here');
    await inTurn(laptop, phone);
    await laptop.tab.ask('removeSave', 'here');
    for (const isDeleted of [true, false]) {
      await laptop.tab.ask('markDeleted', 'game', gameId, isDeleted);
      await inTurn(laptop, phone);
    }
    expect(await (await phone.tab.open(id)).saves()).toEqual([]);
  });

  it('of a save or a file flows, takes what that had replaced, and is undone by importing a backup', async () => {
    const { devices, laptop, phone, id } = await playing('tablet');
    const has = async ({ tab }) => [await (await tab.open(id)).saves(), (await tab.ask('files')).length];
    await laptop.tab.type('/save here', 'save', 'slot');
    await inTurn(...devices);
    const backup = await laptop.tab.backUp();
    await laptop.tab.type('count', '/save here', 'save', 'slot');
    await inTurn(laptop, phone);
    await laptop.tab.ask('removeSave', 'here');
    await laptop.tab.ask('removeFile', { use: 'save', name: 'slot' });
    await inTurn(...devices, ...devices);
    for (const device of devices) expect(await has(device)).toEqual([[], 0]);

    await phone.tab.import(backup);
    await inTurn(phone, ...devices, ...devices);
    for (const device of devices) expect(await has(device)).toEqual([['here'], 1]);
  });
});

describe('a game’s file', () => {
  it('travels once, though the log is begun again', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone, tablet] = await paired(relay, 'laptop', 'phone', 'tablet');
    const gameId = await add(laptop, 'Middling', 400_000);
    await inTurn(laptop, phone);
    await phone.tab.open({ type: 'library', gameId });
    const before = { ...relay.traffic };
    await laptop.sync.removeDevice(idOf(tablet));
    await inTurn(laptop, phone, laptop);
    await phone.exchange(true);
    expect(relay.traffic.appended - before.appended + relay.traffic.read - before.read).toBeLessThan(40_000);
  });

  it('that is large stays where it is until it is wanted, with its large extras', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = await paired(relay, 'laptop', 'phone');
    const gameId = await add(laptop, 'Large', LARGE + 100_000);
    const papers = [
      ['map.png', LARGE + 1],
      ['hints.txt', 10],
    ].map(([name, size]) => ({ name, size, read: async () => new Uint8Array(size) }));
    await keepPapers(laptop.connect(), gameId, papers);
    await inTurn(laptop, phone);
    const papersOn = (device) => device.connect().filesOf(gameId).list('papers');
    expect([await phone.titles(), await papersOn(phone), relay.size < 10_000]).toEqual([
      ['Large'],
      ['hints.txt'],
      true,
    ]);
    expect(phone.status.absent).toEqual([{ gameId, size: expect.any(Number), isOnRelay: false }]);

    phone.sync.want(gameId);
    await inTurn(phone, laptop, phone);
    expect([phone.status.absent, await papersOn(phone)]).toEqual([[], ['hints.txt', 'map.png']]);
    expect((await phone.tab.open({ type: 'library', gameId })).snapshot.title).toBe('Large');
  });

  it('that is large and being played is left on the relay, for when its device is off', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = await paired(relay, 'laptop', 'phone');
    await laptop.tab.begin(bytesOf(storyOfSize('Large', LARGE + 100_000)));
    await inTurn(laptop, phone);
    const [{ gameId, isOnRelay }] = phone.status.absent;
    phone.sync.want(gameId);
    await phone.exchange();
    expect([isOnRelay, await turnOn(phone, laptop.tab.snapshot.id)]).toEqual([true, 0]);
  });

  it('is sent again if the relay has lost or changed it', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = await paired(relay, 'laptop', 'phone');
    const gameId = await add(laptop, 'Middling', 900_000);
    await laptop.exchange();
    [...relay.streams.values()].at(-1).entries.pop();
    await phone.exchange();
    expect(phone.status.absent).toMatchObject([{ gameId, isOnRelay: false }]);
    await inTurn(laptop, phone);
    expect((await phone.tab.open({ type: 'library', gameId })).snapshot.title).toBe('Middling');
  });
});

it('compacts a long history, so that a new device reads little of it, and one that was off loses nothing', async () => {
  const { relay, laptop, phone, id } = await playing();
  await (await phone.tab.open(id)).type('cafe');
  const story = await storiesOf(laptop.tab).create({ type: 'template', kind: 'world' });
  const text = storyOfSize('Growing', 40_000);
  for (let draft = 0; draft < 80; draft++) {
    await rewrite(laptop.tab, story, 'story.yaml', () => `${text}# draft ${draft}\n`);
    await laptop.exchange();
  }
  await inTurn(phone);
  const { appended, read } = relay.traffic;
  const tablet = await new SyncedDevice('tablet', relay).pair(laptop);
  expect(Math.max(relay.traffic.read - read, relay.size)).toBeLessThan(appended / 5);
  expect([await turnOn(tablet, id), (await storyIn(tablet.tab, story)).files['story.yaml']]).toEqual([
    3,
    `${text}# draft 79\n`,
  ]);
});

it('says so when this device has no room for what comes, and takes it in once it has', async () => {
  const relay = new MemoryRelay();
  const library = new MemoryLibrary();
  const laptop = await new SyncedDevice('laptop', relay).pair();
  const phone = await new SyncedDevice('phone', relay, library).pair(laptop);
  await add(laptop, 'Attic');
  library.beforeWrite = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  await inTurn(laptop, phone);
  expect(phone.status.trouble).toContain('The browser’s storage is full.');
  library.beforeWrite = () => {};
  await phone.exchange();
  expect([phone.status.trouble, (await new Tab(library.connect()).ask('shelf')).games.length]).toEqual([undefined, 1]);
});
