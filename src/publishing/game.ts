import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';

export interface GameToPack {
  /** The game's file, as the library would keep it. */
  bytes: Uint8Array;
  /** The id of its kind. */
  kind: string;
  title: string;
  ifid?: string;
}

export function digestOf({ bytes }: GameToPack): string {
  return bytesToHex(sha256(bytes));
}

/** A name that any file system takes. */
export function slugOf(game: GameToPack): string {
  const words = game.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 60) ?? digestOf(game).slice(0, 12);
}

/** By title and not by content, so that a player's saves are still there after an update. */
export function storageOf(game: GameToPack): string {
  return `inglenook-${slugOf(game)}${game.ifid ? `-${game.ifid}` : ''}`;
}
