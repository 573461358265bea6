import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { Command } from 'commander';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY, FRAME_HEADERS } from '../content-security-policy.ts';
import { Problem } from '../engine/problem.ts';
import { HOME_ADDRESS } from '../engine/relay/protocol.ts';
import { limitsInWords } from '../relay/limits.ts';
import { wholeNumber } from './arguments.ts';
import { type RelayFlags, readToken, relayOptions } from './relay-options.ts';
import { addressesOf, invitation, LOOPBACK } from './serve-addresses.ts';
import { checkSiteIsBuilt, SITE_FOLDER } from './site.ts';
import { say, warn } from './terminal-text.ts';

/** A browser keeps playthroughs by address, so the port is fixed and never moves along to a free one. */
const DEFAULT_PORT = 4646;

interface Flags extends RelayFlags {
  port: number;
  host?: string;
  relay?: boolean;
}

export function serve(): Command {
  const command = new Command('serve')
    .description('serve the web app on this computer')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 0xffff), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on, in place of loopback; 0.0.0.0 takes them all')
    .option('--relay', 'also be a relay, where devices meet to share a table or a library');
  for (const option of relayOptions()) command.addOption(option);
  return command.action(run);
}

async function run(flags: Flags, command: Command): Promise<void> {
  const stray = relayOptions().find((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  if (stray && !flags.relay) throw new Problem(`${stray.long} is for the relay. Add --relay.`);
  // Node would take an empty address to mean all of them.
  if (flags.host?.trim() === '') throw new Problem('--host needs an address, such as 0.0.0.0.');
  checkSiteIsBuilt();
  const files = serveSite(SITE_FOLDER);
  // A library is kept by address, so its owner stays at loopback, and needs links that a phone can open.
  const site: RequestListener = (request, response) =>
    request.url === `/${HOME_ADDRESS}` &&
    ['localhost', new URL(here).hostname].includes(request.headers.host?.split(':')[0] ?? '')
      ? response.setHeader('Content-Type', 'application/json').end(JSON.stringify(others[0] ?? here))
      : files(request, response);
  const { server, about } = flags.relay ? await withRelay(site, flags) : { server: createServer(site), about: [] };

  const { address, port } = await listen(server, flags);
  const { here, others } = addressesOf(address, port, flags.host === undefined ? {} : networkInterfaces());
  say([`Inglenook is at ${here}`, ...about].join('\n'));
  if (flags.host !== undefined) process.stdout.write(`\n${invitation(others, process.stdout.isTTY).join('\n')}\n`);
}

export function serveSite(folder: string): RequestListener {
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders: (response, path) => {
      // The page has the policy in a meta tag, but a worker takes its policy only from its own response.
      const own = FRAME_HEADERS[path.slice(1)] ?? { 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
      for (const [name, value] of Object.entries(own)) response.setHeader(name, value);
      response.setHeader('X-Content-Type-Options', 'nosniff');
      // A narrator in the browser gets threads only in an isolated page. `require-corp` would isolate it too, but
      // would block the request by which the connection test tells a CORS refusal from a missing server.
      response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      response.setHeader('Cross-Origin-Embedder-Policy', 'credentialless');
    },
  });
  return (request, response) => {
    // sirv throws on a range that runs backwards, and neither closes nor watches a file that it is sending.
    const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(request.headers.range ?? '') ?? [];
    if (first === undefined || (last && Number(last) < Number(first))) request.headers.range = undefined;
    response.once('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.once('close', () => file.destroy());
    });
    files(request, response);
  };
}

async function withRelay(site: RequestListener, flags: Flags): Promise<{ server: Server; about: string[] }> {
  const { data, host, name = [], allowOrigin: origins = [], trustProxy = false } = flags;
  const token = readToken(flags.tokenFile);
  const names = host === undefined ? name : [...name, host.toLowerCase()];
  const { openRelay } = await import('../relay/relay-server.ts');
  const { server, folder } = await openRelay({ data, limits: flags, token, names, origins, trustProxy, warn }, site);
  const creators = token ? 'Creating a stream needs the token.' : 'Whoever can reach it may create streams.';
  const terms = [...limitsInWords(flags), creators].map((line) => `  ${line}`);
  return { server, about: [`Its relay keeps streams in ${resolve(folder)}`, ...terms] };
}

async function listen(server: Server, { port, host = LOOPBACK }: Flags): Promise<AddressInfo> {
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    if (code === 'EADDRINUSE') throw new Problem(`Port ${port} is in use. Choose another with --port.`);
    if (code === 'EACCES')
      throw new Problem(`Inglenook is not allowed to use port ${port}. Choose another with --port.`);
    throw new Problem(`${host} is not an address of this computer. To listen on all that it has, use --host 0.0.0.0.`);
  });
  return server.address() as AddressInfo;
}
