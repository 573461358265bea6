/** Ink does not run on into a story's first knot, and its compiler does not say so when nothing leads there. */
import { declarationsIn } from './declarations.ts';
import type { FileMistake } from './mistakes.ts';
import { beforeKnots, placeAt } from './source-text.ts';

/** A variable may hold a divert without following it. */
const DIVERT = /^(?![ \t]*(VAR|CONST)\s).*(->|<-)/m;

/** `texts` has every file of the story, by its path. */
export function wayInMistakes(main: string, texts: ReadonlyMap<string, string>): FileMistake[] {
  if ([...texts.values()].some((text) => DIVERT.test(beforeKnots(text)))) return [];
  const source = texts.get(main) ?? '';
  const knot = declarationsIn([[main, source]]).find(({ sort }) => sort === 'knot');
  if (!knot) return [];
  const [{ name, at }, top] = [knot, beforeKnots(source).length];
  return [
    {
      file: main,
      ...placeAt(source, at),
      length: name.length,
      severity: 'warning',
      message: `The story ends before it comes to any knot. To go on here, write “-> ${name}” above the first.`,
      fix: { label: `Go to “${name}”`, from: top, to: top, insert: `-> ${name}\n` },
    },
  ];
}
