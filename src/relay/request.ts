/** What a request's address and headers ask for. */
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from './refusal.ts';
import type { Settings } from './stream-file.ts';

const NAME = /^[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;
const LONGEST_NAME = 200;
const MEDIA_TYPE = /^[\w.+-]{1,60}\/[\w.+-]{1,60}$/;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;

const UNSPOKEN_HEADERS: [RegExp, string][] = [
  [/^stream-fork/, 'forks'],
  [/^producer-/, 'idempotent producers'],
  [/^stream-seq$/, 'Stream-Seq'],
];

export function checkName(name: string): void {
  if (name === '') throw new Refusal(404, 'This is a relay. It lists nothing.');
  if (name.length > LONGEST_NAME || !NAME.test(name))
    throw new Refusal(400, `A stream’s name has up to ${LONGEST_NAME} letters, digits, dashes and underscores.`);
}

/** To pass over any of these would be to break a promise that the caller relies on. */
export function checkSpoken(name: string, query: URLSearchParams, headers: IncomingHttpHeaders): void {
  const refuse = (feature: string): never => {
    throw new Refusal(501, `This relay does not support ${feature}.`);
  };
  if (name.split('/').includes('__ds')) refuse('subscriptions');
  if (query.get('live') === 'sse') refuse('server-sent events');
  if (String(headers['stream-closed']).toLowerCase() === 'true') refuse('closing a stream');
  if ((headers['content-encoding'] ?? 'identity') !== 'identity') refuse('compressed bodies');
  for (const [pattern, feature] of UNSPOKEN_HEADERS) {
    if (Object.keys(headers).some((header) => pattern.test(header))) refuse(feature);
  }
}

/** Without its parameters, such as a character set. */
export function contentTypeOf(headers: IncomingHttpHeaders): string | undefined {
  const type = headers['content-type']?.split(';')[0]?.trim().toLowerCase();
  if (type && !MEDIA_TYPE.test(type)) throw new Refusal(400, 'Content-Type is not a media type.');
  return type || undefined;
}

/** Section 5.1. */
export function settingsOf(headers: IncomingHttpHeaders): Settings {
  const contentType = contentTypeOf(headers) ?? 'application/octet-stream';
  const [ttl, expiry] = [headers['stream-ttl']?.toString(), headers['stream-expires-at']?.toString()];
  if (ttl !== undefined && expiry !== undefined) throw new Refusal(400, 'Give Stream-TTL or Stream-Expires-At.');
  if (ttl !== undefined) {
    if (!/^(0|[1-9]\d{0,14})$/.test(ttl)) throw new Refusal(400, 'Stream-TTL is not a whole number of seconds.');
    return { contentType, ttlSeconds: Number(ttl) };
  }
  if (expiry === undefined) return { contentType };
  const expiresAt = RFC_3339.test(expiry) ? Date.parse(expiry) : Number.NaN;
  if (Number.isNaN(expiresAt)) throw new Refusal(400, 'Stream-Expires-At is not an RFC 3339 time.');
  return { contentType, expiresAt };
}

/** Sections 5.6 and 5.7. */
export function readingOf(query: URLSearchParams): { offset: string; waits: boolean } {
  const [live, offset] = [query.get('live'), query.get('offset')];
  if (live !== null && live !== 'long-poll') throw new Refusal(400, 'The only live mode is long-poll.');
  if (query.getAll('offset').length > 1) throw new Refusal(400, 'Give one offset.');
  if (live !== null && offset === null) throw new Refusal(400, 'A long poll needs an offset.');
  return { offset: offset ?? '-1', waits: live !== null };
}
