/** Section 5 of the Durable Streams protocol: what each method does to a stream. */
import { randomInt } from 'node:crypto';
import type { Exchange } from './exchange.ts';
import { bodyOf, payloadOf } from './messages.ts';
import { Refusal } from './refusal.ts';
import { contentTypeOf, readingOf, settingsOf } from './request.ts';
import type { Store } from './store.ts';
import type { Page } from './stream.ts';
import { checkToken } from './token.ts';

/** Section 10.1. */
const CURSOR = { epoch: Date.UTC(2024, 9, 9), intervalMs: 20_000, longestLeap: 180 };

export interface Call {
  exchange: Exchange;
  name: string;
  query: URLSearchParams;
  store: Store;
  token?: string;
  pollSeconds: number;
}

export interface Answer {
  status: number;
  headers?: Record<string, string>;
  body?: Buffer;
}

export const OPERATIONS = new Map<string, (call: Call) => Promise<Answer>>([
  ['PUT', create],
  ['POST', append],
  ['GET', read],
  ['HEAD', describe],
  ['DELETE', remove],
]);

/** A stream that is already there needs no token, so a guest or a paired device may make sure of one. */
async function create({ exchange, name, store, token }: Call): Promise<Answer> {
  const { headers } = exchange.request;
  const permit = (): void => checkToken(headers.authorization, token);
  if (!store.has(name)) permit();
  const asked = settingsOf(headers);
  const isNew = await store.ensure(name, asked, payloadOf(await exchange.body(), asked.contentType), permit);
  const { settings, tailOffset } = await store.find(name);
  if ((['contentType', 'ttlSeconds', 'expiresAt'] as const).some((key) => settings[key] !== asked[key]))
    throw new Refusal(409, 'That stream is there already, with another type or expiry.');
  const about = { 'Content-Type': settings.contentType, 'Stream-Next-Offset': tailOffset };
  // Relative, since a proxy may show the relay under another name and path.
  const location = name.slice(name.lastIndexOf('/') + 1);
  return isNew ? { status: 201, headers: { ...about, Location: location } } : { status: 200, headers: about };
}

async function append({ exchange, name, store }: Call): Promise<Answer> {
  const stream = await store.find(name);
  const contentType = contentTypeOf(exchange.request.headers);
  if (contentType === undefined) throw new Refusal(400, 'An append needs a Content-Type.');
  if (contentType !== stream.settings.contentType)
    throw new Refusal(409, `That stream holds ${stream.settings.contentType}.`);
  stream.use();
  const payload = payloadOf(await exchange.body(), contentType);
  if (!payload) throw new Refusal(400, 'There is nothing to append.');
  return { status: 204, headers: { 'Stream-Next-Offset': await stream.append(payload) } };
}

async function read({ exchange, name, query, store, pollSeconds }: Call): Promise<Answer> {
  const stream = await store.find(name);
  const { offset, waits } = readingOf(query);
  const from = offset === '-1' ? stream.startOffset : offset === 'now' ? stream.tailOffset : offset;
  stream.use();
  let page: Page | undefined;
  if (waits && from === stream.tailOffset) page = await exchange.wait<Page>(pollSeconds, (tell) => stream.onNews(tell));
  if (!page && from !== stream.tailOffset) await exchange.makeRoom(stream.roomToRead(from));
  page ??= await stream.read(from);

  const headers: Record<string, string> = { 'Stream-Next-Offset': page.next };
  if (page.isUpToDate) headers['Stream-Up-To-Date'] = 'true';
  if (waits) headers['Stream-Cursor'] = cursorAfter(query.get('cursor'));
  if (waits && page.payloads.length === 0) return { status: 204, headers };
  if (offset !== 'now') {
    headers.ETag = `"${from}:${page.next}"`;
    if (exchange.request.headers['if-none-match'] === headers.ETag) return { status: 304, headers };
  }
  const { contentType } = stream.settings;
  headers['Content-Type'] = contentType;
  return { status: 200, headers, body: bodyOf(page.payloads, contentType) };
}

async function describe({ name, store }: Call): Promise<Answer> {
  const { settings, tailOffset, idleSeconds } = await store.find(name);
  const headers: Record<string, string> = { 'Content-Type': settings.contentType, 'Stream-Next-Offset': tailOffset };
  if (settings.expiresAt === undefined) headers['Stream-TTL'] = String(idleSeconds);
  else headers['Stream-Expires-At'] = new Date(settings.expiresAt).toISOString();
  return { status: 200, headers };
}

async function remove({ name, store }: Call): Promise<Answer> {
  await store.remove(name);
  return { status: 204 };
}

/** Always beyond the caller's own, so that no cache on the way can answer the next poll with this one. */
function cursorAfter(echoed: string | null): string {
  const current = Math.floor((Date.now() - CURSOR.epoch) / CURSOR.intervalMs);
  const theirs = /^\d{1,15}$/.test(echoed ?? '') ? Number(echoed) : -Infinity;
  return String(theirs < current ? current : theirs + 1 + randomInt(CURSOR.longestLeap));
}
