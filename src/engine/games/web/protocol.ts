/** What a web story's game and the page that frames it know of each other. */

/**
 * What the player can put back. With `passages` that is the story's whole state, with `pages` only which of its pages
 * was open, and with `saves` nothing but what the story saves for itself.
 */
export type Keeps = 'passages' | 'pages' | 'saves';

/** The story formats whose state can be put back. */
export type KeptFormat = 'sugarcube' | 'harlowe' | 'chapbook';

/** Sizes are in characters, of names and values together, as a browser counts its own storage. */
export const LIMITS = {
  saves: 5_000_000,
  savedItems: 1000,
  name: 200,
  /** Of the state at one passage, as JSON. */
  session: 2_000_000,
  /** Of a passage's words, in the transcript. */
  text: 20_000,
  label: 80,
};

export const SAVES_ARE_FULL =
  'The story could not save: it may keep 5 million characters, in 1,000 items with names of up to 200. Delete some of its saves.';
export const SESSION_IS_FULL =
  'The story’s state has passed 2 million characters, so moves from here on cannot be resumed or undone. Use its own saves.';

/** For a move of the player's that has no words. One with no label is the story's own, and is undone with the last. */
export const UNNAMED_MOVE = '…';

/** All that a frame needs to come back to a point in the story. */
export type Bookmark = {
  /** Tells the frame that made it that it is still where the playthrough is. It is empty before the story is shown. */
  id: string;
  /** The path of the page that is open. */
  page: string;
  /** What the story's chance stood at. */
  seed: number;
  /** Its `sessionStorage`, as JSON of a list of pairs. JSON carries the half characters that compressed text has. */
  session: string;
};

export type Panel = { bookmark: Bookmark; keeps: Keeps };

/** A `panel` input. An `opening` gives the words that the story began with, and is no turn. */
export type Report =
  { type: 'opening'; id: string; text: string } | { type: 'move'; bookmark: Bookmark; label: string; text: string };

/** A story's own saves: what it put in `localStorage`, and its cookies. A value of `null` removes the item. */
export type SavedItem = [area: 'storage' | 'cookie', name: string, value: string];
export type SaveChange = [area: SavedItem[0], name: string, value: string | null];

export type OwnFile = [path: string, file: Blob, format?: KeptFormat];

/** What the page may `consult` the game on, and the answer to each. */
export interface Consultations {
  files(): OwnFile[];
  saves(): SavedItem[];
  changeSaves(changes: SaveChange[]): void;
}

export type Consultation = {
  [Name in keyof Consultations]: [Name, ...Parameters<Consultations[Name]>];
}[keyof Consultations];

export function fitsInSaves(items: readonly SavedItem[]): boolean {
  const size = items.reduce((sum, [, name, value]) => sum + name.length + value.length, 0);
  return (
    size <= LIMITS.saves && items.length <= LIMITS.savedItems && items.every(([, name]) => name.length <= LIMITS.name)
  );
}
