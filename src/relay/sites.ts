/** Which pages may use the relay. A browser reaches loopback on behalf of any page that it shows. */
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { Refusal } from './refusal.ts';

export interface Sites {
  /** The names that this server goes by, besides its addresses and `localhost`. */
  names: string[];
  /** Other sites whose pages may use it. */
  origins: string[];
}

const EXPOSED =
  'Stream-Next-Offset, Stream-Up-To-Date, Stream-Cursor, Stream-TTL, Stream-Expires-At, ETag, Retry-After';

export const PREFLIGHT_HEADERS = {
  'Access-Control-Allow-Methods': 'GET, HEAD, PUT, POST, DELETE',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type, If-None-Match, Stream-TTL, Stream-Expires-At',
  'Access-Control-Allow-Private-Network': 'true',
  'Access-Control-Max-Age': '7200',
};

/** Refuses a stranger's page. Gives the headers that let an allowed site read the answer. */
export function checkSite(headers: IncomingHttpHeaders, { names, origins }: Sites): Record<string, string> {
  const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
  // Whoever owns a name can point it at this machine, and their page is then of the same origin as the relay.
  const name = host.toLowerCase().replace(/:\d+$/, '');
  if (!isIP(name.replace(/^\[(.*)\]$/, '$1')) && name !== 'localhost' && !names.includes(name))
    throw new Refusal(403, 'The relay does not go by that name. Its owner can add one with --name.');

  if (origin !== undefined && origins.includes(origin))
    return { 'Access-Control-Allow-Origin': origin, 'Access-Control-Expose-Headers': EXPOSED };
  // A proxy may put its own idea of the host in place of the public name.
  const own = [`http://${host}`, `https://${host}`, ...names.map((known) => `https://${known}`)];
  if ((origin === undefined || own.includes(origin)) && (site === 'same-origin' || site === 'none')) return {};
  throw new Refusal(403, 'The relay does not serve that site. Its owner can add one with --allow-origin.');
}
