/** What a kind tells the panes beside the editor. It may leave out any of it. */
import type { Game, Setup } from '../../game.ts';
import type { MapRoom, MapWay } from '../../map/protocol.ts';
import type { Build } from '../authoring.ts';
import type { Spot } from '../protocol.ts';
import type { AtlasRoom, Origin, StateEntry } from './protocol.ts';

export type Playable<Compiled = unknown> = Build<Compiled> & { compiled: Compiled };

export interface Trying<Compiled> {
  /** Without it, the kind's own `open` is given the build's bytes. */
  open?(build: Playable<Compiled>, setup: Setup): Tryout;
  /** Those that give the game its author's commands. A test that uses one of them names these. */
  options?: Record<string, string>;
  /** Lines whose replies change with any edit, so that a test expects nothing of them. */
  fleeting?: RegExp;
  /** The whole world, with its first room first. */
  map?(build: Playable<Compiled>): WholeMap;
  /** Of a game that `open` gave. */
  state?(build: Playable<Compiled>, game: Game): StateEntry[];
}

export interface WholeWay extends MapWay {
  /** What may stand in the way, in a few words each. */
  remarks?: string[];
}

export interface WholeMap {
  rooms: MapRoom[];
  ways: WholeWay[];
  about: Record<string, AtlasRoom>;
}

/** A game that is watched as it plays. */
export interface Tryout {
  game: Game;
  /** Of all that has been played since it was last asked. */
  trace?(): Trace;
  /** The id of the player's room, even where the game's view would not tell. */
  here?(): string;
}

export interface Trace {
  /** `letters` are the `lettersOf` the reply, and `index` is of one of them. */
  originOf(letters: string, index: number): Origin | undefined;
  /** What was being run, if the game threw. */
  fault?: Spot;
}
