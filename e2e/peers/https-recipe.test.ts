import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/programs.ts';
import { scratchFolder } from '../../src/testing/command-line.ts';
import { requestsTo } from '../../src/testing/relay-requests.ts';
import { served } from '../../src/testing/served.ts';

const NAME = 'inglenook.test';
const PAGE = readFileSync('docs/relay.md', 'utf8').replaceAll('play.example.org', NAME);

const block = (language) => PAGE.split(`\`\`\`${language}\n`)[1].split('```')[0];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The unit's own command, with the folders that systemd would give it. */
async function startUnit(folder) {
  const [, port, flags] = /^ExecStart=.* inglenook serve --port (\d+) (.*)$/m.exec(block('ini'));
  writeFileSync(join(folder, /^LoadCredential=(\w+):/m.exec(block('ini'))[1]), 'sesame\n');
  const { site } = await served(flags.split(' ').map((flag) => flag.replace(/%[Sd]/, folder)));
  return { written: `127.0.0.1:${port}`, actual: new URL(site).host };
}

async function startCaddy(folder, upstream) {
  const [cert, key, config] = ['cert.pem', 'key.pem', 'Caddyfile'].map((name) => join(folder, name));
  const subject = ['-subj', `/CN=${NAME}`, '-addext', `subjectAltName=DNS:${NAME}`];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject], {
    stdio: 'ignore',
  });
  const port = await freePort();
  expect(block('caddyfile')).toContain(upstream.written);
  const site = block('caddyfile')
    .replace(upstream.written, upstream.actual)
    .replace(`${NAME} {`, `https://${NAME}:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`);
  writeFileSync(config, `{\nadmin off\nauto_https off\n}\n${site}`);
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = spawn(findProgram('caddy'), ['run', '--config', config, '--adapter', 'caddyfile'], { env });
  onTestFinished(async () => void (caddy.kill('SIGKILL') && (await once(caddy, 'exit'))));
  let log = '';
  await new Promise((resolve, reject) => {
    caddy.stderr.on('data', (text) => {
      log += text;
      if (log.includes('serving initial configuration')) resolve();
    });
    caddy.once('close', () => reject(new Error(log)));
  });
  return { port, ca: readFileSync(cert) };
}

it('the recipe in the docs serves the site and the relay over HTTPS', async () => {
  const folder = scratchFolder();
  const { port, ca } = await startCaddy(folder, await startUnit(folder));
  const headers = { Host: `${NAME}:${port}`, Origin: `https://${NAME}:${port}`, 'Sec-Fetch-Site': 'same-origin' };
  const site = requestsTo(`https://127.0.0.1:${port}/`, { ca, servername: NAME, headers });

  expect(await site.send('GET', '')).toMatchObject({
    body: expect.stringContaining('<title>Inglenook</title>'),
    headers: { 'cross-origin-opener-policy': 'same-origin' },
  });
  expect((await site.create('relay/a')).status).toBe(401);
  const { status, next } = await site.create('relay/a', { Authorization: 'Bearer sesame' });
  expect(status).toBe(201);
  const waiting = site.poll('relay/a', next);
  expect((await site.read('relay/a')).body).toBe('[]');
  expect((await site.append('relay/a', 'move')).status).toBe(204);
  expect(await waiting).toMatchObject({ status: 200, body: '["move"]' });
  expect(await site.status('relay/a', { Origin: 'https://other.example' })).toBe(403);
});
