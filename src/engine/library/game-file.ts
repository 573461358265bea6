import { ascii } from '../bytes.ts';
import { type Blorb, isBlorb, readBlorb } from '../formats/blorb.ts';
import type { Game, Setup } from '../game.ts';
import { KINDS, type Kind } from '../kinds.ts';
import { Problem } from '../problem.ts';
import { digestOf } from './digest.ts';
import type { Bibliography } from './protocol.ts';
import { whyUnplayable } from './unplayable.ts';

const MAX_GAME_MEGABYTES = 256;

export interface GameFile {
  /** The SHA-256 of `bytes`, by which a playthrough pins its game. */
  id(): Promise<string>;
  bytes: Uint8Array;
  kind: Kind;
  about: Partial<Bibliography>;
  open(setup: Setup): Promise<Game>;
}

export function checkGameSize(size: number): void {
  if (size > MAX_GAME_MEGABYTES * 2 ** 20) {
    throw new Problem(`This file is too large: a game may be up to ${MAX_GAME_MEGABYTES} MB.`);
  }
}

/** Tells what a file is by its content. A stored game names its `knownKind`, so that it is never recognised anew. */
export function readGameFile(bytes: Uint8Array, knownKind?: string): GameFile {
  checkGameSize(bytes.length);
  const blorb: Blorb = isBlorb(bytes) ? readBlorb(bytes) : { story: bytes, about: {} };
  const { story, about } = blorb;
  const kind = KINDS.find(({ id }) => id === knownKind) ?? recognise(story);
  let id: Promise<string> | undefined;
  return {
    id: () => (id ??= digestOf(bytes)),
    bytes,
    kind,
    about,
    open: async (setup) => (await kind.load()).open(story, setup, blorb),
  };
}

/** A zip that no kind takes for one game of its own. */
export function isZipOfGames(bytes: Uint8Array): boolean {
  return ascii(bytes, 0, 2) === 'PK' && (bytes[2] ?? 0xff) < 8 && !KINDS.some(({ recognises }) => recognises(bytes));
}

function recognise(story: Uint8Array): Kind {
  const mistaken = isZipOfGames(story)
    ? 'This file is a zip archive. Add it to the library, or unpack it.'
    : whyUnplayable(story);
  const kind = mistaken ? undefined : KINDS.find(({ recognises }) => recognises(story));
  if (kind) return kind;
  throw new Problem(mistaken ?? 'This file is not a story in a format that Inglenook recognises, or it is corrupt.');
}
