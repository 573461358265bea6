/** What the page knows of a story that is being written. */
import type { EditingQuestions } from './editing/protocol.ts';
import type { TryingQuestions } from './trying/protocol.ts';

/** By path from the story's folder. Source is text, and a picture is bytes. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface Source {
  /** A kind's id. */
  kind: string;
  /** The path of the file that names the others. */
  main: string;
  files: Files;
}

/** Lines and columns count from 1. */
export interface Spot {
  file: string;
  line: number;
  column: number;
}

/** Puts `insert` in place of a stretch of one file's text. The offsets are those of its `plainText`. */
export interface Fix {
  label: string;
  from: number;
  to: number;
  insert: string;
}

export interface PlacedMistake extends Spot {
  severity: 'error' | 'warning';
  message: string;
  /** Of the text at fault. */
  length?: number;
  fix?: Fix;
  /** A less likely one. */
  otherFix?: Fix;
}

/** What came of checking a source. */
export interface Checked {
  mistakes: PlacedMistake[];
  /** What a source that cannot be played calls itself, if that can be made out. */
  workingTitle?: string;
  /** Absent if the source cannot be played. */
  about?: { title: string; ifid?: string };
}

/** What the page may ask of the studio's worker. */
export interface StudioQuestions extends EditingQuestions, TryingQuestions {
  template(kind: string): Promise<Source>;
  sourceOf(kind: string, game: Uint8Array, fileName: string): Promise<Source>;
  check(source: Source): Promise<Checked>;
  /** The source that was last checked, as one file. Nothing, if it cannot be played. */
  game(): Promise<Uint8Array | undefined>;
}
