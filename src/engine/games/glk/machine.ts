import { decode, encode } from '@msgpack/msgpack';
import type { Text } from '../../display/protocol.ts';
import type { Setup } from '../../game.ts';
import { Problem } from '../../problem.ts';
import { count } from '../../text.ts';
import { Crash, causeInLastWords } from './crash.ts';
import type { GlkEvent, Update } from './glkote.ts';
import { type Image, Interpreter } from './interpreter.ts';
import { addToJournal, type Entry, textIn } from './journal.ts';
import { LIMITS } from './limits.ts';
import { MemoryImager } from './memory-image.ts';
import { type Knowledge, knowingNothing, Outside, type Source, type Writing } from './outside.ts';
import { blankScreen, type Screen, updateScreen } from './screen.ts';
import type { Story } from './story.ts';

const STATE_VERSION = 1;

/** Raise this with any change to the form of `State['shortcut']`, and states from before it will be rebuilt. */
const SHORTCUT_REVISION = 1;

export interface State {
  version: number;
  journal: Entry[];
  /** What can use the shortcut. Any other build has the journal to go by. */
  build: string;
  /** Where the journal leads. A story that has ended has no image. */
  shortcut: { screen: Screen; knowledge: Knowledge; image?: Image };
}

export interface StepResult {
  /** What was printed in the main window. */
  texts: Text[];
  writings: Writing[];
}

const NOWHERE: Source = { clock: () => undefined, read: async () => null };

export function readState(bytes: Uint8Array): State {
  const state = decode(bytes) as State;
  if (state.version > STATE_VERSION) {
    throw new Problem('This playthrough was stored by a newer version of Inglenook. Update to open it.');
  }
  return state;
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

/** A story being run: its interpreter, its screen, and the journal of how they came to be as they are. */
export class Machine {
  readonly build: string;
  screen = blankScreen();
  journal: Entry[] = [];
  readonly #story: Story;
  readonly #setup: Setup;
  readonly #imager: MemoryImager;
  #knowledge = knowingNothing();
  #interpreter?: Interpreter;

  constructor(story: Story, setup: Setup) {
    this.#story = story;
    this.build = `${story.glue.build}/${SHORTCUT_REVISION}`;
    this.#setup = setup;
    this.#imager = new MemoryImager(story.file);
  }

  /** Goes back to before the opening, to wait for the `init` event. */
  async reset(): Promise<void> {
    [this.screen, this.journal, this.#knowledge] = [blankScreen(), [], knowingNothing()];
    this.#interpreter = await Interpreter.boot(this.#story, this.#outside(NOWHERE));
  }

  /** If this throws, the machine must be restored before it is used again. */
  async step(event: GlkEvent, source: Source): Promise<StepResult> {
    if (!this.#interpreter) throw new Problem('The story is not running.');
    const outside = this.#outside(source, event.type === 'timer' ? this.screen.timerMs : undefined);
    const update = await this.#interpreter.send(event, this.screen.generation, outside);
    const fatal = update.disable && this.#story.fatalError.exec(textIn(update))?.[1];
    if (fatal) throw new Crash(causeInLastWords(fatal));
    checkLength(update);
    addToJournal(this.journal, event, outside.learned, update);
    return { texts: updateScreen(this.screen, event, update, this.#story.pictures), writings: outside.finish() };
  }

  capture(): Uint8Array {
    const image = this.screen.ended ? undefined : this.#interpreter?.takeImage(this.#imager);
    const shortcut = { screen: this.screen, knowledge: this.#knowledge, image };
    const state: State = { version: STATE_VERSION, journal: this.journal, build: this.build, shortcut };
    return encode(state, { ignoreUndefined: true });
  }

  /** The state must be of this build. */
  async restore({ journal, shortcut: { screen, knowledge, image } }: State): Promise<void> {
    if (image && this.#interpreter?.stopped !== false) await this.reset();
    if (image) this.#interpreter?.putImage(image, this.#imager);
    [this.screen, this.journal, this.#knowledge] = [screen, journal, knowledge];
  }

  #outside(source: Source, tickMs?: number): Outside {
    return new Outside(this.#knowledge, { setup: this.#setup, tellsTimeByC: this.#story.tellsTimeByC, source, tickMs });
  }
}
