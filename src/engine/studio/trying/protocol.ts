/** What the page knows of playing, mapping and testing a story that is being written. */
import type { PictureFile, Status, Text } from '../../display/protocol.ts';
import type { DrawnMap } from '../../map/protocol.ts';
import type { Offer } from '../../offers/protocol.ts';
import type { Finding, PlaytestProgress, PlaytestReport, PlaytestRequest } from '../../playtest/protocol.ts';
import type { Prompt } from '../../protocol.ts';
import type { Source, Spot } from '../protocol.ts';

/** A line of the author's. A pause is no move, so an edit may add or remove one freely. */
export interface Move {
  line: string;
  /** What the story was waiting for when this was first played. Absent until it has been. */
  at?: Prompt['type'];
  /** It answered a menu, and is answered again by its label. */
  choice?: { labels: string[]; index: number };
}

export interface Branch {
  seed: number;
  moves: Move[];
}

/** What is shown between one pause and the next. */
export interface Page {
  texts: Text[];
  status: Status;
}

/** The opening, or what came of one move. */
export interface Step {
  /** As it was played this time. Absent for the opening, and for a choice whose menu did not open. */
  move?: Move;
  /** Without the echo. There is none for a move that was passed over. */
  pages: Page[];
  /** As a test reads it, with any choices on offer. */
  said: string;
  isRefused?: boolean;
  /** What the story waits for afterwards. */
  prompt: Prompt;
  /** From the player program, and no part of the transcript. */
  notice?: string;
  /** The rule that failed. */
  fault?: Spot;
  /** It was UNDO or the like, and led back to where play stood after so many moves. */
  backTo?: number;
  /** It asked for what only the player program can do, such as to quit. */
  isForPlayer?: boolean;
}

export interface Played {
  /** The opening, then one for each move until play could not go on as it did before. */
  steps: Step[];
}

export interface Mention {
  label: string;
  spot: Spot;
}

/** Where some words of a reply came from. */
export interface Origin {
  spot?: Spot;
  /** For words that the author did not write: what they are, and source that would replace them. */
  note?: string;
  sample?: string;
  /** What the words name. */
  mentions?: Mention[];
}

export interface AtlasRoom {
  spot: Spot;
  unreachable: boolean;
  /** A line that takes the player there. */
  command?: string;
}

export interface Atlas extends DrawnMap {
  /** By id. */
  about: Record<string, AtlasRoom>;
}

export interface Fact {
  name: string;
  value: string;
  /** Present if the last move changed it. Either may be empty. */
  was?: string;
}

/** A thing, or a variable, whose one fact needs no name. */
export interface StateEntry {
  section: string;
  /** Unique in its section. */
  name: string;
  spot?: Spot;
  facts: Fact[];
}

export interface TestFailure {
  /** The opening is step 0. */
  step: number;
  line: number;
  command?: string;
  why: string;
  /** The text that the step expects, and what it would expect once accepted. */
  expected: string;
  replied: string;
  /** The whole reply. */
  said: string;
}

export interface TestResult {
  /** Its commands, to be opened as play. */
  branch: Branch;
  /** Each after the first may only follow from it. */
  failures: TestFailure[];
  /** Its last command leaves the story at an ending. */
  ends?: boolean;
  /** Why it could not be run. */
  problem?: string;
}

export type PlaytestNews = { progress: PlaytestProgress } | { finding: Finding };

export interface Abilities {
  map: boolean;
  state: boolean;
  playtest: boolean;
}

/**
 * All are about the last source that could be played. Those that may give nothing do so if there is none, or if a
 * newer source or branch has overtaken them.
 */
export interface TryingQuestions {
  abilities(kind: string): Promise<Abilities>;
  /** Gives whether there is now a source to play. */
  fallBackOn(source: Source): Promise<boolean>;
  play(branch: Branch): Promise<Played | undefined>;
  /** These are about the branch that was last played. */
  offers(): Promise<Offer[]>;
  picture(number: number): Promise<PictureFile | undefined>;
  /** Of the letter that has so many before it in a step's choice and pages, not counting what stands for a picture. */
  origin(step: number, letters: number): Promise<Origin | undefined>;
  atlas(): Promise<Atlas | undefined>;
  state(): Promise<StateEntry[] | undefined>;
  /** A test of any branch, as far as it can be played. */
  script(branch: Branch): Promise<string | undefined>;
  runTest(script: string): Promise<TestResult | undefined>;
  /** The script, rewritten to pass at one step or at all. */
  accept(script: string, step?: number): Promise<string | undefined>;
  playtest(source: Source, request: PlaytestRequest, tell: (news: PlaytestNews) => void): Promise<PlaytestReport>;
  stopPlaytest(): Promise<void>;
}

/** Letters and digits outlast markup, folding and layout, so a place in a text is told by counting them. */
export function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '');
}

/** Each with the offset at which it starts. A line's end ends one too. */
export function sentencesIn(text: string): { sentence: string; at: number }[] {
  const found = text.matchAll(/\S.*?(?:[.!?…]+["'”’)]*(?=\s+[^\p{Ll}\s])|[。！？]+|$)/gmu);
  return Array.from(found, ({ 0: sentence, index: at }) => ({ sentence, at })).filter(
    ({ sentence }) => lettersOf(sentence) !== '',
  );
}
