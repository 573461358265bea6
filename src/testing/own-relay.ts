import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { serveSite } from '../cli/serve.ts';
import { OWN_RELAY } from '../engine/relay/protocol.ts';
import { DEFAULT_LIMITS, type Limits } from '../relay/limits.ts';
import { openRelay, type RelayOptions } from '../relay/relay-server.ts';

export interface RelaySetUp extends Partial<Omit<RelayOptions, 'limits' | 'data'>> {
  limits?: Partial<Limits>;
  /** As `--data`. One that is given is kept on closing, so that a relay can start again on it. */
  folder?: string;
  /** To come back at the address of one that was closed. */
  port?: number;
}

/** Inglenook's own relay in this process, on loopback, beside the built site if there is one. */
export async function startRelay({ limits, folder: given, port = 0, ...options }: RelaySetUp = {}) {
  const folder = given ?? mkdtempSync(join(tmpdir(), 'inglenook-'));
  const usual = { data: folder, names: [], origins: [], trustProxy: false, warn: console.warn };
  const opened = await openRelay(
    { ...usual, ...options, limits: { ...DEFAULT_LIMITS, ...limits } },
    serveSite(resolve('dist/web')),
  );
  await once(opened.server.listen(port, '127.0.0.1'), 'listening');
  const site = `http://127.0.0.1:${(opened.server.address() as AddressInfo).port}/`;
  const close = async () => {
    await opened.close();
    if (!given) rmSync(folder, { recursive: true, force: true });
  };
  return { site, relay: site + OWN_RELAY, folder, close };
}
