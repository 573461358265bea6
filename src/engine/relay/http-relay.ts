/** Any service that speaks the Durable Streams protocol. Entries are base64 strings in a JSON stream (its section 9.1). */
import {
  BackoffDefaults,
  DurableStream,
  DurableStreamError,
  FetchError,
  STREAM_OFFSET_HEADER,
} from '@durable-streams/client';
import { base64 } from '@scure/base';
import { Problem } from '../problem.ts';
import { OWN_RELAY, type RelayAddress } from './protocol.ts';
import { type Fault, isFault, NOW, type Read, type Relay, RelayFault, START } from './relay.ts';

/** Longer than a relay holds a long poll, so only a dead connection meets it. */
const TIMEOUT_MS = 60_000;

const BY_STATUS: Record<number, Fault | undefined> = {
  400: 'lost',
  401: 'locked',
  403: 'forbidden',
  404: 'missing',
  405: 'garbled',
  409: 'garbled',
  410: 'lost',
  413: 'full',
  429: 'busy',
  501: 'garbled',
  503: 'busy',
  507: 'full',
};

/** The folder that a relay's streams are in. `site` is the address of the app. */
export function relayUrl(address: string, site: string): URL {
  const written = address.trim();
  if (written === '') return new URL(OWN_RELAY, site);
  const whole = written.includes('://') ? written : `${new URL(site).protocol}//${written}`;
  const url = URL.canParse(whole) && !/\s/.test(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username)
    throw new Problem('The relay’s address is not a web address. It should look like https://example.org/relay/.');
  const folder = url.pathname === '/' ? `/${OWN_RELAY}` : url.pathname.replace(/\/*$/, '/');
  return new URL(url.origin + folder);
}

export function httpRelay({ address, token }: RelayAddress, site: string): Relay {
  const folder = relayUrl(address, site);
  const secret = token?.trim();
  if (secret && !/^[!-~]+$/.test(secret)) throw new Problem('A token has only English letters, digits and signs.');
  /** Section 10.1: a cache between here and the relay tells one long poll from the next by this. */
  const cursors = new Map<string, string | undefined>();

  /** The client would try again for ever, and wait for ever. Our callers must be able to say what is wrong. */
  const use = async <Result>(
    stream: string,
    work: (handle: DurableStream) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> => {
    signal?.throwIfAborted();
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, TIMEOUT_MS);
    signal?.addEventListener('abort', abort);
    const handle = new DurableStream({
      url: new URL(stream, folder),
      contentType: 'application/json',
      headers: secret ? { Authorization: `Bearer ${secret}` } : {},
      backoffOptions: { ...BackoffDefaults, maxRetries: 0 },
      batching: false,
      warnOnHttp: false,
      signal: request.signal,
      fetch: (url, options) =>
        fetch(url, { ...options, cache: 'no-store' }).then((got) => ifFromRelay(got, options?.method)),
    });
    try {
      return await work(handle);
    } catch (error) {
      signal?.throwIfAborted();
      throw faultOf(error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  };

  return {
    create: async (stream, ttlSeconds) => {
      // Section 5.1: a conflict means that it is there, with another expiry.
      const ensure = (handle: DurableStream): Promise<unknown> =>
        handle.create({ ttlSeconds }).catch((error: unknown) => statusOf(error) === 409 || Promise.reject(error));
      await use(stream, ensure).catch((error: unknown) => {
        throw isFault(error, 'missing', 'lost') ? new RelayFault('garbled') : error;
      });
    },
    append: async (stream, entries) => {
      // The client puts the brackets round a list, and section 9.1.3 forbids an empty one.
      const list = entries.map((entry) => `"${base64.encode(entry)}"`).join();
      if (list !== '') await use(stream, (handle) => handle.append(list));
    },
    read: (stream, offset, { wait, signal } = {}) => {
      const params = wait ? { cursor: cursors.get(stream), live: 'long-poll' } : {};
      const read = async (handle: DurableStream): Promise<Read> => {
        const response = await handle.stream({ offset, params, live: false, json: true });
        const entries = (await response.json()).map(bytesOf);
        // Offsets sort (section 8). Some relays answer one that is past the end with the end, and no complaint.
        if (offset !== START && offset !== NOW && response.offset < offset) throw new RelayFault('lost');
        if (wait) cursors.set(stream, response.cursor);
        return { entries, next: response.offset, hasMore: !response.upToDate && entries.length > 0 };
      };
      return use(stream, read, signal);
    },
    remove: (stream) =>
      use(stream, (handle) => handle.delete()).catch((error: unknown) => {
        if (!isFault(error, 'missing', 'lost')) throw error;
      }),
  };
}

/** A static host, or a hotel's sign-in page, may answer anything with a page of its own. */
function ifFromRelay(response: Response, method?: string): Response {
  const isRemoval = method === 'DELETE' && response.status === 204;
  if (response.ok && !isRemoval && !response.headers.has(STREAM_OFFSET_HEADER)) throw new RelayFault('garbled');
  return response;
}

function faultOf(error: unknown): RelayFault {
  if (error instanceof RelayFault) return error;
  if (error instanceof DurableStreamError && error.code === 'PARSE_ERROR') return new RelayFault('garbled');
  if (globalThis.navigator?.onLine === false && !statusOf(error))
    return new RelayFault('down', 'This device is offline.');
  return new RelayFault(BY_STATUS[statusOf(error) ?? 0] ?? 'down');
}

function statusOf(error: unknown): number | undefined {
  return error instanceof FetchError || error instanceof DurableStreamError ? error.status : undefined;
}

function bytesOf(item: unknown): Uint8Array {
  try {
    return base64.decode(item as string);
  } catch {
    return new Uint8Array();
  }
}
