import { expect, it } from 'vitest';
import { relayUnderTest, stopClock } from '../testing/relay-under-test.ts';
import { DAY_SECONDS, MB } from './limits.ts';

it('creates a stream once, however many ask together, and refuses other settings for it', async () => {
  const relay = await relayUnderTest();
  const answers = await Promise.all([1, 2, 3].map(() => relay.send('PUT', 'a', { 'Stream-TTL': 60 }, '[1]')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
  expect((await relay.create('a', { 'Stream-TTL': 61 })).status).toBe(409);
  expect((await relay.read('a')).body).toBe('[1]');
  expect(await relay.send('HEAD', 'a')).toMatchObject({ next: answers[0].next, headers: { 'stream-ttl': '60' } });
});

it('opens one level of a list, and keeps JSON as it was written', async () => {
  const relay = await relayUnderTest();
  await relay.create('a');
  for (const body of [' [[1],"]"] ', '{"n":12345678901234567890}', 'null']) await relay.send('POST', 'a', {}, body);
  expect((await relay.read('a')).body).toBe('[[1],"]",{"n":12345678901234567890},null]');
});

it('joins the bytes of any other type', async () => {
  const relay = await relayUnderTest();
  for (const method of ['PUT', 'POST']) await relay.send(method, 'a', { 'Content-Type': 'text/plain' }, method);
  expect((await relay.read('a')).body).toBe('PUTPOST');
});

it.each([
  ['POST', 'a', {}, '[ ]', 400, /nothing to append/],
  ['POST', 'a', {}, '1],[2', 400, /not JSON/],
  ['POST', 'a', {}, Buffer.of(0x22, 0xff, 0x22), 400, /not UTF-8/],
  ['POST', 'a', { 'Content-Type': 'text/plain' }, '1', 409, /holds application\/json/],
  ['PUT', 'b', { 'Stream-TTL': '1.5' }, '', 400, /Stream-TTL/],
  ['PUT', 'b', { 'Stream-Expires-At': 'May 1' }, '', 400, /RFC 3339/],
  ['GET', 'a?live=long-poll', {}, '', 400, /needs an offset/],
  ['PATCH', 'a', {}, '', 405, /no such method/],
  ['GET', 'a?offset=-1&live=sse', {}, '', 501, /server-sent events/],
  ['PUT', 'b', { 'Stream-Forked-From': '/relay/a' }, '', 501, /forks/],
  ['POST', 'a', { 'Producer-Id': 'p' }, '1', 501, /producers/],
  ['POST', 'a', { 'Stream-Seq': '1' }, '1', 501, /Stream-Seq/],
  ['POST', 'a', { 'Stream-Closed': 'TRUE' }, '1', 501, /closing/],
  ['POST', 'a', { 'Content-Encoding': 'gzip' }, '1', 501, /compressed/],
  ['PUT', '__ds/subscriptions/s', {}, '', 501, /subscriptions/],
])('refuses %s %s %j %s with the cause, and changes nothing', async (method, path, headers, body, status, cause) => {
  const relay = await relayUnderTest();
  await relay.create('a');
  expect(await relay.send(method, path, headers, body)).toMatchObject({ status, body: expect.stringMatching(cause) });
  expect([(await relay.read('a')).body, relay.files().length]).toEqual(['[]', 1]);
});

it('gives a long stream in pages of whole appends', async () => {
  const relay = await relayUnderTest();
  await relay.create('a');
  for (const size of [0.4, 0.4, 0.4, 1.5, 0.1]) await relay.append('a', 'x'.repeat(size * MB));
  const pages = [await relay.read('a')];
  while (!pages.at(-1).headers['stream-up-to-date']) pages.push(await relay.read('a', pages.at(-1).next));
  expect(pages.map(({ body }) => JSON.parse(body).length)).toEqual([2, 1, 1, 1]);
});

it('refuses an offset inside an append, before the first, or past the last', async () => {
  const relay = await relayUnderTest();
  await relay.create('a');
  const [at, seal] = (await relay.append('a', 'one')).next.split('_');
  await relay.append('a', 'two');
  for (const place of [0, +at - 1, +at + 1, +at + 1000])
    expect((await relay.poll('a', `${String(place).padStart(at.length, '0')}_${seal}`)).status).toBe(410);
});

it('answers a quiet long poll with a cursor beyond the caller’s', async () => {
  const relay = await relayUnderTest({ pollSeconds: 0.01 });
  const { next } = await relay.create('a');
  const first = await relay.poll('a');
  const second = await relay.poll('a', `${next}&cursor=${first.headers['stream-cursor']}`);
  expect(second).toMatchObject({ status: 204, next, headers: { 'stream-up-to-date': 'true' } });
  expect(Number(second.headers['stream-cursor'])).toBeGreaterThan(Number(first.headers['stream-cursor']));
});

it('keeps a stream while it is read or written, but not for being looked at', async () => {
  const pass = stopClock();
  const relay = await relayUnderTest();
  await relay.create('a', { 'Stream-TTL': 100 });
  const statuses = [];
  for (const [method, body] of [['GET'], ['POST', '1'], ['HEAD'], ['HEAD']]) {
    pass(60);
    statuses.push((await relay.send(method, 'a', {}, body)).status);
  }
  expect(statuses).toEqual([200, 204, 200, 404]);
  expect((await relay.create('a')).status).toBe(201);
  expect((await relay.read('a')).body).toBe('[]');
});

it('ends a stream at its set time however it is used, tells those who wait, and frees its file', async () => {
  const pass = stopClock();
  const relay = await relayUnderTest({ pollSeconds: 3600 });
  await relay.create('a', { 'Stream-Expires-At': new Date(Date.now() + 100_000).toISOString() });
  pass(60);
  const waiting = relay.poll('a');
  expect((await relay.read('a')).status).toBe(200);
  pass(60);
  expect((await waiting).status).toBe(404);
  await expect.poll(relay.files, { timeout: 60_000 }).toEqual([]);
});

it.each([{}, { 'Stream-TTL': 9 * DAY_SECONDS }, { 'Stream-Expires-At': '9999-01-01T00:00:00Z' }])(
  'does not keep an unused stream past the limit when asked for %j',
  async (headers) => {
    const pass = stopClock();
    const relay = await relayUnderTest({ limits: { maxIdleDays: 2 } });
    await relay.create('a', headers);
    pass(2 * DAY_SECONDS - 1);
    expect(await relay.status('a')).toBe(200);
    pass(1);
    expect(await relay.status('a')).toBe(404);
  },
);
