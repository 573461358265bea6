import { describe, expect, it, vi } from 'vitest';
import { MemoryLibrary } from '../../testing/memory-library.ts';
import { MemoryRelay } from '../../testing/memory-relay.ts';
import { testBench } from '../../testing/reader.ts';
import { inTurn, paired, SyncedDevice } from '../../testing/synced-device.ts';
import { add, playing, turnOn } from '../../testing/synced-play.ts';
import { RelayFault } from '../relay/relay.ts';

describe('a bad relay costs no play, and is told of', () => {
  const drop = () => [];
  it.each([
    ['down', { fault: new RelayFault('down') }, 'The relay is not answering.'],
    ['full', { room: 0 }, 'The relay is full.'],
    ['keeping nothing', { onAppend: drop }, 'The relay is not keeping what it is sent.'],
  ])('when it is %s', async (_, misbehaviour, trouble) => {
    const { relay, laptop, phone, id } = await playing();
    const { syncedAt } = laptop.status;
    Object.assign(relay, misbehaviour);
    await laptop.tab.type('count');
    await laptop.exchange();
    expect(laptop.status).toMatchObject({ trouble, syncedAt, toSend: [laptop.tab.snapshot.title] });
    Object.assign(relay, { fault: undefined, room: Infinity, onAppend: (entries) => entries });
    await inTurn(laptop, phone);
    expect([laptop.status.trouble, laptop.status.toSend, await turnOn(phone, id)]).toEqual([undefined, [], 3]);
  });

  it('when it has forgotten everything', async () => {
    const { relay, laptop, phone, id } = await playing();
    relay.streams.clear();
    await (await phone.tab.open(id)).type('count');
    await inTurn(laptop, phone);
    expect([laptop.status.whyEnded, phone.status.whyEnded]).toEqual(['gone', 'gone']);
    await laptop.sync.sendAgain();
    await inTurn(laptop, phone, laptop);
    expect([phone.status.state, await turnOn(laptop, id)]).toEqual(['on', 3]);
  });

  it('when it has changed an entry that it holds', async () => {
    const { relay, laptop, phone, id } = await playing();
    for (const line of ['count', 'roll']) await laptop.tab.type(line).then(() => laptop.exchange());
    const { entries } = [...relay.streams.values()].find((stream) => stream.entries.length > 4);
    entries.at(-2)[30] ^= 1;
    await phone.exchange();
    expect([phone.status.warning, await turnOn(phone, id)]).toEqual([
      expect.stringContaining('changed or held back'),
      2,
    ]);
    await inTurn(laptop, phone);
    expect(await turnOn(phone, id)).toBe(4);
  });

  it('when it has kept the last entry from one reader', async () => {
    const { relay, laptop, phone, id } = await playing();
    await laptop.tab.type('count');
    await laptop.exchange();
    relay.onRead = (entries) => entries.slice(0, -1);
    await phone.exchange();
    relay.onRead = (entries) => entries;
    await inTurn(await phone.start(), laptop, phone);
    expect(await turnOn(phone, id)).toBe(3);
  });

  it('when it is full of a game that has since been deleted', async () => {
    const relay = Object.assign(new MemoryRelay(), { room: 500_000 });
    const [laptop, phone] = await paired(relay, 'laptop', 'phone');
    const first = await add(laptop, 'First', 400_000);
    await inTurn(laptop, phone);
    await laptop.tab.ask('deleteForGood', first);
    await add(laptop, 'Second', 400_000);
    expect((await laptop.exchange()).status.trouble).toBe('Second: The relay is full.');
    await inTurn(laptop, phone);
    expect([laptop.status.trouble, phone.status.absent]).toEqual([undefined, []]);
  });

  it('when it damages a game’s file every time, which is then asked for less and less often', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = await paired(relay, 'laptop', 'phone');
    relay.onAppend = (entries) => entries.filter(({ length }) => length < 50_000);
    await add(laptop, 'Middling', 100_000);
    for (let tries = 0; tries < 15; tries++) await inTurn(laptop, phone);
    expect([phone.status.trouble, relay.traffic.appended < 6 * 80_000, relay.streams.size]).toEqual([
      'Middling: The relay keeps losing or changing its file.',
      true,
      3,
    ]);
  });
});

describe('a device that is cut off', () => {
  const pairingOf = ({ network }) => network.stored.get('sync');

  /** Leaves it having begun a new log, and sent none of it to the index. */
  async function interruptCompaction(device, relay) {
    pairingOf(device).log.weight += 1e6;
    const [known, { append }] = [new Set(relay.streams.keys()), MemoryRelay.prototype];
    const cut = vi.spyOn(relay, 'append').mockImplementation(async (stream, entries) => {
      if (known.has(stream)) throw new RelayFault('down');
      await append.call(relay, stream, entries);
    });
    await (await device.start()).exchange();
    cut.mockRestore();
    expect(pairingOf(device).isFilling).toBe(true);
  }

  it.each(['0', 'f'])(
    'in a compaction gives way to one that was finished since, whatever its name (%s)',
    async (digit) => {
      const { relay, laptop, phone, id } = await playing();
      await interruptCompaction(phone, relay);
      pairingOf(phone).log.stream = digit.repeat(32);
      pairingOf(laptop).log.weight += 1e6;
      await laptop.tab.type('count', 'count');
      await inTurn(await laptop.start(), await phone.start());
      expect(await turnOn(phone, id)).toBe(4);
    },
  );

  it('in a compaction begins it again if the relay has lost it', async () => {
    const { relay, laptop, phone, id } = await playing();
    await interruptCompaction(laptop, relay);
    relay.streams.delete(pairingOf(laptop).log.stream);
    await laptop.tab.type('count');
    await inTurn(laptop, laptop, phone);
    expect([laptop.status.trouble, await turnOn(phone, id)]).toEqual([undefined, 3]);
  });

  it('in a compaction takes it away if the library has been erased meanwhile', async () => {
    const { relay, laptop, phone } = await playing();
    await interruptCompaction(phone, relay);
    await laptop.sync.erase();
    await phone.exchange();
    expect(relay.streams.size).toBe(0);
  });

  it('before it has fetched a game that came back from deletion fetches it later', async () => {
    const { relay, laptop, phone, id, gameId } = await playing();
    await (await phone.tab.open(id)).type('count');
    await laptop.tab.ask('deleteForGood', gameId);
    await inTurn(laptop, phone);
    const { read } = MemoryRelay.prototype;
    await new Promise((killed) => {
      vi.spyOn(relay, 'read').mockImplementation((stream, from) =>
        from === '-1' && stream === pairingOf(laptop).log.stream
          ? new Promise(() => killed())
          : read.call(relay, stream, from),
      );
      void laptop.exchange();
    });
    relay.read.mockRestore();
    expect(await turnOn(await (await laptop.start()).exchange(), id)).toBe(3);
  });

  it('before it has asked for a lost file asks later', async () => {
    const relay = new MemoryRelay();
    const [laptop, phone] = await paired(relay, 'laptop', 'phone');
    await add(laptop, 'Middling', 100_000);
    await laptop.exchange();
    relay.streams.delete([...relay.streams.keys()].at(-1));
    await phone.sync.round();
    (await phone.sync.carry(new AbortController().signal))();
    relay.fault = new RelayFault('down');
    await phone.sync.round();
    relay.fault = undefined;
    await inTurn(await phone.start(), laptop, phone);
    expect(phone.status.absent).toEqual([]);
  });

  it('from its own library for a moment looks again', async () => {
    const [relay, library] = [new MemoryRelay(), new MemoryLibrary()];
    const laptop = await new SyncedDevice('laptop', relay, library).pair();
    const phone = await new SyncedDevice('phone', relay).pair(laptop);
    const { id } = (await laptop.tab.begin(testBench())).snapshot;
    await laptop.tab.type('count');
    vi.spyOn(library.stored.get(id), 'readProgress').mockRejectedValueOnce(new Error('The connection was lost.'));
    await inTurn(laptop, laptop, phone);
    expect(await turnOn(phone, id)).toBe(1);
  });
});
