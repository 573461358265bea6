import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Browser, chromium } from '@playwright/test';
import sirv from 'sirv';
import { findChromium } from '../scripts/programs.ts';

export interface Site {
  origin: string;
  /** The paths that have been asked for. */
  served: string[];
  stop(): void;
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
}

/** Serves a folder on loopback, and a story beside it as `/story.z3`. */
export async function serve(folder: string, story: Uint8Array): Promise<Site> {
  const files = sirv(folder);
  const served: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    served.push(pathname);
    if (pathname === '/story.z3') response.end(story);
    else files(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, served, stop: () => server.close() };
}
