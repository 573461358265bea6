/** What a playtest is asked, and what it tells. */

export const DEFAULT_PLAYTEST_SECONDS = 60;

export interface PlaytestRequest {
  /** The lines that the author would type, from the start to an ending. */
  walkthrough: readonly string[];
  /** For the story's chance and for the detours. An unsigned 32-bit integer. */
  seed: number;
  /** The seed that the walkthrough was written for. The story's chance uses it if the walkthrough fails with `seed`. */
  walkthroughSeed?: number;
  seconds: number;
  /** The most moves to try. Unlike `seconds`, it stops at the same point on every machine. */
  moves?: number;
}

export type FindingType = 'stuck' | 'error' | 'unreached' | 'unknown-noun';

export interface Finding {
  type: FindingType;
  message: string;
  /** Typed from the start with the report's seed, these show it. What was never reached has none. */
  commands: string[];
  /** In a story of several files. */
  file?: string;
  line?: number;
  column?: number;
}

export interface Tally {
  reached: number;
  total: number;
}

export interface Coverage {
  rooms: Tally;
  rules: Tally;
  prose: Tally;
  /** Of all three together, rounded down. */
  percent: number;
}

export interface PlaytestProgress {
  seconds: number;
  moves: number;
  /** The ways of straying that have been tried, and those that are known of and wait their turn. */
  tried: number;
  waiting: number;
  coverage: Coverage;
}

export interface PlaytestReport extends PlaytestProgress {
  /** Dead ends and errors first. */
  findings: Finding[];
  /** The seed with which each finding's commands are to be played. */
  seed: number;
  stopped: 'finished' | 'out-of-time' | 'out-of-moves' | 'cancelled';
  /** What it did not get to, a sentence each. */
  untried: string[];
}

export interface PlaytestWatcher {
  /** Ends the playtest early. It still gives its report. */
  signal?: AbortSignal;
  progress?(progress: PlaytestProgress): void;
  /** Each of the report's findings, as soon as it is known. */
  found?(finding: Finding): void;
}

/** Throws a `Problem` if the story does not open. */
export type Playtest = (
  bytes: Uint8Array,
  request: PlaytestRequest,
  watcher?: PlaytestWatcher,
) => Promise<PlaytestReport>;

/** Whether a story with this finding has failed its playtest. */
export function isFault({ type }: Finding): boolean {
  return type === 'stuck' || type === 'error';
}
