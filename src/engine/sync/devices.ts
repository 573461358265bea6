/**
 * Who shares the library. To remove a device is to change the key. The new key goes to each device that stays by a
 * stream that only it and the remover can find or read, so the removed device can neither learn it nor hide it.
 */
import { base64urlnopad, hex } from '@scure/base';
import { keyFor, newKey, publicKeyOf, sharedKey, streamFor } from '../relay/keys.ts';
import type { RelayAddress } from '../relay/protocol.ts';
import { type Relay, RelayFault } from '../relay/relay.ts';
import { sealEntry } from '../relay/sealing.ts';
import { isSame } from '../storage/seal.ts';
import { oneLine } from '../text.ts';
import type { Device, Pairing } from './ledger.ts';
import { IDLE_SECONDS, messagesIn, NOT_KEPT } from './log.ts';
import { LONGEST_DEVICE_NAME } from './protocol.ts';

/** A removed device's has no key. */
interface Letter {
  key?: Uint8Array;
  removed: string[];
  /** Those who are given the key. */
  members: [id: string, device: Device][];
}

export function newPairing(relay: RelayAddress, key: Uint8Array, name: string): Pairing {
  const secretKey = newKey();
  const publicKey = publicKeyOf(secretKey);
  const id = base64urlnopad.encode(publicKey.subarray(0, 6));
  const device = { publicKey, name: oneLine(name).slice(0, LONGEST_DEVICE_NAME) || 'A device' };
  return {
    relay,
    key,
    id,
    secretKey,
    devices: new Map([[id, device]]),
    removed: new Set(),
    introductions: new Set(),
    former: [],
  };
}

export function noteDevice({ devices }: Pairing, id: string, device: Device): void {
  const known = devices.get(id);
  const seenAt = Math.max(known?.seenAt ?? 0, device.seenAt ?? 0) || undefined;
  devices.set(id, { ...device, ...known, seenAt, hasLeft: known?.hasLeft || device.hasLeft });
}

export function members({ devices, removed }: Pairing): [id: string, device: Device][] {
  return [...devices].filter(([id, { hasLeft }]) => !hasLeft && !removed.has(id));
}

function letterbox({ secretKey }: Pairing, other: Device, to: string): { stream: string; key: Uint8Array } {
  const shared = sharedKey(secretKey, other.publicKey);
  return { stream: streamFor(`letters to ${to}`, shared), key: keyFor(`letters to ${to}`, shared) };
}

/** The streams that are between this device and another. */
export function letterboxes(pairing: Pairing, which: 'outward' | 'both ways'): string[] {
  const others = [...pairing.devices].filter(([id]) => id !== pairing.id);
  return others.flatMap(([id, device]) =>
    (which === 'outward' ? [id] : [id, pairing.id]).map((to) => letterbox(pairing, device, to).stream),
  );
}

export async function sendKey(relay: Relay, pairing: Pairing): Promise<void> {
  const removed = [...pairing.removed];
  for (const [id, device] of pairing.devices) {
    if (id === pairing.id || device.hasLeft) continue;
    const { stream, key } = letterbox(pairing, device, id);
    const letter: Letter = pairing.removed.has(id)
      ? { removed, members: [] }
      : { key: pairing.key, removed, members: members(pairing) };
    await relay.create(stream, IDLE_SECONDS);
    await relay.append(stream, [sealEntry(key, letter)]);
    const kept = await messagesIn<Letter>(relay, stream, key);
    if (!kept?.some((each) => isSame(each, letter))) throw new RelayFault('lost', NOT_KEPT);
  }
}

/** Takes the place of an old key's index, so that a device which has never heard of this one knows to look for its letter. */
export async function introduce(relay: Relay, pairing: Pairing, oldKey: Uint8Array): Promise<void> {
  const stream = streamFor('introductions', oldKey);
  pairing.introductions.add(stream);
  await relay.create(stream, IDLE_SECONDS);
  await relay.append(stream, [
    sealEntry(keyFor('introductions', oldKey), { id: pairing.id, device: pairing.devices.get(pairing.id) }),
  ]);
}

export async function strangersTo(relay: Relay, { key }: Pairing): Promise<[id: string, device: Device][]> {
  const found = await messagesIn<{ id: string; device: Device }>(
    relay,
    streamFor('introductions', key),
    keyFor('introductions', key),
  );
  return (found ?? []).map(({ id, device }) => [id, device]);
}

export interface Post {
  /** The key to use from now on, if it is another. It is `new` if each that is known is known to a removed device too. */
  key?: Uint8Array | 'new';
  /** Every key that has been heard of. */
  known: Uint8Array[];
  isRemoved: boolean;
}

/**
 * Devices that remove others at the same time, or each other, all have their way. A removed device may have listed
 * another of its own meanwhile, so only those stay whom every remover knew. Letters stay too, and may be read again.
 */
export async function readPost(relay: Relay, pairing: Pairing, strangers: [string, Device][]): Promise<Post> {
  const letters: (Letter & { from: string })[] = [];
  for (const [from, device] of new Map([...strangers, ...pairing.devices])) {
    if (from === pairing.id || pairing.removed.has(from) || device.hasLeft) continue;
    const { stream, key } = letterbox(pairing, device, pairing.id);
    const found = (await messagesIn<Letter>(relay, stream, key)) ?? [];
    // A device's later letter has all the removals of its earlier ones.
    const most = Math.max(0, ...found.map(({ removed }) => removed.length));
    letters.push(...found.flatMap((letter) => (letter.removed.length === most ? { ...letter, from } : [])));
  }
  const removed = new Set([...pairing.removed, ...letters.flatMap((letter) => letter.removed)]);
  const news = letters.filter((letter) => letter.key && letter.removed.some((id) => !pairing.removed.has(id)));
  const isLatest = (letter: Letter): boolean =>
    !news.some(
      (other) =>
        other.removed.length > letter.removed.length && letter.removed.every((id) => other.removed.includes(id)),
    );
  const stays = (id: string): boolean =>
    !removed.has(id) && news.filter(isLatest).every((letter) => letter.members.some(([member]) => member === id));
  for (const [id, device] of news.flatMap((letter) => letter.members)) noteDevice(pairing, id, device);
  for (const [id, device] of pairing.devices)
    if (!stays(id) && !removed.has(id) && id !== pairing.id) device.hasLeft = true;

  const own = { key: pairing.key, removed: [...pairing.removed], from: pairing.id };
  const known = [own, ...letters].flatMap((letter) => (letter.key ? [letter.key] : []));
  const safe = [own, ...letters].flatMap(({ key, from, removed: { length } }) =>
    key && stays(from) && length === removed.size ? [key] : [],
  );
  const [key = 'new'] = safe.sort((a, b) => hex.encode(a).localeCompare(hex.encode(b), 'en'));
  pairing.removed = removed;
  return { key: isSame(key, pairing.key) ? undefined : key, known, isRemoved: removed.has(pairing.id) };
}
