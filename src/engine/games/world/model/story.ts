/** A story, checked and ready to play. */
import type { Picture, PictureFile } from '../../../display/protocol.ts';
import type { Action } from '../actions/action.ts';
import type { MessageId } from '../language/messages.ts';
import type { MetaCommand } from '../meta/aside.ts';
import type { Grammar } from '../parser/grammar.ts';
import type { Direction, Directions } from './directions.ts';
import type { Entity } from './entity.ts';
import type { Excerpt } from './excerpt.ts';
import type { Roles, Scene, Slot } from './scene.ts';
import type { Voice } from './voice.ts';
import type { Ending, Value } from './world.ts';

/** The version of the story format that this engine reads. */
export const STORY_FORMAT = 1;

export type Expression<T> = (scene: Scene) => T;
export type Condition = Expression<boolean>;
/** Gives text with `*italic*` and `**bold**` marks. */
export type Prose = Expression<string>;

export interface Story {
  title: string;
  author: string | undefined;
  version: string | undefined;
  intro: Prose | undefined;
  about: Prose | undefined;
  voice: Voice;
  directions: Directions;
  /** Who is played at the start. */
  player: Entity;
  entities: ReadonlyMap<string, Entity>;
  /** Every word that names something, with what it names. */
  dictionary: ReadonlyMap<string, Entity[]>;
  /** The characters who move by themselves. */
  walkers: Entity[];
  variables: ReadonlyMap<string, Value>;
  /** By the name of each value that things can have: what it is for a thing that was given none. */
  emptyValues: ReadonlyMap<string, Value>;
  /** The story's own traits, kinds and regions. */
  traits: readonly string[];
  actions: ReadonlyMap<string, Action>;
  grammar: Grammar<Action | MetaCommand>;
  rules: Rules;
  routines: ReadonlyMap<string, Response>;
  timers: ReadonlyMap<string, Timer>;
  questions: ReadonlyMap<string, Question>;
  menus: ReadonlyMap<string, Menu>;
  scenes: ReadonlyMap<string, StoryScene>;
  achievements: ReadonlyMap<string, Achievement>;
  status: Partial<Record<'left' | 'right', Prose | undefined>>;
  /** Some of its prose is told differently from one time to the next. */
  varies: boolean;
  hints: Hint[];
  maxScore: number;
  /** Where any of these holds, the author means the story to be unwinnable. */
  deadEnds: Condition[];
  excerpts: readonly Excerpt[];
  /** By id. */
  pictures: ReadonlyMap<string, StoryPicture>;
  message(id: MessageId): Prose;
}

export interface StoryPicture {
  /** As the page is told of it. Its number is from 1, in the order of the story file. */
  shown: Picture;
  file: PictureFile;
}

export type Rules = Record<'before' | 'instead' | 'after', Rule[]>;

export interface Rule {
  headings: Heading[];
  response: Response;
}

/** A command as an author writes it. What it leaves out, it does not care about. */
export interface Heading {
  action?: string;
  noun?: Reference | Sort;
  second?: Reference | Sort;
  third?: Reference | Sort;
  direction?: Direction;
  text?: string;
  number?: number;
  /** This is a second reading of the author's words, and holds only if the player begins with the same one. */
  word?: string;
}

/** Whatever has a trait, or is of a kind. */
export interface Sort {
  any: string;
}

/** A heading that leaves nothing open. */
export type WholeCommand = Omit<Heading, Slot> & Partial<Record<Slot, Reference>>;

/** A thing named outright, by its role in the command at hand, or by a variable or value that holds it. */
export type Reference =
  Entity | Expression<Entity> | 'this' | 'here' | 'anything' | keyof Pick<Roles, 'actor' | 'noun' | 'second' | 'third'>;

/** Alternatives, of which the first that applies is used. */
export type Response = Step[];

export interface Step {
  /** Its path in the story file, by which a saved game remembers that it was used. */
  id: string;
  excerpt: Excerpt;
  condition: Condition | undefined;
  once: boolean;
  /** Per cent. */
  chance: number | undefined;
  effects: Effect[];
}

export type Effect =
  | { type: 'say' | 'refuse'; prose: Prose }
  | { type: 'set'; name: string; of?: Reference | undefined; value: Expression<Value> }
  | { type: 'move'; thing: Reference; to: Reference }
  | { type: 'make'; thing: Reference; trait: string; value: boolean }
  | { type: 'score'; id: string; points: number }
  | { type: 'start' | 'stop'; timer: string }
  | { type: 'run'; routine: string }
  | { type: 'try'; command: WholeCommand }
  | { type: 'steps' | 'random'; responses: Response[] }
  | { type: 'ask'; question: string }
  | { type: 'choose'; menu: string }
  | { type: 'leave' }
  | { type: 'become'; character: Reference }
  | { type: 'award'; achievement: string }
  | { type: 'end'; outcome: Ending['outcome']; prose: Prose };

export interface Timer {
  id: string;
  order: number;
  turns: number;
  repeats: boolean;
  running: boolean;
  response: Response;
  meanwhile: Response;
}

export interface Question {
  owner: Entity;
  yes: Response;
  no: Response;
}

export interface Menu {
  options: { label: Prose; response: Response }[];
  repeats: boolean;
  afterwards: Response;
}

/** A stretch of the story. */
export interface StoryScene {
  id: string;
  from: Condition | undefined;
  until: Condition | undefined;
  recurs: boolean;
  opening: Response;
  meanwhile: Response;
  closing: Response;
  rules: Rules;
}

export interface Achievement {
  id: string;
  name: string;
  description: string | undefined;
  condition: Condition | undefined;
  isSecret: boolean;
}

export interface Hint {
  applies: Condition | undefined;
  clues: Prose[];
}
