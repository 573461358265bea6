/** What the app relies on in any `Relay`. */
import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { LARGEST_ENTRY } from '../engine/relay/protocol.ts';
import { NOW, type Relay, START } from '../engine/relay/relay.ts';

const DAY = 86_400;

const bytes = (...texts: string[]) => texts.map((text) => new TextEncoder().encode(text));
const texts = ({ entries }) => entries.map((entry) => new TextDecoder().decode(entry));
const hex = (entry: Uint8Array) => Buffer.from(entry).toString('hex');

export async function readAll(relay: Relay, stream: string, from = START) {
  const entries: Uint8Array[] = [];
  for (let next = from; ; ) {
    const read = await relay.read(stream, next);
    entries.push(...read.entries);
    next = read.next;
    if (!read.hasMore) return { entries, next };
  }
}

/** `knowsItsOffsets` is for a relay that can tell a stream's offsets from those of an earlier one of the same name. */
export function keepsTheRelayContract(open: () => Promise<Relay>, { knowsItsOffsets = true } = {}) {
  const withStream = async (...first: string[]) => {
    const [relay, stream] = [await open(), randomBytes(16).toString('hex')];
    await relay.create(stream, DAY);
    if (first.length > 0) await relay.append(stream, bytes(...first));
    return { relay, stream };
  };

  it('has nothing in a new stream, and gives a place to read on from', async () => {
    const { relay, stream } = await withStream();
    const empty = await relay.read(stream, START);
    expect(empty).toMatchObject({ entries: [], hasMore: false });
    await relay.append(stream, bytes('one'));
    expect(texts(await relay.read(stream, empty.next))).toEqual(['one']);
  });

  it('gives entries in order, each once, from wherever a reader stopped', async () => {
    const { relay, stream } = await withStream('one', 'two');
    const first = await relay.read(stream, START);
    await relay.append(stream, bytes('three'));
    await relay.append(stream, bytes('', 'five'));
    const second = await relay.read(stream, first.next);
    expect([texts(first), texts(second)]).toEqual([
      ['one', 'two'],
      ['three', '', 'five'],
    ]);
    expect(await relay.read(stream, second.next)).toEqual({ entries: [], next: second.next, hasMore: false });
  });

  it('leaves a stream as it is when it is created again, even with another expiry', async () => {
    const { relay, stream } = await withStream('kept');
    await relay.create(stream, DAY);
    await relay.create(stream, 2 * DAY);
    expect(texts(await relay.read(stream, START))).toEqual(['kept']);
  });

  it('takes an append of no entries as nothing', async () => {
    const { relay, stream } = await withStream('one');
    await relay.append(stream, []);
    expect(texts(await relay.read(stream, START))).toEqual(['one']);
  });

  it('skips the past for a reader who starts now', async () => {
    const { relay, stream } = await withStream('old');
    const now = await relay.read(stream, NOW);
    await relay.append(stream, bytes('new'));
    expect([texts(now), texts(await relay.read(stream, now.next))]).toEqual([[], ['new']]);
  });

  it('gives a long stream of the largest entries whole', async () => {
    const { relay, stream } = await withStream();
    const sent = Array.from({ length: 64 }, (_, index) => randomBytes(index % 16 ? 100 : LARGEST_ENTRY));
    for (const entry of sent) await relay.append(stream, [entry]);
    expect((await readAll(relay, stream)).entries.map(hex).join() === sent.map(hex).join()).toBe(true);
  });

  it('keeps each batch together when many append at once', async () => {
    const { relay, stream } = await withStream();
    const writers = Array.from({ length: 30 }, (_, writer) => `${writer}`);
    await Promise.all(writers.map((writer) => relay.append(stream, bytes(writer, writer))));
    const read = texts(await readAll(relay, stream));
    const [firsts, seconds] = [0, 1].map((half) => read.filter((_, index) => index % 2 === half));
    expect(firsts).toEqual(seconds);
    expect(firsts.toSorted()).toEqual(writers.toSorted());
  });

  it('tells everyone who waits of each new entry', async () => {
    const { relay, stream } = await withStream();
    let { next } = await relay.read(stream, START);
    for (const news of ['one', 'two', 'three'.repeat(9000)]) {
      const waiting = [1, 2, 3].map(() => relay.read(stream, next, { wait: true }));
      await relay.read(stream, NOW);
      await relay.append(stream, bytes(news));
      const reads = await Promise.all(waiting);
      expect(reads.map(texts)).toEqual([[news], [news], [news]]);
      next = reads[0].next;
    }
  });

  it('does not wait when there is something to read', async () => {
    const { relay, stream } = await withStream('here');
    expect(texts(await relay.read(stream, START, { wait: true }))).toEqual(['here']);
  });

  it('stops waiting with the reason of a signal', async () => {
    const { relay, stream } = await withStream();
    const leaving = new AbortController();
    const waiting = relay.read(stream, NOW, { wait: true, signal: leaving.signal });
    await relay.read(stream, NOW);
    leaving.abort('left the table');
    await expect(waiting).rejects.toBe('left the table');
  });

  it('says that a removed stream is missing, and does not mind removing it again', async () => {
    const { relay, stream } = await withStream('gone');
    await relay.remove(stream);
    await relay.remove(stream);
    await expect(relay.read(stream, START)).rejects.toMatchObject({ fault: 'missing' });
    await expect(relay.append(stream, bytes('late'))).rejects.toMatchObject({ fault: 'missing' });
    await relay.create(stream, DAY);
    expect(texts(await relay.read(stream, START))).toEqual([]);
  });

  it('tells a reader who keeps waiting that the stream was removed', async () => {
    const { relay, stream } = await withStream();
    const { next } = await relay.read(stream, START);
    const follow = async () => {
      for (;;) expect((await relay.read(stream, next, { wait: true })).entries).toEqual([]);
    };
    const told = expect(follow()).rejects.toMatchObject({ fault: 'missing' });
    await relay.read(stream, NOW);
    await relay.remove(stream);
    await told;
  });

  it('has lost the place of an offset that is nonsense', async () => {
    const { relay, stream } = await withStream('one');
    await expect(relay.read(stream, 'nonsense')).rejects.toMatchObject({ fault: 'lost' });
  });

  it.each(knowsItsOffsets ? [0, 1, 2, 3] : [0, 1])(
    'has lost the place after two entries, once the stream is made anew with %i',
    async (count) => {
      const { relay, stream } = await withStream('one');
      await relay.append(stream, bytes('two'));
      const { next } = await relay.read(stream, START);
      await relay.remove(stream);
      await relay.create(stream, DAY);
      for (let made = 0; made < count; made++) await relay.append(stream, bytes('one'));
      for (const wait of [false, true])
        await expect(relay.read(stream, next, { wait })).rejects.toMatchObject({ fault: 'lost' });
    },
  );
}
