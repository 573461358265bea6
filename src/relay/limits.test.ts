import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, it } from 'vitest';
import { relayUnderTest, stopClock } from '../testing/relay-under-test.ts';
import { addressOf } from './callers.ts';
import { MB } from './limits.ts';

const PATIENTLY = { timeout: 60_000 };
const from = (address) => ({ 'X-Forwarded-For': address });
const statusesOf = async (requests) => (await Promise.all(requests)).map(({ status }) => status).sort();

it.each([{}, { 'Transfer-Encoding': 'chunked' }])('takes an entry up to the limit, sent with %j', async (headers) => {
  const relay = await relayUnderTest({ limits: { maxEntry: 1024 } });
  await relay.create('a');
  const send = (size) => relay.send('POST', 'a', headers, `"${'x'.repeat(size - 2)}"`);
  expect(await send(1025)).toMatchObject({ status: 413, body: 'An entry may be 1KB.\n' });
  expect((await send(1024)).status).toBe(204);
  expect(JSON.parse((await relay.read('a')).body)).toHaveLength(1);
});

it('lets no stream outgrow its limit, even by appends that come together', async () => {
  const relay = await relayUnderTest({ limits: { maxStream: 2500 } });
  await Promise.all([relay.create('a'), relay.create('b')]);
  const appends = ['a', 'a', 'a', 'a', 'b'].map((name) => relay.append(name, 'x'.repeat(1000)));
  expect(await statusesOf(appends)).toEqual([204, 204, 204, 507, 507]);
});

it('has room again in a full store once a stream is deleted', async () => {
  const relay = await relayUnderTest({ limits: { maxStore: 2048 } });
  await Promise.all([relay.create('a'), relay.create('b')]);
  await relay.append('a', 'x'.repeat(1000));
  expect(await relay.append('b', 'x'.repeat(1000))).toMatchObject({ body: 'The relay may hold 2KB in all.\n' });
  await relay.send('DELETE', 'a');
  expect((await relay.append('b', 'x'.repeat(1000))).status).toBe(204);
});

it('holds only so many streams, even of those that are created together', async () => {
  const relay = await relayUnderTest({ limits: { maxStreams: 2 } });
  expect(await statusesOf(['a', 'b', 'c', 'd'].map((name) => relay.create(name)))).toEqual([201, 201, 507, 507]);
});

it('allows an address a burst, and then its rate', async () => {
  const pass = stopClock();
  const relay = await relayUnderTest({ limits: { maxRate: 2, maxBurst: 3 } });
  const four = () => statusesOf([1, 2, 3, 4].map(() => relay.read('a')));
  expect(await four()).toEqual([404, 404, 404, 429]);
  pass(1);
  expect(await four()).toEqual([404, 404, 429, 429]);
  pass(1000);
  expect(await four()).toEqual([404, 404, 404, 429]);
});

it.each([
  [false, [404, 429, 429]],
  [true, [404, 404, 429]],
])('tells callers apart by a proxy’s last word only if it is trusted: %s', async (trustProxy, expected) => {
  const relay = await relayUnderTest({ trustProxy, limits: { maxRate: 0, maxBurst: 1 } });
  const statuses = [];
  for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.1'])
    statuses.push(await relay.status('a', from(address)));
  expect(statuses).toEqual(expected);
});

it('counts a household’s IPv6 addresses as one', () => {
  const of = (remoteAddress) => addressOf({ headers: {}, socket: { remoteAddress } }, false);
  expect(of('2001:db8::1')).toBe(of('2001:db8:0:0:a:b:c:d'));
  expect(of('2001:db8::1')).not.toBe(of('2001:db8:0:1::1'));
  expect(of('::ffff:192.0.2.1')).toBe('192.0.2.1');
});

it('holds only so many long polls, and forgets one whose caller has left', async () => {
  const relay = await relayUnderTest({ trustProxy: true, pollSeconds: 3600, limits: { maxOpenEach: 1, maxOpen: 2 } });
  await relay.create('a');
  /** Of two at once, one is refused and the other is held. */
  const hold = async (address) => {
    const polls = [1, 2].map(() => relay.start('GET', 'a?offset=now&live=long-poll', from(address)));
    for (const { request } of polls) request.end();
    expect((await Promise.race(polls.map(({ answer }) => answer))).status).toBe(429);
    return () => polls.map(({ request }) => request.destroy());
  };
  const leave = await hold('192.0.2.1');
  await hold('192.0.2.2');
  expect(await relay.status('a', from('192.0.2.3'))).toBe(503);
  leave();
  await expect.poll(() => relay.status('a', from('192.0.2.1')), PATIENTLY).toBe(200);
});

it.each(['maxOpenEach', 'maxOpen'])('takes only so many silent connections under %s', async (limit) => {
  const relay = await relayUnderTest({ limits: { [limit]: 1 } });
  const silent = Array.from({ length: 66 }, () => connect(new URL(relay.site).port, '127.0.0.1'));
  await Promise.all(silent.map((socket) => once(socket, 'connect')));
  await expect(relay.status('a')).rejects.toMatchObject({ code: expect.stringMatching(/ECONNRESET|EPIPE/) });
  for (const socket of silent) socket.destroy();
  await expect.poll(() => relay.status('a'), PATIENTLY).toBe(404);
});

it('hangs up on a body that never comes, and keeps none of it', async () => {
  const relay = await relayUnderTest({ limits: { maxSeconds: 2 } });
  await relay.create('a');
  const { request, answer } = relay.start('POST', 'a', { 'Content-Length': 100 });
  request.write('12');
  await expect(answer).rejects.toMatchObject({ code: 'ECONNRESET' });
  expect((await relay.read('a')).body).toBe('[]');
});

it('lets one address’s stalled uploads hold up neither its own moves nor another’s uploads', async () => {
  const relay = await relayUnderTest({ limits: { maxSeconds: 3600 }, trustProxy: true });
  await relay.create('a');
  const large = JSON.stringify('x'.repeat(MB));
  const stalled = Array.from({ length: 40 }, () => relay.start('POST', 'a', { 'Content-Length': large.length }));
  await Promise.all(stalled.map(({ request }) => new Promise((sent) => request.write('"', sent))));
  expect((await relay.append('a', 'move')).status).toBe(204);
  expect((await relay.send('POST', 'a', from('192.0.2.1'), large)).status).toBe(204);
  for (const { request } of stalled) request.destroy();
  await Promise.allSettled(stalled.map(({ answer }) => answer));
  expect((await relay.send('POST', 'a', {}, large)).status).toBe(204);
});

it('keeps no file open for a stream at rest', async () => {
  const relay = await relayUnderTest();
  const before = readdirSync('/dev/fd').length;
  for (let name = 0; name < 200; name++) await relay.send('PUT', `${name}`, { Connection: 'close' }, '1');
  expect(relay.files()).toHaveLength(200);
  expect(readdirSync('/dev/fd').length).toBeLessThan(before + 20);
});
