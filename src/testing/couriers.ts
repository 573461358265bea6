/** The ways in which three devices' libraries meet, for the tests that generate play on them. */
import { expect } from 'vitest';
import type { Library } from '../engine/library/library.ts';
import { RelayFault } from '../engine/relay/relay.ts';
import { MemoryRelay, type Mischief } from './memory-relay.ts';
import { SyncedDevice } from './synced-device.ts';
import type { Tab } from './tab.ts';

export interface Courier {
  /** What is deleted on one device is deleted on the rest. */
  carriesDeletions: boolean;
  /** Gives the other devices what the first has. */
  begin(): Promise<void>;
  /** One device's part, which may go wrong. */
  visit(device: number, pick: number): Promise<void>;
  /** Until each has all that the others have. */
  finish(order: number[], on: (device: number) => Tab): Promise<void>;
}

/** `connect` gives a new connection to a device's library. */
type NewCourier = (tabs: Tab[], connect: (device: number) => Library) => Courier;

const byBackups: NewCourier = (tabs) => ({
  carriesDeletions: false,
  async begin() {
    const backup = await tabs[0].backUp();
    for (const tab of tabs.slice(1)) await tab.import(backup);
  },
  async visit(device, pick) {
    await tabs[device].import(await tabs[pick % 3].backUp());
  },
  async finish(order, on) {
    const last = await Promise.all(tabs.map((tab) => tab.backUp()));
    for (const [turn, device] of order.entries()) {
      for (const from of turn % 2 ? order : order.toReversed())
        expect((await on(device).import(last[from])).skipped).toEqual([]);
    }
  },
});

const honestly: Mischief = (entries) => entries;

const MISCHIEF: Mischief[] = [
  () => [],
  (entries) => entries.slice(1),
  (entries) => entries.slice(0, -1),
  (entries) => [...entries, ...entries],
  (entries) => entries.toReversed(),
  (entries) => entries.map((entry, at) => (at % 2 ? entry : entry.with(entry.length >> 1, ~entry[entry.length >> 1]))),
];

/** It misbehaves on the way in, on the way out, and with what it has stored. */
function misbehave(relay: MemoryRelay, pick: number): void {
  const mischief = MISCHIEF[pick % MISCHIEF.length];
  const streams = [...relay.streams];
  const [name, stream] = streams[(pick >> 2) % streams.length] ?? [];
  let requests = 0;
  const sometimes: Mischief = (entries, to) => (requests++ % (1 + (pick % 5)) === 0 ? mischief(entries, to) : entries);
  const way = Math.floor(pick / MISCHIEF.length) % 12;
  if (way < 2) relay.onAppend = sometimes;
  else if (way < 4) relay.onRead = sometimes;
  else if (way === 4 && stream) stream.entries = mischief(stream.entries, name);
  else if (way === 5) relay.streams.delete(name);
  else if (way === 6) relay.fault = new RelayFault('down');
  else if (way === 7) relay.room = relay.size + pick;
}

const throughBadRelay: NewCourier = (tabs, connect) => {
  const relay = new MemoryRelay();
  const devices = tabs.map((_, index) => new SyncedDevice(`device ${index}`, relay, () => connect(index)));
  const exchange = async (index: number): Promise<void> => {
    const device = devices[index];
    await device.exchange();
    if (device.status.whyEnded) await device.sync.sendAgain().then(() => device.exchange(), String);
    if (tabs[index].snapshot) await tabs[index].input({ type: 'refresh' });
  };
  return {
    carriesDeletions: true,
    async begin() {
      for (const device of devices) await device.pair(device === devices[0] ? undefined : devices[0]);
    },
    async visit(index, pick) {
      if (pick % 7 === 0) await devices[index].start();
      devices[index].sync.setOpen(pick % 3 ? [] : [tabs[index].snapshot?.id ?? '']);
      misbehave(relay, pick);
      await exchange(index);
      Object.assign(relay, { onAppend: honestly, onRead: honestly, fault: undefined, room: Infinity });
    },
    async finish(order, on) {
      for (const device of devices) await device.start();
      for (const index of Array(5).fill(order).flat()) {
        on(index);
        await exchange(index);
      }
      const { appended } = relay.traffic;
      for (const index of order) await exchange(index);
      expect(devices.map(({ status: { trouble, toSend, toFetch } }) => [trouble, toSend, toFetch])).toEqual(
        devices.map(() => [undefined, [], []]),
      );
      expect(relay.traffic.appended, 'settled').toBe(appended);
    },
  };
};

export const COURIERS = Object.entries({ 'by backups': byBackups, 'through a bad relay': throughBadRelay });
