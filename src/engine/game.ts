/** What a kind of game and the playthrough promise each other. */
import type { FileUse, Pitch, PlayerInput, Text, View } from './protocol.ts';

/**
 * `slash` is a slash command that the player does not reserve, with its slash, offered to the game first. A game
 * with no use for it answers `unclaimed`, having printed and changed nothing.
 */
export type Input = PlayerInput | { type: 'slash'; text: string };

/**
 * Only a `turn` adds a moment to the timeline. The playthrough submits `next`, without an echo, as it would an input
 * of the player's: that is AGAIN, a chain of commands, and GO TO.
 */
export interface Outcome {
  type: 'turn' | 'meta' | 'refused' | 'unclaimed';
  next?: Input;
}

export interface Game {
  /** The title, where the game's own data gives one. */
  readonly title?: string;
  start(host: Host): Promise<void>;
  /** Also receives lines after the ending. If it throws, the playthrough rolls the input back and says why. */
  play(input: Input, host: Host, signal: AbortSignal): Promise<Outcome>;
  view(): View;
  /** Everything, random generator and timers included, with a format version. Stored as a delta. */
  capture(): Uint8Array;
  /** Works without `start`, and from inside `Host.request`. */
  restore(state: Uint8Array): Promise<void>;
}

export interface Host {
  print(text: Text): void;
  bleep(pitch: Pitch): void;
  /**
   * Served before it resolves. After a successful `undo`, `restore` or `restart` the game has already been restored
   * to the new position, and what it prints from then on follows that position's text.
   */
  request(what: PlatformRequest): Promise<PlatformResult>;
  files: StoryFiles;
}

export type PlatformRequest =
  { type: 'save' | 'restore'; name?: string } | { type: 'undo' | 'restart' | 'quit' | 'transcript' };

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
}

export interface Setup {
  /** An unsigned 32-bit integer. */
  seed: number;
  /** The player asked for this seed, and so wants the same play even where a story asks for fresh chance. */
  seedChosen: boolean;
  options: Record<string, string>;
}

/** Throws a `Problem` that names the cause if the bytes cannot be played. */
export type OpenGame = (bytes: Uint8Array, setup: Setup) => Game | Promise<Game>;
