import type { StoryUse } from '../protocol.ts';
import type { Row } from '../storage/database.ts';
import type { GameFiles, StampedFile, StoredFile } from '../storage/game-files.ts';
import type { Sealed, Storage } from '../storage/storage.ts';

export type List = 'cards' | 'playthroughs';

/** Gives the row to store, or nothing to leave it as it is. */
export type RowChange = (row: Row | undefined) => Row | undefined;

export type Lists = Record<List, Row[]>;

/** What is stored of a story that is written in the studio. Unchecked. */
export interface StoredStory {
  card?: Row;
  labels(use: StoryUse): Promise<string[]>;
  get(use: StoryUse, label: string): Promise<StoredFile | undefined>;
}

/** In this order. With no file, the label is removed. */
export interface StoryChange {
  card?: Row;
  files: [use: StoryUse, label: string, file?: StampedFile][];
}

/** Where everything that a player owns is kept. Other tabs may change it at any time. */
export interface Library {
  /** Unchecked. A game or a playthrough that has lost its row has one with only an id. */
  lists(): Promise<Lists>;
  /** Nothing comes between the reading and the writing. */
  changeRow(list: List, id: string, change: RowChange): Promise<void>;
  readGame(id: string): Promise<Uint8Array | undefined>;
  /** Stores both or neither. */
  addGame(id: string, bytes: Uint8Array, card: RowChange): Promise<void>;
  /** They are shared by a game's playthroughs. */
  filesOf(gameId: string): GameFiles;
  /** A new playthrough brings its game's card, which is stored with the first commit. */
  storageOf(id: string, gameId: string, newCard?: Row): Storage;
  /** Nothing comes between the reading and the writing, and all of the change is stored or none. A `read` stores none. */
  withStory(id: string, mode: 'read' | 'write', work: (stored: StoredStory) => Promise<StoryChange>): Promise<void>;
  /** Of each game, what the player has said of it. Unchecked. */
  readAnnotations(gameIds: string[]): Promise<unknown[]>;
  /** Stores each record that is given, if its game is still there. Nothing comes between the reading and the writing. */
  changeAnnotations(gameIds: string[], change: (stored: unknown[]) => (Sealed | undefined)[]): Promise<void>;
  /** Removes the rows that are picked, with all that is stored under them. Nothing comes between the two. */
  purge(pick: (lists: Lists) => Lists): Promise<void>;
  /** Hears of what other tabs store. Any change but to a row or to annotations names its game or playthrough. */
  onChange(listener: (owner?: string) => void): void;
}
