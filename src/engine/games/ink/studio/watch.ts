/** Plays a story for its author, noting which line of the source wrote each piece of a reply. */
import type { Story } from 'inkjs';
import type { InkObject } from 'inkjs/engine/Object';
import type { Setup } from '../../../game.ts';
import type { Spot } from '../../../studio/protocol.ts';
import { lettersOf, type Origin } from '../../../studio/trying/protocol.ts';
import type { Playable, Trace, Tryout } from '../../../studio/trying/trying.ts';
import { InkGame } from '../ink-game.ts';
import { unmarked } from '../markup.ts';
import type { Program } from '../program.ts';
import type { SourceLine } from '../runner.ts';
import { type StoryFiles, unlessProblem } from '../story-files.ts';

export interface Compiled {
  program: Program;
  files: StoryFiles;
}

interface Piece {
  text: string;
  where?: SourceLine;
}

export function watch(build: Playable<Compiled>, { seed }: Setup): Tryout {
  const { program, files } = build.compiled;
  let [pieces, fault]: [Piece[], SourceLine | undefined] = [[], undefined];
  const game = new InkGame(() => placingValues(program()), files, seed, {
    line: (story) => void pieces.push(...piecesOfLine(story)),
    failure: ({ where }) => {
      fault = where;
    },
  });
  const trace = (): Trace => {
    const [told, failed] = [pieces, fault];
    [pieces, fault] = [[], undefined];
    const choices = choicesOf(game.story);
    const originOf: Trace['originOf'] = (letters, index) => {
      const { text = '', where } = choices.find((choice) => lettersOf(unmarked(choice.text)) === letters) ?? {};
      return where ? { spot: spotOf(build, where, text) } : originAmong(build, told, letters, index);
    };
    return { originOf, fault: failed && spotOf(build, failed, '') };
  };
  return { game, trace };
}

/** A value that is worked out has no line of its own, so it is given that of the step which printed it. */
function placingValues(story: Story): Story {
  const step = story.Step.bind(story);
  story.Step = () => {
    const place = story.state.currentPointer.Resolve()?.debugMetadata ?? null;
    step();
    const printed = story.state.outputStream.at(-1);
    if (printed && !printed.parent) printed.debugMetadata ??= place;
  };
  return story;
}

function piecesOfLine({ state }: Story): Piece[] {
  const pieces: Piece[] = [];
  let isTag = false;
  for (const object of state.outputStream) {
    // The only commands that stay in a line's output are those around a tag.
    if ('commandType' in object) isTag = !isTag;
    else if ('value' in object && !isTag) pieces.push({ text: String(object.value), where: lineOf(object) });
  }
  return pieces;
}

function choicesOf(story: Story): Piece[] {
  return story.currentChoices.map(({ text, targetPath }) => {
    // What a choice leads to starts with the rest of its own line.
    const body = targetPath && story.ContentAtPath(targetPath).container;
    const first = body?.content.find((object) => object.ownDebugMetadata);
    return { text, where: first && lineOf(first) };
  });
}

function lineOf({ debugMetadata }: InkObject): SourceLine | undefined {
  const { fileName, startLineNumber: line } = debugMetadata ?? {};
  return line ? { file: fileName ?? undefined, line } : undefined;
}

function originAmong(
  build: Playable<Compiled>,
  pieces: readonly Piece[],
  letters: string,
  index: number,
): Origin | undefined {
  let done = 0;
  for (const { text, where } of pieces) {
    const own = lettersOf(unmarked(text));
    const at = letters.indexOf(own, done);
    if (at < 0) continue;
    if (at > index) return undefined;
    done = at + own.length;
    if (index < done) return where && { spot: spotOf(build, where, text.trim()) };
  }
  return undefined;
}

function spotOf({ source, compiled }: Playable<Compiled>, { file: name = '', line }: SourceLine, text: string): Spot {
  const file = unlessProblem(() => compiled.files.find(name).path) ?? source.main;
  const written = String(source.files[file]).split(/\r\n?|\n/)[line - 1] ?? '';
  return { file, line, column: Math.max(written.indexOf(text), written.search(/\S/), 0) + 1 };
}
