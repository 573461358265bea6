/** Compiles source. Nothing that plays compiled JSON imports this file. */
import { Compiler, CompilerOptions, type Story } from 'inkjs/full';
import { Problem } from '../../problem.ts';
import { OutOfTime, withinTime } from '../../time-limit.ts';
import { allowBarePoints } from './bare-point.ts';
import { placed } from './compiler-messages.ts';
import { type FileMistake, fileMistake, MOST_MISTAKES } from './mistakes.ts';
import type { Loaded } from './program.ts';
import { programOf, unboundIn, unboundMessage } from './program-of.ts';
import { includesIn, placeAt, withoutComments } from './source-text.ts';
import type { StoryFiles } from './story-files.ts';
import { wayInMistakes } from './way-in.ts';

const LONGEST_COMPILING_MS = 60_000;
const TOO_SLOW = 'Compiling this story takes more than a minute. Look for braces that are nested very deeply.';
const BROKE = 'The Ink compiler cannot read this story, and does not say where. Look at what was last changed.';

export function compile(files: StoryFiles): Loaded {
  const texts = files.texts();
  const unreadable = includeMistakes(files, texts);
  // Every divert to a knot in the missing file would be blamed too.
  if (unreadable.length > 0) return { mistakes: unreadable };

  allowBarePoints();
  const messages = new Set<string>();
  const options = new CompilerOptions(files.main || null, [], true, (message) => messages.add(message), {
    ResolveInkFilename: (name) => files.find(name).path,
    LoadInkFileContents: (path) => texts.get(path) ?? '',
  });
  let [story, failure]: [Story | undefined, string] = [undefined, BROKE];
  try {
    story = withinTime(LONGEST_COMPILING_MS, () => new Compiler(files.mainText, options).Compile());
  } catch (error) {
    // It throws after any error that it has reported, too.
    if (error instanceof OutOfTime) failure = TOO_SLOW;
  }
  const isError = (message: string): boolean => message.startsWith('ERROR');
  const reported = [...messages].filter((message) => !message.startsWith('TODO'));
  const kept = [...reported.filter(isError), ...reported.filter((each) => !isError(each))].slice(0, MOST_MISTAKES);
  const mistakes = placed(kept, files, texts);
  if (kept.some(isError)) return { mistakes };
  if (!story) return { mistakes: [{ file: files.main, line: 1, column: 1, severity: 'error', message: failure }] };
  mistakes.push(...wayInMistakes(files.main, texts));
  const unbound = unboundIn(story).map((name) => unboundMistake(name, files, texts));
  return unbound.length > 0 ? { mistakes: [...unbound, ...mistakes] } : { program: programOf(story), mistakes };
}

function includeMistakes(files: StoryFiles, texts: ReadonlyMap<string, string>): FileMistake[] {
  const mistakes: FileMistake[] = [];
  for (const [file, source] of texts) {
    for (const name of includesIn(source)) {
      if (mistakes.length >= MOST_MISTAKES) return mistakes;
      const mistake = fileMistake(file, source, name, () => {
        if (files.main === '')
          throw new Problem(
            `This story includes “${name.text}”, which did not come with it. Add its whole folder, or a zip of it.`,
          );
        const { path } = files.find(name.text);
        if (path === files.main) throw new Problem(`“${name.text}” is the main file, which cannot be included.`);
      });
      if (mistake) mistakes.push(mistake);
    }
  }
  return mistakes;
}

function unboundMistake(name: string, { main }: StoryFiles, texts: ReadonlyMap<string, string>): FileMistake {
  const mistake = { severity: 'error', message: unboundMessage(name) } as const;
  for (const [file, source] of texts) {
    const declarations = withoutComments(source).matchAll(/^([ \t]*EXTERNAL[ \t]+)([^\s(]+)[ \t]*(\(.*\))?/gm);
    const declaration = [...declarations].find((each) => each[2] === name);
    if (!declaration) continue;
    const { 1: start = '', 3: parameters = '()', index } = declaration;
    const insert = `\n\n=== function ${name}${parameters} ===\n~ return 0\n`;
    const fix = { label: 'Add a function to fall back on', from: source.trimEnd().length, to: source.length, insert };
    return { ...mistake, file, ...placeAt(source, index + start.length), length: name.length, fix };
  }
  return { ...mistake, file: main, line: 1, column: 1 };
}
