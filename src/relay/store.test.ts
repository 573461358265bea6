import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../testing/command-line.ts';
import { relayUnderTest, stopClock } from '../testing/relay-under-test.ts';

/** Stream `a` holds "one" and "two", `b` holds "other", and the relay has stopped. */
async function stoppedRelay() {
  const folder = scratchFolder();
  const relay = await relayUnderTest({ folder });
  await relay.create('a', { 'Stream-TTL': 1000 });
  const [file] = relay.files();
  const offsets = [(await relay.append('a', 'one')).next];
  const early = readFileSync(file);
  offsets.push((await relay.append('a', 'two')).next);
  await relay.send('PUT', 'b', {}, '"other"');
  await relay.close();
  const restart = (limits?) => relayUnderTest({ folder, limits });
  return { file, early, whole: readFileSync(file), offsets, restart };
}

const spoiled = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 0x40 : byte));

it('has its streams, their offsets and their sizes after a restart, and none that was deleted', async () => {
  const { restart, offsets, whole } = await stoppedRelay();
  const relay = await restart({ maxStore: 2 * whole.length });
  expect(await relay.read('a', offsets[0])).toMatchObject({ body: '["two"]', next: offsets[1] });
  expect((await relay.append('a', 'x'.repeat(100))).status).toBe(507);
  await relay.send('DELETE', 'a');
  await relay.close();
  expect(await (await restart()).status('a')).toBe(404);
});

it('cuts off an append that was left at any stage, and carries on', async () => {
  const { file, early, whole, restart } = await stoppedRelay();
  const parts = Array.from({ length: whole.length - early.length }, (_, more) =>
    whole.subarray(0, early.length + more),
  );
  for (const left of [...parts, Buffer.concat([early, Buffer.alloc(50)]), spoiled(whole, whole.length - 6)]) {
    writeFileSync(file, left);
    const relay = await restart();
    await relay.append('a', 3);
    expect([(await relay.read('a')).body, relay.warnings]).toEqual(['["one",3]', []]);
    await relay.close();
  }
});

it('loses only the damaged stream, wherever the damage is, and lets it be made anew', async () => {
  const { file, early, whole, restart } = await stoppedRelay();
  for (let at = 0; at < early.length; at += 3) {
    writeFileSync(file, spoiled(whole, at));
    const relay = await restart();
    expect([await relay.status('a'), (await relay.read('b')).body]).toEqual([404, '["other"]']);
    expect((await relay.create('a')).status).toBe(201);
    expect(relay.warnings).toEqual([expect.stringContaining(`${file}.damaged`)]);
    await relay.close();
  }
});

it.each([
  ['damaged', ({ file, whole }) => writeFileSync(file, spoiled(whole, whole.indexOf('"one"')))],
  ['removed', ({ file }) => rmSync(file)],
])('serves nothing from a file that is %s while it runs', async (_, harm) => {
  const stopped = await stoppedRelay();
  const relay = await stopped.restart();
  expect(await relay.status('a')).toBe(200);
  harm(stopped);
  expect([(await relay.read('a')).status, (await relay.create('a')).status]).toEqual([404, 201]);
});

it('refuses an offset from after the copy that it was put back from, though the stream has grown past it', async () => {
  const { file, early, offsets, restart } = await stoppedRelay();
  writeFileSync(file, early);
  const relay = await restart();
  for (const entry of ['2nd', '3rd']) {
    await relay.append('a', entry);
    expect((await relay.read('a', offsets[1])).status).toBe(410);
  }
  expect((await relay.read('a', offsets[0])).body).toBe('["2nd","3rd"]');
});

it('remembers over a restart when a stream was last read', async () => {
  const { file, restart } = await stoppedRelay();
  const pass = stopClock();
  const relay = await restart();
  pass(900);
  const readAt = Date.now();
  await relay.read('a');
  await relay.close();
  await expect.poll(() => statSync(file).mtimeMs, { timeout: 60_000 }).toBeGreaterThan(readAt - 1000);
  const again = await restart();
  pass(900);
  expect(await again.status('a')).toBe(200);
  pass(200);
  expect(await again.status('a')).toBe(404);
});

it('neither acknowledges nor shows an append until it is synced, and keeps none whose sync failed', async () => {
  const relay = await relayUnderTest();
  await relay.create('a');
  const handle = await open(relay.files()[0]);
  const sync = vi.spyOn(Object.getPrototypeOf(handle), 'datasync');
  onTestFinished(() => sync.mockRestore());
  await handle.close();
  const before = readFileSync(relay.files()[0]);
  let meanwhile: string | undefined;
  sync.mockImplementationOnce(async () => {
    meanwhile = (await relay.read('a')).body;
    throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'fdatasync' });
  });
  expect([(await relay.append('a', 1)).status, meanwhile]).toEqual([507, '[]']);
  expect(readFileSync(relay.files()[0])).toEqual(before);
  expect(relay.warnings).toEqual(['The disk is full. Make some room on it.']);
});

it.each(['short', 'long'.repeat(30)])(
  'keeps a second relay out of the folder %s until the first stops',
  async (name) => {
    const folder = join(scratchFolder(), name);
    const first = await relayUnderTest({ folder });
    await expect(relayUnderTest({ folder })).rejects.toThrow(/^Another relay is using/);
    await first.create('a');
    await first.close();
    expect(await (await relayUnderTest({ folder })).status('a')).toBe(200);
  },
);
