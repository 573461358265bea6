import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { relayUnderTest } from '../testing/relay-under-test.ts';

it('asks for the token to create a stream, and for nothing else', async () => {
  const relay = await relayUnderTest({ token: 'sesame' });
  for (const Authorization of ['', 'Bearer sesam', 'Bearer sesame2', 'Basic sesame'])
    expect((await relay.create('a', { Authorization })).status).toBe(401);
  expect(relay.files()).toEqual([]);
  expect((await relay.create('a', { Authorization: 'Bearer sesame' })).status).toBe(201);
  const answers = [await relay.create('a'), await relay.append('a', 1), await relay.read('a')];
  expect(answers.map(({ status }) => status)).toEqual([200, 204, 200]);
});

it('lists nothing, and leaves no name on disk', async () => {
  const relay = await relayUnderTest();
  await relay.create('secret');
  expect(await relay.send('GET', '')).toMatchObject({ status: 404, body: 'This is a relay. It lists nothing.\n' });
  expect(relay.files().map((path) => path.includes('secret'))).toEqual([false]);
});

it.each(['../a', 'a/../../b', '%2e%2e%2fa', '..\\a', '/a', '.a', 'a%00', 'a'.repeat(201)])(
  'makes no file for the name %s',
  async (name) => {
    const relay = await relayUnderTest();
    expect((await relay.create(name)).status).toBe(400);
    expect([readdirSync(relay.folder), relay.files()]).toEqual([['relay-streams'], []]);
  },
);

it.each([
  { Origin: 'https://other.example' },
  { Origin: 'http://127.0.0.1:1' },
  { Origin: 'null' },
  { 'Sec-Fetch-Site': 'cross-site' },
  { 'Sec-Fetch-Site': 'same-site' },
  { Host: 'rebound.example', Origin: 'http://rebound.example', 'Sec-Fetch-Site': 'same-origin' },
  { Host: '127.0.0.1.rebound.example' },
])('refuses another site’s page, at no cost to the owner: %j', async (headers) => {
  const relay = await relayUnderTest({ limits: { maxRate: 0, maxBurst: 1 } });
  for (const method of ['OPTIONS', 'PUT', 'POST', 'GET', 'DELETE']) {
    const answer = await relay.send(method, 'a', headers);
    expect([answer.status, answer.headers['access-control-allow-origin']]).toEqual([403, undefined]);
  }
  expect((await relay.create('a')).status).toBe(201);
});

it.each([
  { Host: 'localhost:4646', Origin: 'http://localhost:4646', 'Sec-Fetch-Site': 'same-origin' },
  { Host: '192.168.1.9:4646', Origin: 'http://192.168.1.9:4646' },
  { Host: '[::1]:4646', Origin: 'http://[::1]:4646' },
  { Host: 'play.example', Origin: 'https://play.example' },
  { Origin: 'https://play.example' },
])('serves its own pages: %j', async (headers) => {
  const relay = await relayUnderTest({ names: ['play.example'] });
  expect((await relay.create('a', headers)).status).toBe(201);
});

it('lets a site that the owner allows read its answers, refusals too', async () => {
  const Origin = 'https://copy.example';
  const relay = await relayUnderTest({ origins: [Origin] });
  const headers = { Origin, 'Sec-Fetch-Site': 'cross-site' };
  expect((await relay.send('OPTIONS', 'a', headers)).headers).toMatchObject({
    'access-control-allow-origin': Origin,
    'access-control-allow-headers': expect.stringMatching(/Authorization.*Stream-TTL/),
    'access-control-max-age': '7200',
  });
  for (const method of ['GET', 'PUT']) {
    expect((await relay.send(method, 'a', headers)).headers).toMatchObject({
      'access-control-allow-origin': Origin,
      'access-control-expose-headers': expect.stringContaining('Stream-Next-Offset'),
    });
  }
});

it('never offers a stream to a browser as a page', async () => {
  const relay = await relayUnderTest();
  await relay.send('PUT', 'a', { 'Content-Type': 'text/html' }, '<p>Hello');
  expect((await relay.read('a')).headers).toMatchObject({
    'content-disposition': 'attachment',
    'content-security-policy': "default-src 'none'; sandbox",
    'x-content-type-options': 'nosniff',
  });
});
