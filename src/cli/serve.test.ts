import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { httpRelay } from '../engine/relay/http-relay.ts';
import { inglenook, scratchFolder } from '../testing/command-line.ts';
import { readAll } from '../testing/relay-contract.ts';
import { requestsTo } from '../testing/relay-requests.ts';
import { served } from '../testing/served.ts';
import { relayOptions } from './relay-options.ts';
import { addressesOf, invitation } from './serve-addresses.ts';

const relayAt = ({ site }, token?) => httpRelay({ address: '', token }, site);

it('serves the site on loopback, with no relay unless asked', async () => {
  const server = await served([]);
  expect(server.printed).toMatch(/^Inglenook is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
  await expect(relayAt(server).create('a', 60)).rejects.toMatchObject({ fault: 'garbled' });
});

it('gives a part of a file, or all of it if the part makes no sense', async () => {
  const site = requestsTo((await served([])).site);
  for (const Range of ['bytes=10-5', 'bytes=x', `bytes=0-${'9'.repeat(30)}`])
    expect((await site.send('GET', '', { Range })).status).toBe(200);
  expect(await site.send('GET', '', { Range: 'bytes=0-1' })).toMatchObject({ status: 206, body: '<!' });
});

it('serves the site beside a relay, and states and enforces the limits that it was given', async () => {
  const server = await served(['--relay', '--data', scratchFolder(), '--max-entry', '1.5kb', '--max-streams', '1']);
  expect(server.printed).toContain('1536B an entry, 512MB a stream, 4GB in all, and 1 streams');
  expect(await (await fetch(server.site)).text()).toContain('<title>Inglenook</title>');
  const relay = relayAt(server);
  await relay.create('a', 60);
  await expect(relay.create('b', 60)).rejects.toMatchObject({ fault: 'full' });
  await expect(relay.append('a', [new Uint8Array(1536)])).rejects.toMatchObject({ fault: 'full' });
});

it('has each of the relay’s flags in its page, with each limit’s default', () => {
  const page = readFileSync('docs/relay.md', 'utf8');
  for (const { long, defaultValue, defaultValueDescription } of relayOptions()) {
    const limit = long.startsWith('--max') ? `\` | ${defaultValueDescription ?? defaultValue} |` : '';
    expect(page).toContain(`| \`${long}${limit}`);
  }
});

it('takes a token from the environment, and never prints it', async () => {
  const server = await served(['--relay', '--data', scratchFolder()], { env: { INGLENOOK_RELAY_TOKEN: 'sesame' } });
  await expect(relayAt(server).create('a', 60)).rejects.toMatchObject({ fault: 'locked' });
  await relayAt(server, 'sesame').create('a', 60);
  expect(server.printed).not.toContain('sesame');
});

it('allows a site by the origin of the address that it was given', async () => {
  const { site } = await served(['--relay', '--data', scratchFolder(), '--allow-origin', 'https://Copy.example/play/']);
  expect((await requestsTo(`${site}relay/`).create('a', { Origin: 'https://copy.example' })).status).toBe(201);
});

it('listens where --host says, and prints a QR code and what plain HTTP lacks', async () => {
  const { site, printed } = await served(['--host', '127.0.0.2'], { until: /plain HTTP.*\n/ });
  expect(site).toMatch(/^http:\/\/127\.0\.0\.2:\d+\/$/);
  expect(printed).toMatch(/([█▀▄ ]{25,}\n){12}.*cannot install the app or play offline/s);
  expect((await fetch(site)).status).toBe(200);
});

it('offers a phone the home network’s address, and not a container’s or a tunnel’s', () => {
  const on = (...addresses) => addresses.map((address) => ({ address, internal: address === '127.0.0.1' }));
  const interfaces = {
    lo: on('127.0.0.1'),
    docker0: on('172.17.0.1'),
    wlan0: on('fe80::1', '2001:db8::2', '192.168.1.9'),
  };
  const atHome = { here: 'http://127.0.0.1:80/', others: ['http://192.168.1.9:80/'] };
  expect([addressesOf('0.0.0.0', 80, interfaces), addressesOf('::', 80, interfaces)]).toEqual([atHome, atHome]);
  expect(addressesOf('::', 80, { eth0: on('fe80::1', '2001:db8::2') }).others).toEqual(['http://[2001:db8::2]:80/']);
  expect(invitation(atHome.others, false)).toContain('On another device, scan the code or open http://192.168.1.9:80/');
  expect(invitation(addressesOf('0.0.0.0', 80, { lo: interfaces.lo }).others, false)[0]).toContain('on no network');
});

it.each([
  [['--data', 'here'], /--data is for the relay\. Add --relay/],
  [['--host', '203.0.113.77'], /203\.0\.113\.77 is not an address of this computer/],
  [['--host', ''], /--host needs an address/],
  [['--relay', '--data', 'empty'], /There is a file where empty.* needs a folder/],
  [['--relay', '--token-file', 'absent'], /no such file or folder as absent/],
  [['--relay', '--token-file', 'empty'], /empty should hold a token/],
  [['--relay', '--token-file', '.'], /token file \. is a folder/],
  [['--relay', '--max-store', 'lots'], /--max-store.*Give a size/],
  [['--relay', '--allow-origin', '*'], /--allow-origin.*Give a site’s address/],
  [['--relay', '--name', 'https://a.example'], /--name.*Give a name alone/],
])('refuses %j in one line', (args, cause) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'empty'), '');
  const { status, stdout, stderr } = inglenook(['serve', '--port', '0', ...args], [], folder);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
});

it('refuses a folder that another relay is using', async () => {
  const args = ['--relay', '--data', scratchFolder()];
  await served(args);
  await expect(served(args)).rejects.toThrow(/^inglenook: Another relay is using .*\n$/);
});

it('is full when the disk is, and loses nothing by it', async () => {
  const args = ['--relay', '--data', scratchFolder()];
  const server = await served(args, { before: 'ulimit -f 64' });
  const relay = relayAt(server);
  await relay.create('a', 60);
  await relay.append('a', [Uint8Array.of(1)]);
  await expect(relay.append('a', [new Uint8Array(100_000)])).rejects.toMatchObject({ fault: 'full' });
  await relay.append('a', [Uint8Array.of(2)]);
  await server.kill();
  expect((await readAll(relayAt(await served(args)), 'a')).entries).toEqual([Uint8Array.of(1), Uint8Array.of(2)]);
});

it('has every entry that it acknowledged, once and in order, however often it is killed', async () => {
  const folder = scratchFolder();
  const start = () => served(['--relay', '--data', folder]);
  const writers = ['a', 'a', 'a', 'a', 'b', 'b', 'c', 'd'].map((stream) => ({ stream, sent: 0, acknowledged: [] }));
  for (let kill = 0; kill < Number(process.env.INGLENOOK_KILLS ?? 6); kill++) {
    const server = await start();
    const relay = relayAt(server);
    let left = 30 + ((kill * 17) % 60);
    const write = async (writer, index) => {
      await relay.create(writer.stream, 3600);
      for (;;) {
        const number = writer.sent++;
        await relay.append(writer.stream, [Buffer.from(`${index} ${number} `.padEnd(number % 9 ? 50 : 200_000))]);
        writer.acknowledged.push(number);
        if (--left === 0) await server.kill();
      }
    };
    for (const { reason } of await Promise.allSettled(writers.map(write))) expect(reason.fault).toBe('down');
  }

  const relay = relayAt(await start());
  for (const [index, { stream, acknowledged }] of writers.entries()) {
    const entries = (await readAll(relay, stream)).entries.map((entry) => Buffer.from(entry).toString().split(' ', 2));
    const kept = entries.filter(([writer]) => +writer === index).map(([, number]) => +number);
    expect(acknowledged).not.toEqual([]);
    expect(kept.filter((number) => acknowledged.includes(number))).toEqual(acknowledged);
  }
  expect(readdirSync(join(folder, 'relay-streams'))).toHaveLength(['a', 'b', 'c', 'd', 'lock'].length);
});
