import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { type RelaySetUp, startRelay } from './own-relay.ts';
import { requestsTo } from './relay-requests.ts';

/** A relay that lasts until the test ends, with the ways to ask things of it and to look at what it keeps. */
export async function relayUnderTest(options: RelaySetUp = {}) {
  const warnings: string[] = [];
  const started = await startRelay({ warn: (message) => warnings.push(message), ...options });
  onTestFinished(started.close);
  const streams = join(started.folder, 'relay-streams');
  const files = () => readdirSync(streams).flatMap((name) => (name.startsWith('lock-') ? [] : join(streams, name)));
  return { ...started, ...requestsTo(started.relay), warnings, files };
}

/** Stops the calendar, but no timer. Gives the way to move it on. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds: number) => vi.setSystemTime(Date.now() + seconds * 1000);
}
