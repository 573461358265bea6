import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY, FRAME_HEADERS } from '../content-security-policy.ts';
import { Problem } from '../engine/problem.ts';
import { wholeNumber } from './arguments.ts';
import { checkSiteIsBuilt, SITE_FOLDER } from './site.ts';
import { say } from './terminal-text.ts';

/** A browser keeps playthroughs by address, so the port is fixed and never moves along to a free one. */
const DEFAULT_PORT = 4646;
const LOOPBACK = '127.0.0.1';

export function serve(): Command {
  return new Command('serve')
    .description('serve the web app on this computer')
    .option('--port <n>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 0xffff), DEFAULT_PORT)
    .action(run);
}

async function run({ port }: { port: number }): Promise<void> {
  checkSiteIsBuilt();
  const site = sirv(SITE_FOLDER, {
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
  const server = createServer(site).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new Problem(`Port ${port} is in use. Choose another with --port.`) : error;
  });
  say(`Inglenook is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}
