/**
 * Who shares the library. To remove a device is to change the key. The new key goes to each device that stays by a
 * stream that only it and the remover can find or read, so the removed device can neither learn it nor hide it.
 */
import { base64urlnopad, hex } from '@scure/base';
import { keyFor, newKey, publicKeyOf, sharedKey, streamFor } from '../relay/keys.ts';
import type { RelayAddress } from '../relay/protocol.ts';
import { isFault, type Relay, RelayFault } from '../relay/relay.ts';
import { sealEntry } from '../relay/sealing.ts';
import { oneLine } from '../text.ts';
import type { Device, Pairing } from './ledger.ts';
import { IDLE_SECONDS, messagesIn } from './log.ts';
import { LONGEST_DEVICE_NAME } from './protocol.ts';

/** A removed device's has no key. */
interface Letter {
  key?: Uint8Array;
  removed: string[];
}

export function newPairing(relay: RelayAddress, key: Uint8Array, name: string): Pairing {
  const secretKey = newKey();
  const publicKey = publicKeyOf(secretKey);
  const id = base64urlnopad.encode(publicKey.subarray(0, 6));
  const device = { publicKey, name: oneLine(name).slice(0, LONGEST_DEVICE_NAME) || 'A device' };
  return { relay, key, id, secretKey, devices: new Map([[id, device]]), removed: new Set(), former: [] };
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

/** Each stream that is between this device and another. */
export function letterboxes(pairing: Pairing): string[] {
  return [...pairing.devices].flatMap(([id, device]) =>
    id === pairing.id ? [] : [id, pairing.id].map((to) => letterbox(pairing, device, to).stream),
  );
}

export async function sendKey(relay: Relay, pairing: Pairing): Promise<void> {
  const removed = [...pairing.removed];
  for (const [id, device] of pairing.devices) {
    if (id === pairing.id || device.hasLeft) continue;
    const { stream, key } = letterbox(pairing, device, id);
    const letter: Letter = { key: pairing.removed.has(id) ? undefined : pairing.key, removed };
    await relay.create(stream, IDLE_SECONDS);
    await relay.append(stream, [sealEntry(key, letter)]);
    const kept = await messagesIn<Letter>(relay, stream, key);
    if (!kept.some((each) => each.removed.length === removed.length))
      throw new RelayFault('lost', 'The relay is not keeping what it is sent.');
  }
}

export interface Post {
  /** The key to use from now on, if it is another. It is `new` if each that is known is known to a removed device too. */
  key?: Uint8Array | 'new';
  isRemoved: boolean;
}

/** Devices that remove others at the same time, or each other, all have their way. Letters stay, and may be read again. */
export async function readPost(relay: Relay, pairing: Pairing): Promise<Post> {
  const letters: (Letter & { from: string })[] = [
    { key: pairing.key, removed: [...pairing.removed], from: pairing.id },
  ];
  for (const [from, device] of pairing.devices) {
    if (from === pairing.id || pairing.removed.has(from)) continue;
    const { stream, key } = letterbox(pairing, device, pairing.id);
    const found = await messagesIn<Letter>(relay, stream, key).catch((error: unknown) =>
      isFault(error, 'missing') ? [] : Promise.reject(error),
    );
    letters.push(...found.map((letter) => ({ ...letter, from })));
  }
  const removed = new Set(letters.flatMap((letter) => letter.removed));
  const safe = letters.flatMap(({ key, from, removed: own }) =>
    key && !removed.has(from) && own.length === removed.size ? [key] : [],
  );
  const [key = 'new'] = safe.sort((a, b) => hex.encode(a).localeCompare(hex.encode(b), 'en'));
  pairing.removed = removed;
  return {
    key: key === pairing.key || (key !== 'new' && hex.encode(key) === hex.encode(pairing.key)) ? undefined : key,
    isRemoved: removed.has(pairing.id),
  };
}
