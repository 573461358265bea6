/** What a device keeps of a table, so that the same link works another day. docs/stored-formats.md describes it. */
import { base64urlnopad } from '@scure/base';
import type { RelayAddress } from '../relay/protocol.ts';
import type { FromGuest, Update } from './messages.ts';

/** The host, or a guest. */
export interface Person {
  /** A guest's public key, in hexadecimal. */
  id: string;
  name: string;
  seat?: number;
  hasStandIn?: boolean;
  /** The host has taken their seat away, so they do not take another by themselves. */
  wasUnseated?: boolean;
  /** The number of their last request that was dealt with. */
  heard: number;
}

export const HOST = 'host';

export interface HostRecord {
  secretKey: Uint8Array;
  /** Absent until the host invites anybody. */
  relay?: RelayAddress;
  /** How often the table has been opened. */
  opening: number;
  /** How often the position has been moved along the timeline, after which no earlier move may be played. */
  jumps: number;
  guests: Person[];
  timeLimit?: number;
}

export interface GuestRecord {
  secretKey: Uint8Array;
  name?: string;
  /** The number of their last request, which must not be used again after a reload. */
  asked?: number;
  /** That request, until it is answered. */
  ask?: FromGuest['ask'];
  /** What they see until the host is heard from again. */
  last?: Update;
}

/** A table goes by its link's key. Each game that has been played at it names it. */
export const tableOf = (playthrough: string): string => `table of ${playthrough}`;
export const hostRecordOf = (table: string): string => `host ${table}`;
export const guestRecordOf = (table: string): string => `guest ${table}`;

export function idOfTable(key: Uint8Array): string {
  return base64urlnopad.encode(key);
}
