import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

const PACKET_SIZE = 2 ** 14;
const TYPES: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A connection that all requests share. */
export interface Link {
  roundTripMs: number;
  megabitsASecond: number;
}

export interface Site {
  origin: string;
  /** What has been asked for, its gzipped size, and when, in milliseconds since 1970. */
  served: { path: string; size: number; at: number }[];
  /** Without one, files go at once. */
  link?: Link;
  stop(): void;
}

/** Serves a folder on loopback, gzipped as a static host would, and a story beside it as `/story.z3`. */
export async function serve(folder: string, story: Uint8Array): Promise<Site> {
  const files = new Map([['/story.z3', gzipSync(story)]]);
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (statSync(path).isFile()) files.set(`/${name.replaceAll(sep, '/')}`, gzipSync(readFileSync(path)));
  }

  let linkFreeAt = 0;
  const trickle = async (body: Buffer, response: ServerResponse, link: Link): Promise<void> => {
    await sleep(link.roundTripMs);
    let due = performance.now();
    for (let sent = 0; sent < body.length; sent += PACKET_SIZE) {
      const packet = body.subarray(sent, sent + PACKET_SIZE);
      due = Math.max(due, linkFreeAt) + (8 * packet.length) / (1000 * link.megabitsASecond);
      linkFreeAt = due;
      await sleep(Math.max(due - performance.now(), 0));
      response.write(packet);
    }
    response.end();
  };

  const server = createServer((request, response) => {
    const path = new URL(request.url ?? '', 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const body = files.get(path);
    if (!body) return void response.writeHead(404).end();
    site.served.push({ path, size: body.length, at: Date.now() });
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip', 'Cache-Control': 'max-age=600' });
    if (site.link) void trickle(body, response, site.link);
    else response.end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const site: Site = { origin, served: [], stop: () => server.close() };
  return site;
}
