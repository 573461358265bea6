import type { Network } from '../engine/relay/network.ts';
import type { Relay } from '../engine/relay/relay.ts';

let devices = 0;

/** One device's own records, and its way to a relay. Its tabs share one of these. */
export function memoryNetwork(relay: Relay): Network & { stored: Map<string, unknown> } {
  const [stored, device] = [new Map<string, unknown>(), ++devices];
  return {
    stored,
    relayAt: () => relay,
    channel: (name) => {
      const channel = new BroadcastChannel(`device ${device} ${name}`);
      (channel as unknown as { unref(): void }).unref();
      return channel;
    },
    records: {
      get: async <Value>(name: string) => structuredClone(stored.get(name)) as Value,
      getAll: async <Value>(beginning: string) =>
        new Map(
          [...stored].flatMap(([name, value]) =>
            name.startsWith(beginning) ? [[name.slice(beginning.length), structuredClone(value) as Value]] : [],
          ),
        ),
      put: async (changes, guard) => {
        if (guard && stored.get(guard[0]) !== guard[1]) return false;
        for (const [name, value] of changes) {
          if (value) stored.set(name, structuredClone(value));
          else stored.delete(name);
        }
        return true;
      },
    },
  };
}
