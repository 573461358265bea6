import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DurableStreamTestServer } from '@durable-streams/server';

/** The protocol's reference server, on loopback. It serves no app, so `site` is only its root. */
export async function startRelay({ pollSeconds = 25, onDisk = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'inglenook-'));
  const dataDir = onDisk ? folder : undefined;
  const server = new DurableStreamTestServer({
    port: 0,
    host: '127.0.0.1',
    longPollTimeout: pollSeconds * 1000,
    dataDir,
  });
  const site = `${await server.start()}/`;
  const close = async () => {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  };
  return { site, relay: `${site}relay/`, folder, close };
}
