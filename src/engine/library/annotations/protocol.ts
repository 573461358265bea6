/** What the page is told of the player's ratings, notes, names, collections and play time, and how it changes them. */
import type { Passage, View } from '../../protocol.ts';

export const STATUSES = ['unplayed', 'playing', 'finished'] as const;
export type PlayStatus = (typeof STATUSES)[number];

/** Competitions rate from 1 to this. */
export const TOP_RATING = 10;

/** Of all the versions of one game. Where a list has several, they were written apart, and the latest is first. */
export interface Annotations {
  gameIds: string[];
  titles: string[];
  ratings: number[];
  notes: string[];
  /** For `NoteEdit.replaces`, of a note that is begun from these. */
  notesSeen: Record<string, number>;
  /** What the player has set by hand. */
  status?: PlayStatus;
  /** Play has reached an ending. */
  hasEnded: boolean;
  playedMs: number;
  /** The player has answered the two-hour reminder. */
  wasReminded: boolean;
  /** Its place in the shuffled order. */
  place?: number;
  /** `folder` is the name that it joined by, which renaming leaves alone. */
  collections: { name: string; folder: string }[];
  /** Some of this could not be read. */
  isDamaged: boolean;
}

/** A note as it stood at one keystroke. It may be handed in by any tab, in any order and any number of times. */
export interface NoteEdit {
  text: string;
  /** The id of one stretch of typing, within which a later `at` replaces an earlier. */
  run: string;
  at: number;
  replaces: Record<string, number>;
}

/** Only what is named changes, and `null` clears it. */
export interface AnnotationChange {
  gameIds: string[];
  title?: string | null;
  rating?: number | null;
  status?: PlayStatus | null;
  wasReminded?: boolean;
  place?: number;
  note?: NoteEdit;
  /** The whole of one sitting so far. */
  sitting?: { id: string; ms: number };
  /** Sets the clock. */
  playedMs?: number;
  /** With both, it is renamed. */
  collection?: { leave?: string; join?: string };
}

/** How a story stands after a move. */
export interface Standing extends Pick<View, 'prompt' | 'winners'> {
  hasParser: boolean;
  /** The last few. */
  passages: Passage[];
}

export interface RatingRow {
  title: string;
  author?: string;
  rating?: number;
  status: string;
  playedMs: number;
  collections: string[];
  ifid?: string;
  note: string;
}

export interface AnnotationQuestions {
  /** Stores all or none, and gives how each game then stands. */
  annotate(changes: AnnotationChange[]): Annotations[];
  annotationsOf(gameIds: string[]): Annotations;
  /** Gives nothing for a draft from the studio, or a game that could not be stored. */
  openGameAnnotations(): { gameId: string; annotations: Annotations } | undefined;
  /** Gives nothing unless this is an ending. */
  noteEnding(gameIds: string[], standing: Standing): Annotations | undefined;
  /** As an .xlsx file. */
  ratingsSheet(rows: RatingRow[]): Uint8Array;
}
