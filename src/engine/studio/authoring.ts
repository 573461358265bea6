/** How a kind whose source is text describes itself to the studio. */
import type { Editing } from './editing/editing.ts';
import type { Checked, Source } from './protocol.ts';
import type { Trying } from './trying/trying.ts';

export interface Authoring<Compiled = unknown> {
  /** What New story calls a story of this kind, and a line on what it is like. */
  name: string;
  pitch: string;
  /** The same story as a work of its own, with a new IFID. */
  asNewWork(source: Source): Source;
  /** What a new story starts from. */
  template(): Source;
  /** The source of a game of this kind, for a copy to be edited. */
  sourceOf(game: Uint8Array, fileName: string): Promise<Source>;
  /** Never throws for a mistake in the source. */
  build(source: Source): Promise<Build<Compiled>>;
  editing: Editing;
  trying: Trying<Compiled>;
}

export interface Build<Compiled = unknown> extends Checked {
  source: Source;
  /** The game as one file, which the kind's `open` takes. */
  bytes: Uint8Array;
  /** The kind's own, for `trying`. Absent if the source cannot be played. */
  compiled?: Compiled;
}
