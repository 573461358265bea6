/** Inglenook's own relay: a web server that keeps streams under `/relay/`, and leaves every other path to the site. */
import { access, constants, mkdir } from 'node:fs/promises';
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import { explain } from '../engine/explain.ts';
import { OWN_RELAY } from '../engine/relay/protocol.ts';
import { addressOf, Callers } from './callers.ts';
import { limitConnections } from './connections.ts';
import { Exchange } from './exchange.ts';
import { lockFolder } from './folder-lock.ts';
import type { Limits } from './limits.ts';
import { type Answer, OPERATIONS } from './operations.ts';
import { Refusal, refusalFor } from './refusal.ts';
import { checkName, checkSpoken } from './request.ts';
import { checkSite, PREFLIGHT_HEADERS, type Sites } from './sites.ts';
import { Store } from './store.ts';
import { syncFolder } from './stream-file.ts';

const PREFIX = `/${OWN_RELAY}`;
/** Under the half minute after which many proxies give up on a quiet connection. */
const POLL_SECONDS = 25;
const SWEEP_MS = 1000;
const HEADERS_MS = 20_000;
/** Longer than a device waits between heartbeats, so that it keeps its connection. */
const KEEP_ALIVE_MS = 30_000;

/** Section 12.7. Anyone may have written what a stream holds, and it shares an origin with the player's library. */
const NEVER_A_PAGE = {
  'Cache-Control': 'no-store',
  'Content-Disposition': 'attachment',
  'Content-Security-Policy': "default-src 'none'; sandbox",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export interface RelayOptions extends Sites {
  /** The streams are kept in a folder of their own within it. */
  data: string;
  limits: Limits;
  token?: string;
  trustProxy: boolean;
  pollSeconds?: number;
  /** Tells the owner of damage and of faults. */
  warn(message: string): void;
}

export interface RelayServer {
  /** Not yet listening. */
  server: Server;
  folder: string;
  close(): Promise<void>;
}

export async function openRelay(options: RelayOptions, site: RequestListener): Promise<RelayServer> {
  const { data, limits, token, trustProxy, pollSeconds = POLL_SECONDS, warn } = options;
  const folder = join(data, 'relay-streams');
  await mkdir(folder, { recursive: true });
  await access(folder, constants.W_OK);
  await syncFolder(data);
  const unlock = await lockFolder(folder);
  const store = new Store(folder, limits, warn);
  await store.load();
  const callers = new Callers(limits);
  const sweeping = setInterval(() => {
    store.removeExpired();
    callers.forgetRested();
  }, SWEEP_MS).unref();

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<Answer> => {
    const { url = '', method = '', headers } = request;
    // Before it is counted, so that another site's page cannot use up the owner's share of requests.
    for (const [name, value] of Object.entries(checkSite(headers, options))) response.setHeader(name, value);
    const [name = '', ...search] = url.slice(PREFIX.length).split('?');
    const query = new URLSearchParams(search.join('?'));
    // Not counted either: a browser would tell the page only that the relay could not be reached.
    if (method === 'OPTIONS') return { status: 204, headers: PREFLIGHT_HEADERS };
    const exchange = new Exchange(request, response, callers.admit(addressOf(request, trustProxy)), limits);
    const operation = OPERATIONS.get(method);
    if (!operation)
      throw new Refusal(405, 'A stream has no such method.', { Allow: [...OPERATIONS.keys()].join(', ') });
    checkName(name);
    checkSpoken(name, query, headers);
    return operation({ exchange, name, query, store, token, pollSeconds });
  };

  let lastFault = '';
  const refuse = (error: unknown): Answer => {
    const { status, message, headers } = refusalFor(error);
    // A full disk fails every request in the same way, and would fill the log too.
    if (!(error instanceof Refusal) && explain(error) !== lastFault) {
      lastFault = explain(error);
      warn(lastFault);
    }
    const body = Buffer.from(`${message}\n`);
    return { status, headers: { ...headers, 'Content-Type': 'text/plain; charset=utf-8' }, body };
  };

  const requestTimeout = HEADERS_MS + limits.maxSeconds * 1000;
  const timeouts = { headersTimeout: HEADERS_MS, requestTimeout, keepAliveTimeout: KEEP_ALIVE_MS };
  const server = createServer({ ...timeouts, connectionsCheckingInterval: 5000 }, async (request, response) => {
    if (!request.url?.startsWith(PREFIX)) return site(request, response);
    const { status, headers, body } = await answer(request, response).catch(refuse);
    const length = body && { 'Content-Length': body.length };
    response.writeHead(status, { ...NEVER_A_PAGE, ...headers, ...length }).end(body);
  });
  limitConnections(server, limits, trustProxy);

  const close = async (): Promise<void> => {
    clearInterval(sweeping);
    server.close().closeAllConnections();
    await store.close();
    unlock();
  };
  return { server, folder, close };
}
