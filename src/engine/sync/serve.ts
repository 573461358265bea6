import { type Endpoint, expose } from 'comlink';
import { explain } from '../explain.ts';
import { browserLibrary } from '../library/browser-library.ts';
import { browserNetwork } from '../relay/network.ts';
import type { SyncRequests } from './protocol.ts';
import { Schedule } from './schedule.ts';

/** Sync has a worker to itself, so that no move waits for it. To the library it is one more tab. */
export function serve(port: Endpoint): void {
  const schedule = new Schedule(browserLibrary(self.name), browserNetwork(self.name), (status) =>
    postMessage({ status }),
  );
  const ask = (name: keyof SyncRequests, args: unknown[]): Promise<void> =>
    (schedule[name] as (...args: unknown[]) => Promise<void>)(...args).catch((error: unknown) =>
      Promise.reject(explain(error)),
    );
  expose(ask, port);
}
