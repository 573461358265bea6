/** Every message between the page and the engine. This and the other `protocol.ts` files are all that the page knows. */

import type { Lexicon } from './builder/protocol.ts';
import type { Gesture, PictureFile, Status, Text } from './display/protocol.ts';
import type { ModelSettings } from './language-model/protocol.ts';
import type { AnnotationQuestions } from './library/annotations/protocol.ts';
import type { Adding, BroughtFile, Intake, OpenSource, Shelf } from './library/protocol.ts';
import type { DrawnMap } from './map/protocol.ts';
import type { Offer, OfferLevel } from './offers/protocol.ts';
import type { Difference, ListedNote, Navigation, TimelineOutline, TimelineSearch } from './playthrough/protocol.ts';
import type { TableSnapshot } from './remote-table/protocol.ts';
import type { Fade, Finished, Playing, SoundFile } from './sound/protocol.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/**
 * The player names the first three, and a story names its `data`. All four are shared by a game's playthroughs.
 * So are the `edits` that a new playthrough starts with, of which one called `title` names the game in the library.
 * What a game has `kept` belongs to one playthrough. Neither of those is shown to the player as a file, and nor are
 * the `resources`, a Blorb that was joined to the game.
 */
export const SHOWN_FILE_USES = ['save', 'transcript', 'commands', 'data'] as const;
/** What came with a game, how much of each walkthrough has been seen, and what its folder held that does not play. */
export const PAPER_USES = ['papers', 'uncovered', 'unplayable'] as const;
export const FILE_USES = [...SHOWN_FILE_USES, 'edits', 'resources', ...PAPER_USES] as const;
export type ShownFileUse = (typeof SHOWN_FILE_USES)[number];
/** Of a story that is written in the studio. Its `receipts` are of this device alone, and in no backup. */
export const STORY_USES = ['source', 'versions', 'contents'] as const;
export type StoryUse = (typeof STORY_USES)[number] | 'receipts';
export type FileUse = (typeof FILE_USES)[number] | 'kept' | StoryUse;

/** `tickMs` asks for a `tick` input at that interval while the prompt waits. */
export type Prompt =
  | { type: 'line'; tickMs?: number; initial?: string; hint?: string; terminators?: Key[] }
  /**
   * At a `pause` the story only holds back text, so a line may be sent too: it shows the rest, and is then played.
   * `beforeChoice` warns that the line would then meet a `choice` that has not been shown.
   */
  | { type: 'key'; tickMs?: number; pause?: true; beforeChoice?: boolean }
  /** It is answered with a line: a choice's number from 1, or its label. Player commands still work. */
  | { type: 'choice'; choices: string[] }
  | { type: 'file'; use: ShownFileUse; mode: 'read' | 'write' }
  | { type: 'ended' };

/** What a story file's interpreter can wait for. */
export type MachinePrompt = Exclude<Prompt, { type: 'choice' }>;

export interface View {
  status: Status;
  prompt: Prompt;
  /** Where the player is, if the game can tell and it is not too dark to see. The id tells like-named rooms apart. */
  place?: { id: string; name: string };
  /** Once a game between people and bots is over, the names of the people who won. The library counts them. */
  winners?: string[];
  /** What the player has called the game, in place of its own title. */
  title?: string;
  /** What is sounding now. A game that has sounds gives a list even while it is silent, so that the mute stays put. */
  sounds?: Playing[];
  fades?: Fade[];
  /** Why a save could not bring the player back here, if it could not. */
  unsavable?: string;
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
 * At a table across devices, a line has the `turnovers` that the page had been told of when it was entered.
 * A key with a `choice` is a move of that name, together with the keys `following` it: a tap on a menu's row.
 */
export type PlayerInput =
  | { type: 'line'; text: string; terminator?: Key; unlisted?: boolean; turnovers?: number }
  | { type: 'key'; key: Key; following?: Key[]; choice?: string }
  | { type: 'tick' }
  | Finished
  | { type: 'gesture'; gesture: Gesture }
  | { type: 'panel'; data: Json };

/** It comes of time passing. */
export function isTimed(input: { type: string } | undefined): boolean {
  return input?.type === 'tick' || input?.type === 'finished';
}

/** A tick, a sound's end, a resize or a refresh is not the player's doing. */
export function isUnprompted(input: { type: string; gesture?: Gesture } | undefined): boolean {
  return isTimed(input) || input?.type === 'refresh' || input?.gesture?.type === 'resize';
}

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

export type { ModelSettings };

/** What an input asks of the page or the terminal, besides showing text. */
export type Effect =
  | { type: 'download'; attachment: Attachment }
  /** A command for the player to confirm. */
  | { type: 'propose'; offer: Offer }
  | { type: 'offer-level'; level: OfferLevel }
  | { type: 'difference'; difference: Difference }
  | { type: 'quit' };

/** All that came of one input, however many steps it took. */
export interface Reply {
  /** A game turns down a `refused` input. A `failed` one was not played, through no fault of its own. */
  type: 'start' | 'turn' | 'meta' | 'refused' | 'failed';
  texts: Text[];
  /** What the game reported as data. */
  events: Json[];
  effects: Effect[];
  /** A remark from the player program that is no part of the transcript, such as what undo took back. */
  notice?: string;
  /** Text that was sent is no longer in the transcript, which must be read afresh. */
  rewound?: boolean;
}

export function replyOf(type: Reply['type'], parts?: Partial<Reply>): Reply {
  return { type, texts: [], events: [], effects: [], ...parts };
}

export function effectOf<Type extends Effect['type']>(
  reply: Reply | undefined,
  type: Type,
): (Effect & { type: Type }) | undefined {
  return reply?.effects.find((effect): effect is Effect & { type: Type } => effect.type === type);
}

/** Where a playthrough stands once an input has been played and stored. */
export interface Snapshot {
  id: string;
  kind: string;
  title: string;
  turn: number;
  /** Rises with each input that is stored. */
  revision: number;
  view: View;
  canRedo: boolean;
  /** Present if the game has saved-game files of its own. */
  saveExtension?: string;
  history: readonly string[];
  /** Present if several people share the device. All else here is then for its `holder`, or if it has none, for anyone. */
  sharing?: { holder?: number };
  /** Present at a table across devices. A guest has no playthrough, and the `id` is then the table's. */
  table?: TableSnapshot;
  /** Its commands can be built a word at a time. */
  hasParser: boolean;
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
  use: ShownFileUse;
  name: string;
}

export interface Backup {
  file: Blob;
  /** A sentence for each thing that could not be read. */
  leftOut: string[];
}

/** What the page may ask of the engine besides play, and the answer to each. */
export interface Questions extends AnnotationQuestions {
  shelf(): Shelf;
  /** Gives false if there was no room to put it in the bin. It can still be deleted for good. */
  markDeleted(what: 'game' | 'playthrough', id: string, deleted: boolean): boolean;
  deleteForGood(gameOrPlaythrough: string): void;
  emptyBin(): void;
  takeIn(files: BroughtFile[]): Intake;
  /** How far `takeIn` has got, if it is at work. It can be told to `stop` after the entry in hand. */
  adding(stop: boolean): Adding | undefined;
  /** One of the `PaperQuestions`, about what came with a game. */
  papers(name: string, args: unknown[]): unknown;
  /** Of one playthrough, or of the whole library. */
  backUp(playthrough?: string): Backup;
  /** Looks at an address again. Gives the id of what is there now, if the player has not played that yet. */
  newerVersion(address: string): string | undefined;
  rename(playthrough: string, name: string): void;
  /** One of the `StoryQuestions`, about the stories that are written in the studio. */
  stories(name: string, args: unknown[]): unknown;

  earlier(beforeTurn: number): Passage[];
  /** So many rows on each side of a moment, or of the player. */
  outline(reach: number, moment?: number): TimelineOutline;
  search(words: string, limit: number): TimelineSearch;
  notes(): ListedNote[];
  /** At the player's moment, whatever the story is waiting for. */
  addNote(text: string): void;
  /** Gives what `/save` would say. */
  nameMoment(moment: number, name: string): string;
  removeSave(name: string): void;
  map(): DrawnMap;
  saves(): { name: string; turn: number }[];
  /** Unless it is `patient`, it does not wait for a long playthrough to be read. */
  lexicon(patient: boolean): Lexicon;
  /** The last line, respelt, if the story did not know a word of it. */
  correction(): Offer | undefined;
  picture(number: number): PictureFile | undefined;
  sound(number: number): SoundFile | undefined;
  /** Joins a Blorb that has no story to the one that it is for. Gives nothing if the file is no such Blorb. */
  joinResources(file: BroughtFile): Intake | undefined;
  /** For a kind's own part of the page. It fails unless that playthrough is the one that is open. */
  consult(playthrough: string, asked: unknown): { gameId: string; answer: unknown };
  files(): StoryFile[];
  readFile(file: StoryFile): Uint8Array | undefined;
  /** Gives the name that it was stored under, since it replaces nothing. */
  importFile(as: StoryFile, file: Blob): string;
  removeFile(file: StoryFile): void;
}

export interface Question {
  name: keyof Questions;
  args: unknown[];
}

/** The store numbers each generation of play, and the engine marks its news with the one that it answers. */
export type ToEngine =
  | { type: 'open'; generation: number; source: OpenSource }
  | { type: 'input'; generation: number; input: PlayerInput | Navigation }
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
  | ({ type: 'offers' } & FoundOffers);

export interface FoundOffers {
  offers: Offer[];
  /** These replace the last turn's. */
  first: boolean;
  /** Why some may be missing. Play goes on without them. */
  trouble?: string;
}

/** `changed` says that another tab, or an import, has changed the library. `behind` asks for a `refresh` input. */
export type FromEngine =
  | { type: 'changed'; behind: boolean }
  | (News & { generation: number })
  | { type: 'answer'; id: number; answer?: unknown; problem?: Told };
