import type * as Glue from 'emglken/build/*';
import type { GrammarLine, Vocabulary } from '../../parser-games/vocabulary.ts';
import type { Sounds } from '../../sound/sounds.ts';
import type { Pictures } from './pictures.ts';

/** How one interpreter differs from the other. */
export interface Format {
  glue: typeof Glue;
  /** C's `time()` is how this interpreter tells a story the time, as well as how it seeds its chance. */
  tellsTimeByC: boolean;
  /** Matches the interpreter's last words when the story has crashed, and captures the cause. */
  fatalError: RegExp;
  /** How many sound channels the story has open. */
  countChannels?(memory: ArrayBuffer): number;
  /** Gives a function for one story, which looks in the interpreter's memory for where the player is. */
  roomFinder(): (memory: ArrayBuffer) => Room | undefined;
}

export interface Room {
  /** The number of its object. */
  object: number;
  /** The story does not say that the player is in it. */
  guessed?: boolean;
}

/** All that it takes to run a story. */
export interface Program extends Format {
  /** What the interpreter is given to run. */
  file: Uint8Array;
  /** Tells `file` from the others that one story may be run with. The story as it came, with no sounds, has none. */
  edition?: string;
  /** The interpreter's options. */
  options: string[];
  pictures: Pictures;
}

/** A story file and its interpreter: all that differs between Glulx and Hugo. */
export interface Story extends Program {
  release?: string;
  failsChecksum: boolean;
  sounds?: Sounds;
  /** The story as it runs with no sounds, and with no Blorb that was joined to it, if that is any different. */
  bare?: Story;
  /** Its resources are from a Blorb that was joined to it. */
  joined?: boolean;
  /** Throws a `Problem` unless the story could restore this file. */
  checkSave(bytes: Uint8Array): void;
  readDictionary(): Dictionary;
  /** Its code is loaded only when it is asked for. */
  readGrammar(): Promise<GrammarLine[]>;
  /** One that serves trials on this story's interpreter. */
  startWorker(): Worker;
}

export type Dictionary = Omit<Vocabulary, 'grammar'>;
