import { decode, encode } from '@msgpack/msgpack';
import type { ClockReading } from '../../clock.ts';
import type { Text } from '../../display/protocol.ts';
import { checkStateVersion } from '../../formats/state-version.ts';
import { OutdatedState, type Setup } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { count } from '../../text.ts';
import { Crash, causeInLastWords } from './crash.ts';
import { fileAt } from './file-paths.ts';
import type { GlkEvent, Span, Update } from './glkote.ts';
import { type Image, Interpreter } from './interpreter.ts';
import { LIMITS, TIME_LIMIT, type TimeLimit } from './limits.ts';
import { MemoryImager } from './memory-image.ts';
import { type Knowledge, knowingNothing, Outside, type Source, type Writing } from './outside.ts';
import { blankScreen, type Screen, updateScreen } from './screen.ts';
import type { Program, Room } from './story.ts';

const STATE_VERSION = 2;

/** Raise this with any change to `State['shortcut']` that an earlier one would not fit, and those will be rebuilt. */
const SHORTCUT_REVISION = 1;

interface State {
  version: number;
  /** What can use the shortcut. Any other build has to play the story again. */
  build: string;
  /** Of the file that the image points into. */
  edition?: string;
  /** It is played without the Blorb that was joined to its story, because it would not replay with it. */
  withoutResources?: boolean;
  steps: number;
  /** By step, the clock readings of play that was stored as version 1, whose moments do not have them. */
  earlyClock: Record<number, ClockReading | undefined>;
  /** A story that has ended has no image. */
  shortcut: { screen: Screen; knowledge: Knowledge; room?: Room; image?: Image };
}

/** Version 1 held every event since the opening. `times` counts a run of ticks. */
type Journal = { times?: number; clock?: ClockReading }[];

export interface StepResult {
  /** What was printed in the main window. */
  texts: Text[];
  writings: Writing[];
}

const NOWHERE: Source = { clock: () => undefined, read: async () => null };

function readState(bytes: Uint8Array): State {
  const { journal, ...state } = decode(bytes) as State & { journal?: Journal };
  checkStateVersion(state.version, STATE_VERSION);
  if (!journal) return state;
  const upgraded: State = { ...state, steps: 0, earlyClock: {} };
  for (const { times = 1, clock } of journal) {
    if (clock) upgraded.earlyClock[upgraded.steps] = clock;
    upgraded.steps += times;
  }
  return upgraded;
}

export function editionOf(state: Uint8Array): Pick<State, 'edition' | 'withoutResources'> {
  return readState(state);
}

/** Of every window, with no styles. */
function textIn({ content = [] }: Update): string {
  const spelled = (spans: Span[] = []): string => spans.map((span) => (span.special ? '' : span.text)).join('');
  return content
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ text, lines }) => text ?? lines ?? [])
    .map((line) => spelled(line.content).trimEnd())
    .filter((line) => line !== '')
    .join('\n');
}

function checkLength({ content = [] }: Update): void {
  const lines = content.flatMap(({ text = [] }) => text);
  const spans = lines.flatMap((line) => line.content ?? []);
  const length = spans.reduce((sum, span) => sum + (span.special ? 1 : span.text.length), lines.length);
  if (length > LIMITS.charactersAMove) {
    const most = count(LIMITS.charactersAMove, 'character');
    throw new Problem(`The story printed more than ${most} in one move, so it was stopped.`);
  }
}

/** A story being run: its interpreter and its screen. */
export class Machine {
  readonly build: string;
  screen = blankScreen();
  /** As of the latest step, so that it is known without an image. */
  room?: Room;
  withoutResources?: boolean;
  #story: Program;
  readonly #timeLimit: TimeLimit;
  readonly #findRoom: ReturnType<Program['roomFinder']>;
  readonly #setup: Setup;
  #imager: MemoryImager;
  #knowledge = knowingNothing();
  #interpreter?: Interpreter;
  #steps = 0;
  #earlyClock: State['earlyClock'] = {};

  constructor(story: Program, setup: Setup, timeLimit = TIME_LIMIT) {
    this.#story = story;
    this.#timeLimit = timeLimit;
    this.#findRoom = story.roomFinder();
    this.build = `${story.glue.build}/${SHORTCUT_REVISION}`;
    this.#setup = setup;
    this.#imager = new MemoryImager(story.file);
  }

  /** Changes to another edition of the same story. The machine must then be reset or restored. */
  load(story: Program): void {
    [this.#story, this.#imager, this.#interpreter] = [story, new MemoryImager(story.file), undefined];
  }

  /** Goes back to before the opening, to wait for the `init` event. */
  async reset(): Promise<void> {
    [this.screen, this.#steps, this.#knowledge] = [blankScreen(), 0, knowingNothing()];
    this.#interpreter = await Interpreter.boot(this.#story, this.#outside(NOWHERE), this.#timeLimit);
  }

  /** If this throws, the machine must be restored before it is used again. */
  async step(event: GlkEvent, source: Source): Promise<StepResult> {
    if (!this.#interpreter) throw new Problem('The story is not running.');
    const early = this.#earlyClock[this.#steps++];
    const clock = (): ClockReading | undefined => source.clock() ?? early;
    const outside = this.#outside({ ...source, clock }, event.type === 'timer' ? this.screen.timerMs : undefined);
    const update = await this.#interpreter.send(event, this.screen.generation, outside);
    const fatal = update.disable && this.#story.fatalError.exec(textIn(update))?.[1];
    if (fatal) throw new Crash(causeInLastWords(fatal));
    checkLength(update);
    // The interpreter does not tell of the closing of the last channel.
    if (this.screen.channels && this.#story.countChannels?.(this.#interpreter.memory) === 0) update.schannels = [];
    this.locate();
    return { texts: updateScreen(this.screen, event, update, this.#story.pictures), writings: outside.finish() };
  }

  /** A state that was stored without its room has none until this, or a step. */
  locate(): void {
    this.room = this.#interpreter && this.#findRoom(this.#interpreter.memory);
  }

  /** The world as the story last saw it: the clock stands still, and a file is as it was last read or written. */
  get remembered(): Source {
    const files = Object.entries(this.#knowledge.files);
    return { ...NOWHERE, read: async ({ name }) => files.find(([path]) => fileAt(path)?.name === name)?.[1] ?? null };
  }

  capture(): Uint8Array {
    const image = this.screen.ended ? undefined : this.#interpreter?.takeImage(this.#imager);
    const shortcut = { screen: this.screen, knowledge: this.#knowledge, room: this.room, image };
    const state: State = {
      version: STATE_VERSION,
      build: this.build,
      edition: this.#story.edition,
      withoutResources: this.withoutResources,
      steps: this.#steps,
      earlyClock: this.#earlyClock,
      shortcut,
    };
    return encode(state, { ignoreUndefined: true });
  }

  async restore(bytes: Uint8Array): Promise<void> {
    const { build, edition, steps, earlyClock, shortcut } = readState(bytes);
    // A rebuild may go on from an earlier state of this build, and needs the readings that came after it too.
    this.#earlyClock = { ...this.#earlyClock, ...earlyClock };
    if (build !== this.build) throw new OutdatedState();
    if (edition !== this.#story.edition) throw Object.assign(new OutdatedState(), { forResources: true });
    const { screen, knowledge, room, image } = shortcut;
    if (image && this.#interpreter?.stopped !== false) await this.reset();
    if (image) this.#interpreter?.putImage(image, this.#imager);
    [this.screen, this.#steps, this.#knowledge, this.room] = [screen, steps, knowledge, room];
  }

  #outside(source: Source, tickMs?: number): Outside {
    return new Outside(this.#knowledge, { setup: this.#setup, tellsTimeByC: this.#story.tellsTimeByC, source, tickMs });
  }
}
