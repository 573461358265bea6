/** Runs a story from one choice to the next, within limits, so that no loop is for ever. */
import type { Story } from 'inkjs';
import { Problem } from '../../problem.ts';
import { count, oneLine } from '../../text.ts';

/** For one move. The last two bound what inkjs reads again at every step, and so the time that the steps take. */
const MOST = { steps: 2_000_000, lines: 5000, letters: 1_000_000, pieces: 2000, calls: 1000 };
/** For steps that are slow in some other way, such as over a huge list. */
const LONGEST_MOVE_MS = 20_000;
/** How long the story runs before Stop is listened for. */
const SLICE_MS = 50;

const LOOPS = 'It may be in a loop that never ends.';
const RAN_OUT = /^(ran out of|unexpectedly reached end of) content/;
const FAILURE = /^RUNTIME ERROR: (?:'(.*?)' line (\d+): |\(.*?\): )?(.*)$/s;

/** The file is as its INCLUDE names it, and is absent for a story in one file. */
export interface SourceLine {
  file?: string;
  line: number;
}

/** What the story printed, up to a line's end. */
export interface Line {
  text: string;
  tags: string[];
}

export class StoryFailure extends Problem {
  /** Known only if the story came as source. */
  readonly where: SourceLine | undefined;

  constructor(cause: string, where: SourceLine | undefined) {
    super(`The story failed${wordedPlace(where)}: ${cause}`);
    this.where = where;
  }
}

export function wordedPlace(where: SourceLine | undefined): string {
  return where ? ` at line ${where.line}${where.file ? ` of ${where.file}` : ''}` : '';
}

export class Runner {
  /** Set if the last move came to neither a choice nor an END. */
  ranOut: { where?: SourceLine } | undefined;
  readonly #story: Story;
  #spent = { steps: 0, lines: 0, letters: 0 };
  #failure: StoryFailure | undefined;
  /** Why the next step is to fail. */
  #halt: string | undefined;

  constructor(story: Story) {
    this.#story = story;
    story.onError = (message) => this.#hear(message);
    const step = story.ContinueSingleStep.bind(story);
    // An error of the story's own is the only way out of a line that leaves inkjs fit to go on.
    story.ContinueSingleStep = () => {
      const excess = this.#halt ?? this.#excess();
      if (excess) story.Error(excess);
      try {
        return step();
      } catch (error) {
        const isStorys = error instanceof Error && error.name === 'StoryException';
        return story.Error(isStorys ? error.message : 'It asked for something that Ink cannot do.');
      }
    };
  }

  /** The story may be reset between one line and the next. Throws a `StoryFailure`, or whatever the signal gives. */
  async *lines(signal?: AbortSignal): AsyncGenerator<Line> {
    const story = this.#story;
    this.#spent = { steps: 0, lines: 0, letters: 0 };
    this.#failure = this.#halt = this.ranOut = undefined;
    const began = performance.now();
    let due = began + SLICE_MS;
    while (story.canContinue) {
      do {
        if (performance.now() > due) {
          await new Promise((resolve) => setTimeout(resolve));
          due = performance.now() + SLICE_MS;
          if (signal?.aborted || due - began > LONGEST_MOVE_MS)
            this.#halt = `It ran for ${LONGEST_MOVE_MS / 1000} seconds without a choice. ${LOOPS}`;
        }
        story.ContinueAsync(SLICE_MS);
      } while (!story.asyncContinueComplete);
      signal?.throwIfAborted();
      if (this.#failure) throw this.#failure;
      const line = { text: story.currentText ?? '', tags: story.currentTags ?? [] };
      this.#spent.lines++;
      this.#spent.letters += line.text.length;
      if (this.#spent.letters > MOST.letters)
        throw new StoryFailure(
          `It printed over ${count(MOST.letters, 'character')} without a choice. ${LOOPS}`,
          undefined,
        );
      yield line;
    }
  }

  #excess(): string | undefined {
    const { outputStream, callStack, generatedChoices } = this.#story.state;
    if (++this.#spent.steps > MOST.steps) return `It took over ${count(MOST.steps, 'step')} without a choice. ${LOOPS}`;
    if (this.#spent.lines > MOST.lines)
      return `It printed over ${count(MOST.lines, 'line')} without a choice. ${LOOPS}`;
    if (outputStream.length > MOST.pieces)
      return `It joined over ${count(MOST.pieces, 'piece')} into one line. ${LOOPS}`;
    if (generatedChoices.length > MOST.pieces)
      return `It offered over ${count(MOST.pieces, 'choice')} at once. ${LOOPS}`;
    if (callStack.depth > MOST.calls || callStack._threads.length > MOST.calls)
      return `It went over ${count(MOST.calls, 'call')} deep. ${LOOPS}`;
    return undefined;
  }

  /** A warning is of something that inkjs has worked round. */
  #hear(message: string): void {
    const [, file, line, cause] = FAILURE.exec(message) ?? [];
    if (cause === undefined) return;
    const where = line === undefined ? undefined : { line: Number(line), ...(file !== 'null' && { file }) };
    if (RAN_OUT.test(cause)) this.ranOut = { where };
    else this.#failure ??= new StoryFailure(oneLine(cause).slice(0, 400), where);
  }
}
