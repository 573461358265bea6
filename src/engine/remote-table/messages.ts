/**
 * A table is two streams: guests write to one, and the host to the other. The link's key is the host's public key, from
 * which the streams are named. Each guest has a key pair too, so each shares with the host a key that no other has.
 */
import * as z from 'zod/mini';
import type { Text } from '../display/protocol.ts';
import type { Offer } from '../offers/protocol.ts';
import { MAX_COMMAND_LENGTH } from '../playthrough/protocol.ts';
import type { Json, Passage, Reply, View } from '../protocol.ts';
import { KEY_LENGTH, keyFor, streamFor } from '../relay/keys.ts';
import { sealEntry, unsealEntry } from '../relay/sealing.ts';
import { LONGEST_GUEST_NAME, type TableState } from './protocol.ts';

/** What the key goes under in a link. */
export const LINK = 'table';

/** The relay forgets a table that nobody has sat at for this long. The host's device makes it again. */
export const IDLE_SECONDS = 30 * 24 * 60 * 60;

/** A guest says hello this often, and the host answers. Whoever misses two is taken to be away. */
export const HEARTBEAT_MS = 8000;
export const ABSENT_MS = 2.5 * HEARTBEAT_MS;

/** Every guest sees the size of the others' entries, so that must not follow what is in a hand. */
const PADDING = 256;
const LARGEST_FROM_GUEST = 8 * MAX_COMMAND_LENGTH;

const VERSION = 1;

const count = z.int().check(z.minimum(0));
const bytes = z.instanceof(Uint8Array);

/** `occasion` is the one that the line was meant for. */
const request = z.discriminatedUnion('type', [
  z.object({ type: z.literal('line'), text: z.string(), occasion: z.string() }),
  z.object({ type: z.literal('vote'), agrees: z.boolean() }),
  z.object({ type: z.literal('stand-in'), seat: count, on: z.boolean() }),
]);

/** Each stands alone, so any may be dropped or repeated. An `ask` is repeated until it is answered. */
const fromGuest = z.object({
  name: z.string().check(z.maxLength(LONGEST_GUEST_NAME)),
  /** The last update that they have, if they have the text of all before it. */
  has: z.optional(z.object({ opening: count, serial: count })),
  ask: z.optional(z.object({ number: count, request })),
  isLeaving: z.optional(z.boolean()),
});

export type GuestRequest = z.output<typeof request>;
export type FromGuest = z.output<typeof fromGuest>;

/** What came of an `ask`, for its sender alone. */
export type Answer = Pick<Reply, 'type' | 'texts' | 'notice'> & { number: number };

/** Updates are in order by how often the host has opened the table, and then by their number within that. */
export interface Serial {
  opening: number;
  serial: number;
}

/** All of the table as one person may see it, and what has happened since their last. */
export interface Update extends Serial {
  state: TableState;
  /** The number of their last `ask` that has been dealt with. */
  heard: number;
  answer?: Answer;
  notice?: string;
  /** In milliseconds. */
  timeLeft?: number;
  kind: string;
  title: string;
  turn: number;
  view: View;
  offers: Offer[];
  occasion: string;
  texts: Text[];
  events: Json[];
  /** The recent transcript, in place of the one that they have. `texts` follows it. */
  passages?: Passage[];
  /** The position was not reached by playing on from their last. */
  rewound?: boolean;
}

/** With no update, it says only that the host is there, and which update is the latest. */
export type FromHost = Serial & { update?: Update; wantsHello?: boolean; isLeaving?: boolean };

export function streamsOf(tableKey: Uint8Array): { toHost: string; toGuests: string } {
  return { toHost: streamFor('to the host', tableKey), toGuests: streamFor('to the guests', tableKey) };
}

export function isAfter(a: Serial, b: Serial | undefined): boolean {
  return !b || a.opening > b.opening || (a.opening === b.opening && a.serial > b.serial);
}

/** The outer seal keeps even the guest's public key from the relay. */
export function sealForHost(
  message: FromGuest,
  from: Uint8Array,
  seatKey: Uint8Array,
  tableKey: Uint8Array,
): Uint8Array {
  const sealed = sealEntry(keyFor('from a guest', seatKey), message, PADDING / 4);
  return sealEntry(keyFor('table', tableKey), { from, sealed });
}

const envelope = z.object({ from: bytes.check(z.refine(({ length }) => length === KEY_LENGTH)), sealed: bytes });

export function openEnvelope(entry: Uint8Array, tableKey: Uint8Array): z.output<typeof envelope> | undefined {
  return z.safeParse(envelope, unsealEntry(keyFor('table', tableKey), entry, LARGEST_FROM_GUEST)).data;
}

export function unsealFromGuest(sealed: Uint8Array, seatKey: Uint8Array): FromGuest | undefined {
  return z.safeParse(fromGuest, unsealEntry(keyFor('from a guest', seatKey), sealed, LARGEST_FROM_GUEST)).data;
}

export function sealForGuest(message: FromHost, seatKey: Uint8Array): Uint8Array {
  return sealEntry(keyFor('from the host', seatKey), { version: VERSION, ...message }, message.update ? PADDING : 1);
}

/** Gives nothing for another guest's entry. The host deals, and is trusted with the rest. */
export function unsealFromHost(entry: Uint8Array, seatKey: Uint8Array): FromHost | 'newer' | undefined {
  const message = unsealEntry(keyFor('from the host', seatKey), entry) as (FromHost & { version: number }) | undefined;
  return message && message.version > VERSION ? 'newer' : message;
}
