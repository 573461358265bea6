/**
 * To sync, a library is a set of items, each belonging to a game or a playthrough. An item never changes, and its name is
 * a digest of it, so what a device must send is whatever it holds whose name it has not read from the relay.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { viewOf } from '../bytes.ts';
import type { Write } from '../library/annotations/record.ts';
import type { GameCard } from '../library/protocol.ts';
import type { Bookmark, Edit, Moment, NamedSave, Note, Origin } from '../playthrough/records.ts';
import type { FileUse } from '../protocol.ts';
import type { StampedFile } from '../storage/game-files.ts';
import { canonical } from '../storage/seal.ts';
import type { Stamp } from '../storage/stamp.ts';
import type { Life } from './life.ts';

/** 53 bits, so that it can stand wherever a moment's id does. It need only be unique within its owner. */
export type Name = number;

export function nameOf(...parts: unknown[]): Name {
  return Number(viewOf(sha256(canonical(parts))).getBigUint64(0) >> 11n);
}

/** Moments are referred to by their names, since ids mean nothing between devices. */
export type PlaythroughContent =
  | { type: 'origin'; origin: Origin }
  /** An orphan's parent is damaged on the device that sent it, and so is not waited for. */
  | { type: 'moment'; moment: Omit<Moment, 'id' | 'skip'>; isOrphan?: boolean }
  | { type: 'bookmark'; bookmark: Bookmark; updatedAt: string }
  | { type: 'save'; save: NamedSave }
  | { type: 'note'; note: Note }
  | { type: 'edit' | 'title'; edit: Edit };

export type GameContent =
  | { type: 'card'; card: GameCard }
  | { type: 'game'; bytes: Uint8Array }
  | { type: 'file'; use: FileUse; file: StampedFile }
  | { type: 'annotation'; write: Write }
  | { type: 'sitting'; id: string; ms: number };

/** A save or a file has been deleted, with all that it had replaced. While the count is even, it has been brought back. */
export interface Removal {
  stamp: Stamp;
  count: number;
}

/** An item too large for the log, in a stream of its own. Until it has a `stream`, it is only on the device that has it. */
export interface Parcel {
  size: number;
  /** A game's own file, or one that came with it. These never change, and the largest travel only when wanted. */
  holds?: 'game' | 'extra';
  stream?: { name: string; key: Uint8Array };
  /** The stream that it had, and that the relay has lost or changed. */
  failed?: string;
}

export type Content =
  | PlaythroughContent
  | GameContent
  | { type: 'life'; life: Life }
  | { type: 'removal'; removal: Removal }
  /** It has the name of the item that is in it. */
  | { type: 'parcel'; parcel: Parcel }
  /** Asks for a parcel that has no stream, or whose stream has `failed`. */
  | { type: 'want'; wanted: Name; failed?: string };

export type Item = Content & { name: Name };

/** An item that this device has, which may be large, and so is read only to be sent. */
export interface Holding {
  name: Name;
  type: Content['type'];
  /** Of something that the player can delete by itself. */
  stamp?: Stamp;
  /** It changes by the clock alone, so while a story is open it waits to go with the next move. */
  isSlight?: boolean;
  /** If it is known to go in a parcel. */
  parcel?: Parcel;
  /** Gives nothing if it has been damaged or replaced since. */
  read(): Promise<Content | undefined>;
}

/** `identity` is what tells it from any other, if that is not all of it. */
export function holding(content: Content, identity: unknown = content): Holding {
  return { name: nameOf(content.type, identity), type: content.type, read: async () => content };
}

export function ofType<Type extends Content['type']>(items: Iterable<Item>, type: Type): (Item & { type: Type })[] {
  return [...items].filter((item): item is Item & { type: Type } => item.type === type);
}
