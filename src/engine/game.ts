/** What a kind of game and the playthrough promise each other. */

import type { ClockReading } from './clock.ts';
import type { PictureFile, Text } from './display/protocol.ts';
import type { Model } from './language-model/model.ts';
import type { OfferLevel, Verb } from './offers/protocol.ts';
import type { Batch } from './offers/task.ts';
import { Problem } from './problem.ts';
import type { Attachment, FileUse, Json, Passage, Pitch, PlayerInput, View } from './protocol.ts';
import type { SoundFile } from './sound/protocol.ts';

/**
 * `slash` is a slash command that the player does not reserve, with its slash, offered to the game first. A game
 * with no use for it answers `unclaimed`, having printed and changed nothing. `edits` hands back what a restored
 * state lacks of `Game.edits`. `failed` tells a game that `showsFailures` of an input that was rolled back.
 */
export type Input =
  | (PlayerInput & { seat?: number })
  /** It is `known` if the player has a command of that name, which runs unless the game claims it. */
  | { type: 'slash'; text: string; known?: true }
  | { type: 'edits'; edits: Edits }
  | SeatInput
  | { type: 'failed'; input: Input; message: string };

/** For a game whose seats are `apart`: a change in who plays a seat. One that cannot be made is refused with the reason. */
export type SeatInput = { type: 'seat' } & (
  | { change: 'sit'; seat: number; name: string }
  /** Only while people are gathering. The seat is a bot's again. */
  | { change: 'leave'; seat: number }
  /** Ends the gathering. */
  | { change: 'begin' }
  /** A bot plays for the person, until they are `back`. */
  | { change: 'stand-in' | 'back'; seat: number }
  /** They have run out of time, so what they are being asked is settled for them. */
  | { change: 'overdue'; seat: number }
);

/** A game that lists a player command among its own takes it over, unless it is one of these. */
export const KEPT_COMMANDS: readonly string[] = ['undo', 'redo', 'save', 'restore', 'restart', 'transcript', 'quit'];

/** By name. Where two devices rewrote one thing, the later has the name and the other has "name (2)". */
export type Edits = Readonly<Record<string, string>>;

/**
 * Only a `turn` adds a moment to the timeline. The playthrough submits `next`, without an echo, as it would an input
 * of the player's: that is AGAIN, a chain of commands, and GO TO.
 */
export interface Outcome {
  type: 'turn' | 'meta' | 'refused' | 'unclaimed';
  next?: Input;
  /** `next` is slow, so what has been played is stored first. */
  storeFirst?: boolean;
  /**
   * The command that was played, where that is not the whole line: one step of a chain or a walk. At a table, it is the
   * line in words that give nothing away.
   */
  played?: string;
}

/** What is true of every game of a kind. */
export interface Traits {
  hasMap?: boolean;
  /** It is played by short commands, which Help teaches. */
  hasParser?: boolean;
  /** It has no use for a line that starts with `*`, which the player keeps as a note. */
  takesNotes?: boolean;
  /** Every line that it is given is a turn, even one that its parser did not understand. */
  typosAreTurns?: boolean;
  /** It may call on the player's language model. */
  usesModel?: boolean;
  /** Failures are everyday events, which its panel shows. They are kept out of the transcript. */
  showsFailures?: boolean;
  /** A Blorb of pictures and sounds may be joined to its bare story files. */
  takesResources?: boolean;
  /** What other players call its saved-game files, if it has any. */
  saveExtension?: string;
}

export interface Game {
  /** The title, where the game's own data gives one. */
  readonly title?: string;
  /** A few words that tell this release from another, such as "Release 88 / 840726". */
  readonly release?: string;
  /** All that a game learns of the world comes through its inputs and its `Host`, so that its play can be replayed. */
  start(host: Host): Promise<void>;
  /** Also receives lines after the ending. If it throws, the playthrough rolls the input back and says why. */
  play(input: Input, host: Host, signal: AbortSignal): Promise<Outcome>;
  /** In a game with `seats`, what that seat may see or, with none, what anyone may. */
  view(seat?: number): View;
  /** Present in a game whose players have secrets. Each input of a person's then comes with their seat. */
  seats?: Seats;
  /** Everything, random generator and timers included, with a format version. Stored as a delta. */
  capture(): Uint8Array;
  /** Works without `start`, and from inside `Host.request`. It may throw `OutdatedState`. */
  restore(state: Uint8Array): Promise<void>;
  /** What the player has written by hand, as the state has it. The playthrough keeps it through undo and merges it. */
  edits?(): Edits;
  /** How the transcript shows a line that is about to be played, if not just as it was typed. */
  echoOf?(line: string): Text;
  /** Whether the story's parser has this word. */
  knowsWord?(word: string): boolean;
  /** For a game with a parser: its verbs, the most familiar first. */
  verbs?(): Promise<readonly Verb[]>;
  /** The picture that a run or a canvas names by number. */
  picture?(number: number): PictureFile | undefined;
  /** The sound that the view names by number. */
  sound?(number: number): SoundFile | undefined;
  /**
   * Present if the game's stored states may have been played without a Blorb that it has now. It calls them outdated,
   * so that they are played again with it. After this is called, it takes them as they are.
   */
  setResourcesAside?(): void;
  /** Answers the kind's own part of the page, outside play: it changes no state, and is in no record. */
  consult?(asked: unknown, files: StoryFiles): Promise<unknown>;
  /** The game's own slash commands, for `/help`. */
  commands?(): readonly CommandHelp[];
  /** For a game with saved-game files of its own: throws a `Problem` unless it could restore this one. */
  checkSave?(bytes: Uint8Array): void;
  /**
   * What the player could do now, cheapest first. Changes nothing. It is asked at every level, `off` included, for the
   * sake of games that cannot be played without offers. Input cancels it between batches, so each must be quick.
   */
  discover?(request: DiscoveryRequest): Iterable<Batch> | AsyncIterable<Batch>;
  /** The player is leaving: ends anything that the game keeps running. If they stay after all, it starts again. */
  close?(): void;
}

/** A game knows who must act. It never knows who is holding the device. */
export interface Seats {
  /** The names of those where people sit, by seat. */
  readonly people: ReadonlyMap<number, string>;
  /** The person that play is waiting for, if any. */
  awaited(): number | undefined;
  /** It changes whenever everybody gathers round the device, as they do for the scores before a new deal. */
  deal(): number;
  /** What a seat is told when it is to act. It is never stored. */
  brief(seat: number): Text[];
  /** Present if the game was set up for each person to have a device of their own. */
  apart?: SeatsApart;
}

/** Any seat may send a line at any time, and several may be asked at once. No line acts for another seat. */
export interface SeatsApart {
  /** By seat, bots' too. */
  sitters(): { name: string; isPerson: boolean; hasStandIn: boolean }[];
  /** Play has not begun, and nobody has seen a secret. */
  isGathering(): boolean;
  /** Everybody whose answer is wanted now. */
  asked(): number[];
  /** It stays the same for as long as a move of that seat's would mean what it does now. */
  occasion(seat: number): string;
  /** Of a line that was meant for an earlier occasion. Gives nothing if it is no move, and so is never late. */
  whyLate(seat: number, line: string): string | undefined;
}

/** The state is sound, but only the build that captured it can use it. Its moves must be played again from `start`. */
export class OutdatedState extends Problem {
  /** It was played with other pictures and sounds than the game has now. */
  declare forResources?: boolean;

  constructor() {
    super('This playthrough was stored by another version of the interpreter.');
  }
}

export interface CommandHelp {
  name: string;
  aliases?: readonly string[];
  parameter?: string;
  summary: string;
}

export interface DiscoveryRequest {
  level: OfferLevel;
  /** In a game with seats, whose offers these are. With none, nobody's may be shown. */
  seat?: number;
  /** The latest story text on this branch, oldest first, a turn to a string. */
  recentText: readonly string[];
  /** How many of those turns, at least one, were played since the player came to where they are. */
  turnsHere: number;
  /** The same turns as they were shown, with their styles and cleared screens. */
  passages: readonly Passage[];
  /** The branch has earlier text than that. */
  hasOlderText?: boolean;
  /** `/trace` is asking, so say what was withheld and why. */
  explain: boolean;
  /** An input is waiting for discovery to stop, so whatever it is waiting for must throw at once. */
  signal?: AbortSignal;
}

export interface Host {
  print(text: Text): void;
  /** Provisional text, as a model streams. The next draft or print replaces it, and a failure withdraws it. */
  draft(text: Text): void;
  bleep(pitch: Pitch): void;
  /** Whether the sounds in the view are played, muted or not. A replay of moves that had no sound says no. */
  hasSound?(): boolean;
  /** Something that happened, as data: the page may pace it, and the log records it. It must hold no secret. */
  report(event: Json): void;
  /** Hands the player a file. */
  attach(attachment: Attachment): void;
  /** The player's own model, if they have connected one. */
  readonly model?: Model;
  /** Gives nothing in a replay that has no reading. */
  clock(): ClockReading | undefined;
  /**
   * Served before it resolves. After a successful `undo`, `restore` or `restart` the game has already been restored
   * to the new position. What it prints then follows that position's text, and it may change nothing but by `next`.
   */
  request(what: PlatformRequest): Promise<PlatformResult>;
  files: StoryFiles;
}

/**
 * `replace` goes back to the parent moment, keeping the echo of the turn that it leaves, so that the turn in flight
 * becomes that turn's sibling: that is Retry and edit. The game's state is left for it to set. If the input then fails
 * or is refused, the player is put back.
 */
export type PlatformRequest =
  { type: 'save' | 'restore'; name?: string } | { type: 'undo' | 'restart' | 'quit' | 'transcript' | 'replace' };

/** `message` is a sentence for the player that says what happened, or why nothing did. */
export interface PlatformResult {
  ok: boolean;
  message: string;
}

/** A story file's own saves, transcripts and data. They outlive undo. */
export interface StoryFiles {
  list(use: FileUse): Promise<string[]>;
  read(use: FileUse, name: string): Promise<Uint8Array | undefined>;
  write(use: FileUse, name: string, bytes: Uint8Array): Promise<void>;
  append(use: FileUse, name: string, bytes: Uint8Array): Promise<void>;
  remove(use: FileUse, name: string): Promise<void>;
}

export interface Setup {
  /** An unsigned 32-bit integer. */
  seed: number;
  /** The player asked for this seed, and so wants the same play even where a story asks for fresh chance. */
  seedChosen: boolean;
  options: Record<string, string>;
}

/** A picture, a sound or data that came in a Blorb file with the story. */
export interface Resource {
  usage: string;
  number: number;
  /** The id of its chunk, such as `PNG `. */
  format: string;
  bytes: Uint8Array;
  description?: string;
}

export interface Extras {
  resources?: readonly Resource[];
  /** The Blorb's first chunk with this id. */
  chunk?(id: string): Uint8Array | undefined;
  /** The Blorb came apart from the story, so a playthrough may have begun without it. */
  joined?: boolean;
}

/** In a game's source. A game with an `error` cannot be played; one with only a `warning` can. */
export interface Mistake {
  /** In a game of several files: its path from the folder of the main one. */
  file?: string;
  line: number;
  column: number;
  /** Of the text at fault, where that is known. */
  length?: number;
  severity: 'error' | 'warning';
  message: string;
  fix?: Fix;
  /** For when the name that looks misspelt is really a new one. */
  otherFix?: Fix;
}

/** An edit that is likely to mend a mistake. The offsets are into its file's text, as `decodeText` gives it. */
export interface Fix {
  label: string;
  from: number;
  to: number;
  insert: string;
}

/** Reads a file that a game of format 1 kept beside its timeline. Gives nothing if it is damaged. */
export type FormerEdits = (name: string, bytes: Uint8Array) => Edits | undefined;

/** Throws a `Problem` that names the cause if the bytes cannot be played. */
export type OpenGame = (bytes: Uint8Array, setup: Setup, extras?: Extras) => Game | Promise<Game>;
