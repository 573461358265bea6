/** What a playthrough stores. docs/stored-formats.md describes these, and they are a promise to players. */
import type { ClockReading } from '../clock.ts';
import type { Text } from '../display/protocol.ts';
import type { Input, PlatformResult, Setup } from '../game.ts';
import type { FileUse, ModelSettings, View } from '../protocol.ts';
import type { Stamped } from '../storage/stamp.ts';
import type { PackedState } from './packed-state.ts';

/** What a playthrough began from. It never changes. */
export interface Origin {
  gameId: string;
  kind: string;
  title: string;
  /** The address or bundled id that the game was opened by, if any. */
  source?: string;
  setup: Setup;
  createdAt: string;
}

/** Each is one step of play. `chained` marks an input that the game itself asked for, as the rest of a chain is. */
export type RecordedInput = (Exclude<Input, { type: 'tick' }> & { chained?: true }) | { type: 'ticks'; count: number };

/** What the host told the game, in the step of the input before it. */
export type RecordedAnswer =
  | ({ type: 'clock' } & ClockReading)
  /** Sounds are played. Without this answer, they were not. */
  | { type: 'sound' }
  /** With no name, none was connected. */
  | { type: 'narrator'; name?: string; contextTokens?: number; replyTokens?: number }
  /** Said while the model's next reply or failure was awaited. */
  | { type: 'notice'; notice: string }
  | { type: 'model'; reply: string }
  | { type: 'file'; use: FileUse; name: string; bytes: Uint8Array | null }
  | { type: 'files'; use: FileUse; names: string[] }
  | ({ type: 'request'; request: string } & PlatformResult)
  | { type: 'failure'; call: string; message: string };

/** Everything from outside that reached the game. */
export type Recorded = RecordedInput | RecordedAnswer;

/** What has happened since a moment, and the state that it left. */
export interface Head {
  inputs: Recorded[];
  texts: Text[];
  state: PackedState;
}

export interface Moment extends Head {
  id: number;
  turn: number;
  parent?: number;
  /** A distant ancestor, by which any ancestor is found in a few reads. */
  skip?: { id: number; turn: number };
  /** The command that made this moment, if it was typed at a line prompt. Undo and redo stop before such moments. */
  command?: string;
  /** Where the player then was, for the map. */
  place?: View['place'];
  /** The score that the status line then showed. */
  score?: number;
  winners?: string[];
  /** The opening keeps a second copy, so that the playthrough survives the loss of its progress record. */
  origin?: Origin;
}

export interface Position {
  moment: number;
  head?: Head;
}

/** Where a device left the player. Its stamp is renewed by each move, and by nothing else. */
export interface Bookmark extends Stamped {
  position: Position;
  /** The far end of the line that redo follows. */
  tip: number;
  /** The moment that the latest move made. */
  move: number;
  /** When the player last made a move or went to another moment. */
  movedAt: number;
}

export interface ProgressRecord extends Origin, Bookmark {
  updatedAt: string;
  revision: number;
  turn: number;
  /** The bookmarks of devices that played apart from this one, until the next move here replaces them. */
  rivals: Bookmark[];
  /** The position that the last restore or restart left. */
  previous?: Position;
  nextMomentId: number;
  history: string[];
  /** The command line keeps its model here, without the key, for `send` to use. */
  model?: ModelSettings;
  /** It keeps who holds the device too. Neither goes in a backup. */
  holder?: number;
}

export interface NamedSave extends Stamped {
  name: string;
  turn: number;
  position: Position;
}

/** A remark of the player's, made at a moment. It is kept apart from the head, so that undo does not take it. */
export interface Note {
  moment: number;
  text: string;
  at?: number;
}

/** One of a game's `edits`, or the playthrough's own name. */
export interface Edit extends Stamped {
  name: string;
  text: string;
}

/** What the player has added to the timeline. */
export interface MarksRecord {
  saves: readonly NamedSave[];
  notes: readonly Note[];
  edits: readonly Edit[];
  names: readonly Edit[];
  /** A damaged record that this one replaced, kept as it was found. */
  unreadable?: unknown;
}
