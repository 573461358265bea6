/** What the page is told of the library. */
import type { Annotations } from './annotations/protocol.ts';

export interface ShelfPlaythrough {
  id: string;
  gameId: string;
  turn: number;
  createdAt: string;
  updatedAt: string;
  /** Where the player is, or empty if the game does not say. */
  room: string;
  /** What the player has called it, or empty. */
  name: string;
  winners?: string[];
  /** About how many bytes it takes in storage. */
  size: number;
  deletedAt?: string;
}

/** What is known of a game without playing it. */
export interface Bibliography {
  title: string;
  author?: string;
  blurb?: string;
  cover?: { type: string; bytes: Uint8Array };
  /** The Treaty of Babel's id, which stays the same from one release of a work to the next. */
  ifid?: string;
}

/** One game file in the library, or one story that is written there. */
export interface GameCard extends Bibliography {
  id: string;
  kind: string;
  size: number;
  addedAt: string;
  /** The addresses, and the bundled id, that it has been opened by. */
  sources: string[];
  /** The names, with their folders, of the files that it came from. */
  paths?: string[];
  /** A few words that tell it from other versions of the work. */
  release?: string;
  /** Present if a new playthrough would start with the player's edits. It is not stored with the card. */
  edited?: { title: string };
  /** Of a story that is written in the studio. */
  writtenAt?: string;
  /** The id of the story that this game is a draft of. */
  draftOf?: string;
  deletedAt?: string;
}

/** How the id of a story that is written in the studio begins. A game's is its digest. */
export const STORY_PREFIX = 'story-';
/** What such a story is called until it can be played. */
export const UNTITLED = 'An untitled story';

export function isWritten({ id }: { id: string }): boolean {
  return id.startsWith(STORY_PREFIX);
}

export function titleOf({ title, edited }: GameCard): string {
  return edited?.title ?? title;
}

/** Two drafts or releases of one story. */
export function isSameWork(a: GameCard, b: GameCard): boolean {
  if (a.draftOf && b.draftOf) return a.draftOf === b.draftOf;
  // With no author to go by, two IFIDs tell apart stories that only share a title.
  const sameAuthor = a.author && b.author ? a.author === b.author : !a.ifid || !b.ifid;
  const sameAddress = a.sources.some((source) => b.sources.includes(source));
  return (
    a.kind === b.kind && (sameAddress || (!!a.ifid && a.ifid === b.ifid) || (titleOf(a) === titleOf(b) && sameAuthor))
  );
}

export interface ShelfBundled {
  id: string;
  title: string;
  author?: string;
  blurb: string;
  /** A picture's address, from the site's. */
  cover?: string;
  /** The kind whose set-up screen comes before a new playthrough. */
  setUp?: string;
}

export interface Shelf {
  /** Only the library's own screen is told of them. */
  bundled?: ShelfBundled[];
  /** The kinds that the studio can write. Likewise. */
  writable?: string[];
  /** By game id. Likewise. */
  annotations?: Record<string, Annotations>;
  games: GameCard[];
  /** Last played first. */
  playthroughs: ShelfPlaythrough[];
  /** Why the library could not be read, if it could not. */
  unavailable?: string;
}

/**
 * Where a game comes from. Its latest playthrough is resumed, if there is one and no `fresh` one is asked for.
 * An `address` is absolute, or a bundled game's id.
 */
export type GameSource =
  | { type: 'playthrough'; id: string }
  | ({ fresh?: boolean; options?: Record<string, string> } & (
      | { type: 'file'; file: Blob; name: string }
      | { type: 'address'; address: string }
      | { type: 'library'; gameId: string }
    ));

/** What a tab may open: a game of its own, or somebody else's, to sit at as a guest. */
export type OpenSource = GameSource | { type: 'table'; link: string };

/** The name of a file that may be no game, but an idea for one. */
export const TEXT_FILE = /\.(txt|md)$/i;

/** `path` is the file's name, after the folders that it came in, if any. */
export interface BroughtFile {
  path: string;
  file: Blob;
}

/** What came of adding files to the library. */
export interface Intake {
  /** A game's own file gives its id, and a backup says what it did to each game. */
  added: { title: string; gameId?: string; outcome?: 'new' | 'updated' | 'unchanged' }[];
  /** `details` lists a story's mistakes, if it has several. */
  skipped: { name: string; reason: string; details?: readonly string[] }[];
  /** Sentences on what a backup held that clashed with the library, or was damaged. */
  remarks: string[];
  /** The names of those `skipped` that are sound, but nothing that Inglenook plays. */
  unplayable?: string[];
  /** How many walkthroughs, maps and the like were newly kept. */
  papers?: number;
  /** The player stopped it before the end. */
  stopped?: boolean;
}

/** Until a folder has been looked through, it is not known how many entries it has. */
export interface Adding {
  /** Of the file or the entry in hand. */
  name: string;
  done: number;
  total?: number;
}

/** The name of the meta tag by which a packed game's page tells of its game. */
export const PACKED = 'inglenook-game';
