/** What the page is told of a playthrough: its limits, and its past. */
import type { TableRequest } from '../remote-table/protocol.ts';

export const MAX_COMMAND_LENGTH = 10_000;
export const MAX_SAVE_NAME_LENGTH = 100;
export const NAME_TOO_LONG = `A name may have up to ${MAX_SAVE_NAME_LENGTH} characters.`;

export interface TimelineMoment {
  id: number;
  parent?: number;
  turn: number;
  /** What the player did, as it is shown to them. */
  label: string;
  /** The start of what came of it. */
  excerpt: string;
  saves: string[];
  /** How much the score rose, or fell, in this turn. */
  scored?: number;
  /** The story did not understand the command. */
  typo?: boolean;
}

export interface ListedNote {
  text: string;
  /** Absent if its moment is damaged. */
  at?: { moment: number; turn: number; room?: string; onThisBranch: boolean };
}

/** Another way that play went from the same parent. */
export interface Fork {
  first: TimelineMoment;
  /** The last moment played on it. */
  end: TimelineMoment;
}

/** Part of one line of play, which runs from the beginning to the last moment played on it. */
export interface TimelineOutline {
  rows: { moment: TimelineMoment; forks: Fork[] }[];
  current: number;
  /** The line has more rows before these, or after. */
  earlier: boolean;
  later: boolean;
}

export interface TimelineSearch {
  /** The first of them, in the order that they were played. */
  found: TimelineMoment[];
  total: number;
  /** Not every moment has been read yet, so ask again. */
  searching: boolean;
}

/** Where a replay on a new version of a game first came out otherwise. */
export interface Difference {
  moment: number;
  turn: number;
  command: string;
  before: string;
  after: string;
}

/** Something for the player program to do that takes the place of an input, and that is not typed. */
export type Navigation =
  /** Catches up with what another tab has played. */
  | { type: 'refresh' }
  | { type: 'jump'; moment: number }
  | { type: 'walk'; room: string }
  | { type: 'replay'; playthrough: string }
  | { type: 'table'; request: TableRequest };
