/** What the tests of sync begin from. */
import { randomBytes } from 'node:crypto';
import { versionOfStory } from './annotator.ts';
import { MemoryRelay } from './memory-relay.ts';
import { testBench } from './reader.ts';
import { inTurn, paired, type SyncedDevice } from './synced-device.ts';

/** Padded with comments that do not compress. */
export function storyOfSize(title: string, size: number): string {
  const noise = randomBytes(Math.ceil(size * 0.75)).toString('base64');
  return versionOfStory(title) + (noise.match(/.{100}/g) ?? []).map((line) => `# ${line}\n`).join('');
}

/** Gives the game's id. */
export async function add({ tab }: SyncedDevice, title: string, size = 0): Promise<string> {
  const file = new Blob([storyOfSize(title, size)]);
  return (await tab.ask('takeIn', [{ path: `${title}.yaml`, file }])).added[0]?.gameId ?? '';
}

/** A laptop, a phone and any others, and a playthrough at turn 2 that all of them have. */
export async function playing(...others: string[]) {
  const relay = new MemoryRelay();
  const devices = await paired(relay, 'laptop', 'phone', ...others);
  const [laptop, phone, tablet] = devices;
  const { id } = (await laptop.tab.begin(testBench())).snapshot;
  await laptop.tab.type('count', 'roll');
  await inTurn(...devices);
  const [{ gameId }] = (await phone.tab.ask('shelf')).playthroughs;
  return { relay, devices, laptop, phone, tablet, id, gameId };
}

export async function turnOn({ tab }: SyncedDevice, id: string): Promise<number> {
  return (await tab.open(id)).turn;
}

export function idOf({ status }: SyncedDevice): string {
  return status.devices.find(({ isThis }) => isThis)?.id ?? '';
}
