import type { Server } from 'node:net';
import { householdOf } from './callers.ts';
import type { Limits } from './limits.ts';

/** For the site's own files. */
const SPARE = 64;

/** A connection that asks for nothing is under no other limit. A proxy's connections are everybody's. */
export function limitConnections(server: Server, { maxOpen, maxOpenEach }: Limits, trustProxy: boolean): void {
  // A device has one connection for its long poll, and one for what it sends.
  server.maxConnections = 2 * maxOpen + SPARE;
  if (trustProxy) return;
  const counts = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = householdOf(socket.remoteAddress ?? '');
    const count = counts.get(address) ?? 0;
    if (count >= 2 * maxOpenEach + SPARE) return void socket.destroy();
    counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
  });
}
