/**
 * The log is the stream that every device appends its changes to. An index names the log that is in use. Whatever goes
 * wrong with a log, or when it has grown long, a device begins another with its whole library, and each other device
 * adds what that lacks.
 */
import { hex } from '@scure/base';
import { Problem } from '../problem.ts';
import { keyFor, newKey, streamFor } from '../relay/keys.ts';
import { isFault, type Relay, START } from '../relay/relay.ts';
import { sealEntry, unsealEntry } from '../relay/sealing.ts';
import type { Item } from './items.ts';
import type { Device, LogName, LogReading, Pairing } from './ledger.ts';

/** The relay forgets a library that no device has used for this long. */
export const IDLE_SECONDS = 400 * 24 * 60 * 60;

export const NOT_KEPT = 'The relay is not keeping what it is sent.';

const VERSION = 1;

export interface Entry {
  version: number;
  id: number;
  /** The latest entries that its writer had read, by which a reader knows if the relay has kept one back. */
  after: number[];
  from: string;
  at: number;
  devices?: [id: string, device: Device][];
  /** It answers a greeting, and needs no answer itself. */
  isReply?: boolean;
  /** For a device that has joined since. */
  removed?: string[];
  changes: [owner: string, items: Item[]][];
}

export type EntryContent = Pick<Entry, 'changes' | 'devices' | 'removed' | 'isReply'>;

export type Announcement = LogName & { weight: number };

export function newLog(after: LogName | undefined): LogReading {
  return readingOf({ number: (after?.number ?? 0) + 1, stream: hex.encode(newKey().subarray(0, 16)) });
}

export function readingOf({ number, stream }: LogName, firstWeight?: number): LogReading {
  const [entries, latest, missing] = [new Set<number>(), new Set<number>(), new Set<number>()];
  return { number, stream, offset: START, entries, latest, missing, devices: new Set(), weight: 0, firstWeight };
}

export function isLater(a: LogName, b: LogName | undefined): boolean {
  return !b || a.number > b.number || (a.number === b.number && a.stream > b.stream);
}

export function indexOf(key: Uint8Array): string {
  return streamFor('index', key);
}

/** Every entry of a stream, a part at a time. */
export async function* partsOf(
  relay: Relay,
  stream: string,
  from: string = START,
): AsyncGenerator<{ entries: Uint8Array[]; next: string }> {
  for (let [offset, hasMore] = [from, true]; hasMore; ) {
    const read = await relay.read(stream, offset);
    yield read;
    [offset, hasMore] = [read.next, read.hasMore && read.next !== offset];
  }
}

/** Those that this key opens. Gives nothing if there is no such stream. */
export async function messagesIn<Message>(
  relay: Relay,
  stream: string,
  key: Uint8Array,
): Promise<Message[] | undefined> {
  const messages: Message[] = [];
  try {
    for await (const { entries } of partsOf(relay, stream))
      messages.push(...entries.flatMap((entry) => (unsealEntry(key, entry) as Message | undefined) ?? []));
  } catch (error) {
    if (isFault(error, 'missing')) return undefined;
    throw error;
  }
  return messages;
}

/** Latest last. Gives nothing if there is no index. */
export async function announcedLogs(relay: Relay, key: Uint8Array): Promise<Announcement[] | undefined> {
  const logs = await messagesIn<Announcement>(relay, indexOf(key), keyFor('index', key));
  return logs?.sort((a, b) => (isLater(a, b) ? 1 : -1));
}

export function announce(relay: Relay, key: Uint8Array, { number, stream, weight }: LogReading): Promise<void> {
  return relay.append(indexOf(key), [sealEntry(keyFor('index', key), { number, stream, weight })]);
}

/** Each log has a key of its own, so that the relay cannot pass off an entry of one as another's. */
function keyOf(key: Uint8Array, { stream }: LogName): Uint8Array {
  return keyFor(`log ${stream}`, key);
}

export function sealForLog(
  { key, id: from }: Pairing,
  log: LogReading,
  content: EntryContent,
): { id: number; sealed: Uint8Array } {
  const id = Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 16n);
  const entry: Entry = { version: VERSION, id, after: [...log.latest], from, at: Date.now(), ...content };
  return { id, sealed: sealEntry(keyOf(key, log), entry) };
}

export function unsealFromLog(key: Uint8Array, log: LogName, sealed: Uint8Array): Entry | undefined {
  const entry = unsealEntry(keyOf(key, log), sealed) as Entry | undefined;
  if (entry && entry.version > VERSION)
    throw new Problem('Another device has a newer version of Inglenook. Update this one.');
  // Decoded bytes are views of their entry, and a browser would store all of it behind each.
  return entry && withOwnBytes(entry);
}

export function withOwnBytes<Value>(value: Value): Value {
  if (value instanceof Uint8Array) return value.slice() as Value;
  if (Array.isArray(value)) return value.map(withOwnBytes) as Value;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, withOwnBytes(part)])) as Value;
}

/** Tells whether it is new to this reading. */
export function noteEntry(log: LogReading, { id, after }: Entry, size: number): boolean {
  if (log.entries.has(id)) return false;
  log.entries.add(id);
  log.weight += size;
  if (!log.missing.delete(id)) log.latest.add(id);
  for (const earlier of after) {
    log.latest.delete(earlier);
    if (!log.entries.has(earlier)) log.missing.add(earlier);
  }
  return true;
}
