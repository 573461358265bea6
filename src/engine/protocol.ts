/** Every message between the page and the engine: all that the store and the UI know of it. */
import type { BroughtFile, GameSource, Intake, Shelf } from './library/protocol.ts';
import type { Difference, Errand, ExploredMap, TimelineMoment, TimelineOutline } from './playthrough/protocol.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export interface Style {
  bold?: boolean;
  italic?: boolean;
  fixed?: boolean;
  reverse?: boolean;
  /** `#rrggbb`. A wish: the page adjusts it until it can be read in the current theme. */
  colour?: string;
  background?: string;
  /** Relative to the reader's type size. */
  size?: number;
  /** These three hold for a paragraph that starts in this style. The indents are in ems. */
  align?: 'center' | 'right' | 'justify';
  indent?: number;
  firstIndent?: number;
  link?: Link;
  /** Shown in place of the run's text, which describes it. */
  picture?: Picture;
}

export interface Link {
  window: number;
  value: number;
}

export interface Picture {
  /** For the question `picture`. */
  number: number;
  /** Each in pixels, unless `share` or `aspect` stands in for it. */
  width?: number;
  height?: number;
  /** Fractions of the text's width: what the picture takes, and the most that it may. */
  share?: number;
  mostShare?: number;
  /** Its width divided by its height. */
  aspect?: number;
  /** Absent if the story gives no description. */
  alt?: string;
  /** In a margin with the text flowing round it, or in the line. */
  place: 'left' | 'right' | 'baseline' | 'top' | 'middle';
}

export interface PictureFile {
  type: string;
  bytes: Uint8Array;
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

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A rectangle of a canvas, filled with a colour or a picture. */
export type Stroke = Size & { x: number; y: number } & ({ colour: string } | { picture: number; alt?: string });

/**
 * A story's windows. A `row` sets its parts side by side and a `column` stacks them. One that `wantsKeys` is waiting
 * for typing that now goes to another, until a `focus` gesture sends it there.
 */
export type Pane = Size &
  (
    | { type: 'row' | 'column'; parts: Pane[] }
    | { type: 'transcript' }
    | { type: 'text'; window: number; texts: Text[]; wantsKeys: boolean }
    | { type: 'grid'; window: number; grid: Grid; takesClicks: boolean; wantsKeys: boolean }
    | { type: 'canvas'; window: number; strokes: Stroke[]; takesClicks: boolean }
  );

export interface Status {
  line?: { left: string; right: string };
  grid?: Grid;
  /** Present if the story shows more than a short status line over its text. `screen` is the room that it believes it has. */
  panes?: { root: Pane; screen: Size };
  /** The windows whose links can be followed now. */
  linking?: number[];
}

/** What the player does to a story's windows, sent as the data of a `panel` input. A click is in cells or pixels. */
export type Gesture =
  | { gesture: 'link'; window: number; value: number; label: string }
  | { gesture: 'click'; window: number; x: number; y: number }
  | { gesture: 'focus'; window: number }
  | { gesture: 'resize'; width: number; height: number };

/** Like a tick, a resize is not the player's move. */
export function isResize(input: { type: string; data?: Json } | undefined): boolean {
  return (input?.data as Gesture | undefined)?.gesture === 'resize';
}

/**
 * The player names the first three, and a story names its `data`. All four are shared by a game's playthroughs.
 * What a game has `kept` belongs to one playthrough, and is not shown to the player as a file.
 */
export const FILE_USES = ['save', 'transcript', 'commands', 'data'] as const;
export type FileUse = (typeof FILE_USES)[number] | 'kept';

/** `tickMs` asks for a `tick` input at that interval while the prompt waits. */
export type Prompt =
  | { type: 'line'; tickMs?: number; initial?: string; hint?: string; terminators?: Key[] }
  | { type: 'key'; tickMs?: number }
  | { type: 'file'; use: Exclude<FileUse, 'kept'>; mode: 'read' | 'write' }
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

/** All that came of one input, however many steps it took. */
export interface Reply {
  type: 'start' | 'turn' | 'meta' | 'refused';
  texts: Text[];
  /** What the game reported as data. */
  events: Json[];
  /** A remark from the player program that is no part of the transcript, such as what undo took back. */
  notice?: string;
  /** Commands that the reply proposes, for the player to confirm. */
  proposals?: Offer[];
  /** Text that was sent is no longer in the transcript, which must be read afresh. */
  rewound?: boolean;
  attachment?: Attachment;
  /** The level that the player has just chosen. */
  offerLevel?: OfferLevel;
  difference?: Difference;
  quit?: boolean;
}

/** Where a playthrough stands once an input has been played and stored. */
export interface Snapshot {
  id: string;
  kind: string;
  title: string;
  turn: number;
  view: View;
  canRedo: boolean;
  /** The game has saved-game files of its own. */
  keepsFiles: boolean;
  history: readonly string[];
  hasMap: boolean;
  /** At the start of a new version of a game: a playthrough of an older one, which could be replayed on it. */
  forerunner?: { id: string; turn: number };
  /** Why the autosave is failing, if it is. */
  unsaved?: string;
}

/** How many turns of the transcript the page is sent at a time. */
export const PAGE_TURNS = 40;

/** A problem, as the player is told of it. */
export interface Told {
  message: string;
  details: readonly string[];
}

export interface Preferences {
  /** The address of the site. */
  base: string;
  offerLevel: OfferLevel;
  model?: ModelSettings;
  /** Nothing is discovered for a hidden tab. */
  visible: boolean;
}

export interface StoryFile {
  use: Exclude<FileUse, 'kept'>;
  name: string;
}

export interface Backup {
  file: Blob;
  /** A sentence for each thing that could not be read. */
  leftOut: string[];
}

/** What the page may ask of the engine besides play, and the answer to each. */
export interface Questions {
  shelf(): Shelf;
  markDeleted(what: 'game' | 'playthrough', id: string, deleted: boolean): void;
  emptyBin(): void;
  takeIn(files: BroughtFile[]): Intake;
  /** Of one playthrough, or of the whole library. */
  backUp(playthrough?: string): Backup;
  /** Looks at an address again. Gives the id of what is there now, if the player has not played that yet. */
  newerVersion(address: string): string | undefined;

  earlier(beforeTurn: number): Passage[];
  outline(): TimelineOutline;
  search(words: string): TimelineMoment[];
  nameMoment(moment: number, name: string): void;
  map(): ExploredMap;
  saves(): { name: string; turn: number }[];
  picture(number: number): PictureFile | undefined;
  files(): StoryFile[];
  readFile(file: StoryFile): Uint8Array | undefined;
  /** Gives the name that it was stored under, since it replaces nothing. */
  importFile(as: StoryFile, file: Blob): string;
}

export interface Question {
  name: keyof Questions;
  args: unknown[];
}

/** The store numbers each generation of play, and the engine marks its news with the one that it answers. */
export type ToEngine =
  | { type: 'open'; generation: number; source: GameSource }
  | { type: 'input'; generation: number; input: PlayerInput | Errand }
  | { type: 'close'; generation: number }
  | { type: 'stop' }
  | { type: 'preferences'; preferences: Preferences }
  | { type: 'question'; id: number; question: Question };

/** An `open` or an `input` ends in one `snapshot` or `problem`. Text comes before it, and offers after. */
export type News =
  | { type: 'progress'; received: number; total: number; rebuilding?: boolean }
  | { type: 'text'; turn: number; text: Text }
  | { type: 'draft'; text: Text }
  | { type: 'bleep'; pitch: Pitch }
  | { type: 'passages'; passages: Passage[] }
  | { type: 'snapshot'; snapshot: Snapshot; reply: Reply; passages?: Passage[] }
  | { type: 'problem'; problem: Told }
  | { type: 'offers'; offers: Offer[]; first: boolean };

export type FromEngine =
  (News & { generation: number }) | { type: 'answer'; id: number; answer?: unknown; problem?: Told };
