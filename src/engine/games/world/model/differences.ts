/** The state of play as plain data. */
import type { Direction } from './directions.ts';
import type { Slot } from './scene.ts';

export type Pronoun = 'it' | 'them' | 'him' | 'her';

export interface Ending {
  outcome: 'win' | 'lose' | 'end';
  text: string;
}

export type SavedValue = boolean | number | string | { thing: string };

/** A menu that has yet to be answered, or to which play will come back, with the command that opened it. */
export interface OpenMenu {
  id: string;
  things: Record<Slot | 'actor' | 'owner', string>;
  words: { action: string; direction?: Direction | undefined; text: string; number: number };
  /** It is not asked again. Only its `afterwards` is still to come. */
  isOver: boolean;
}

export interface Choice {
  /** Its place among all the options of its menu. */
  option: number;
  label: string;
}

export interface SceneProgress {
  /** The turn in which it last began, or 0 for the opening. */
  began: number;
  isOver: boolean;
}

/** How a world differs from the start of its story, in a stable order. What is optional is left out until it is used. */
export interface Differences {
  turns: number;
  score: number;
  dice: number;
  ending: Ending | null;
  question: string | null;
  cameFrom: string | null;
  pronouns: [Pronoun, string[]][];
  timers: [string, number][];
  stops: [string, number][];
  /** A thing's value is under its id, a dot and the value's name. */
  variables: [string, SavedValue][];
  used: string[];
  holders: [string, string][];
  traits: [string, string[]][];
  player?: string;
  asker?: string;
  scenes?: [string, SceneProgress][];
  asking?: { menus: readonly OpenMenu[]; choices: readonly Choice[]; isMidTurn: boolean };
  told?: { seed: number; tally: [string, number][] };
}
