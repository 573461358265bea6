/** Keeps reading a stream as it grows, through whatever the relay and the network do. */
import { NOW, type Relay, RelayFault } from './relay.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export interface Following {
  relay: Relay;
  stream: string;
  /** Comes before each attempt to connect. */
  prepare?(): Promise<void>;
  /** From now on, every new entry will be heard. Any that came before has been missed. */
  connected(): void;
  heard(entry: Uint8Array): void;
  failed(fault: RelayFault): void;
}

/** Runs until the signal aborts. */
export async function follow(following: Following, signal: AbortSignal): Promise<void> {
  const { relay, stream } = following;
  for (let retry = FIRST_RETRY_MS; !signal.aborted; retry = Math.min(2 * retry, LONGEST_RETRY_MS)) {
    try {
      await following.prepare?.();
      let { next } = await relay.read(stream, NOW, { signal });
      following.connected();
      for (;;) {
        const asked = performance.now();
        const read = await relay.read(stream, next, { wait: true, signal });
        for (const entry of read.entries) following.heard(entry);
        // A relay that answers a long poll at once, with nothing, must not be asked again at once.
        if (read.entries.length === 0) await pause(asked + FIRST_RETRY_MS - performance.now(), signal);
        [next, retry] = [read.next, FIRST_RETRY_MS];
      }
    } catch (error) {
      if (signal.aborted) return;
      following.failed(error instanceof RelayFault ? error : new RelayFault('garbled'));
      await pause(retry, signal);
    }
  }
}

/** Ends early, and without an error, if the signal aborts. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : milliseconds);
    signal.addEventListener('abort', end);
  });
}
