/** Every message between the page and the engine: all that the store and the UI know of it. */

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Style {
  bold?: boolean;
  italic?: boolean;
  fixed?: boolean;
  reverse?: boolean;
  /** `#rrggbb`. A wish: the page adjusts it until it can be read in the current theme. */
  colour?: string;
  background?: string;
}

export interface Run {
  text: string;
  style?: Style;
}

/** `private` text, such as a hand of cards, is shown and never stored. */
export type Role = 'story' | 'echo' | 'system' | 'error' | 'private';

/**
 * A piece of the transcript. Story text is a stream: one piece runs on into the next, `\n` ends a line and a blank
 * line ends a paragraph. A piece in any other role, or in a box, stands by itself.
 */
export interface Text {
  role: Role;
  runs: Run[];
  /** The story cleared its screen before this piece. */
  newPage?: boolean;
  /** Set apart from the flow, as an epigraph is. */
  box?: boolean;
}

/** Rows of fixed-pitch cells, which a story may write anywhere. */
export interface Grid {
  columns: number;
  rows: Run[][];
  cursor?: { row: number; column: number };
}

export interface Status {
  line?: { left: string; right: string };
  grid?: Grid;
}

/** `data` files are named by the story; the player names the others. */
export type FileUse = 'save' | 'transcript' | 'commands' | 'data';

/** `tickMs` asks for a `tick` input at that interval while the prompt waits. */
export type Prompt =
  | { type: 'line'; tickMs?: number; initial?: string; terminators?: Key[] }
  | { type: 'key'; tickMs?: number }
  | { type: 'file'; use: FileUse; mode: 'read' | 'write' }
  | { type: 'ended' };

export interface View {
  status: Status;
  prompt: Prompt;
  /** Where the player is, if the game can tell and it is not too dark to see. The id tells like-named rooms apart. */
  place?: { id: string; name: string };
  /** A kind's own data for its panel, as the current player may see it. */
  panel?: Json;
}

/** One character, or one of `NAMED_KEYS`. */
export type Key = string;

export const NAMED_KEYS: readonly Key[] = [
  ...['enter', 'escape', 'backspace', 'up', 'down', 'left', 'right'],
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
];

/**
 * A file prompt is answered with a line; an empty one cancels it. An `unlisted` line stays out of the history.
 * `panel` carries what a kind's own panel has to say to its game, where that is no command: an edit, say.
 */
export type PlayerInput =
  | { type: 'line'; text: string; terminator?: Key; unlisted?: boolean }
  | { type: 'key'; key: Key }
  | { type: 'tick' }
  | { type: 'panel'; data: Json };

export type Pitch = 'high' | 'low';

/** The text of one turn. What is printed between turns belongs to the turn to come. */
export interface Passage {
  turn: number;
  texts: Text[];
}

export interface Attachment {
  name: string;
  bytes: Uint8Array;
}

export const OFFER_LEVELS = ['off', 'basic', 'all'] as const;
export type OfferLevel = (typeof OFFER_LEVELS)[number];

/**
 * Where an offer is shown: an `answer` to the question just asked, an `exit` on the compass, a `thing`'s command
 * under its first target, and a `general` command by itself.
 */
export type OfferGroup = 'answer' | 'exit' | 'thing' | 'general';

export interface OfferTarget {
  id: string;
  label: string;
  /** The words, in lower case, that stand for it in the story's text. */
  nouns: string[];
  held: boolean;
}

export interface OfferColours {
  text: string;
  background: string;
}

/** A command that the player can tap. */
export interface Offer {
  command: string;
  label: string;
  action: string;
  group: OfferGroup;
  targets: OfferTarget[];
  /** With two targets, the label up to the second: the first step of choosing from a long list. */
  stem?: string;
  /** Of an exit, in full: `north`, `southwest`, `up`, `in`. */
  direction?: string;
  fatal?: boolean;
  colours?: OfferColours;
}

/** The player's own language model. It stays on the device, and the key goes only to its own server. */
export type ModelSettings =
  | { type: 'server'; url: string; model: string; key?: string; contextTokens?: number }
  | { type: 'browser'; model: string; contextTokens?: number };
