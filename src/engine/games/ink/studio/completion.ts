import type { Cursor, Suggestion, Suggestions } from '../../../studio/editing/protocol.ts';
import type { Source } from '../../../studio/protocol.ts';
import { type Declaration, type Flow, flowAt, targetsFrom, variablesFrom } from '../declarations.ts';
import { PICTURE_NAME, SOUND_NAME } from '../media.ts';
import { withoutComments } from '../source-text.ts';
import { ENDINGS, FUNCTIONS, LOGIC_WORDS, STATEMENTS, TAGS } from './glossary.ts';
import { declarationsOf, described } from './names.ts';
import { lineStart, type Position, positionAfter } from './position.ts';
import { SOURCE_FILE } from './syntax.ts';

const FILES: Partial<Record<Position, RegExp>> = { include: SOURCE_FILE, picture: PICTURE_NAME, sound: SOUND_NAME };
/** A longer line is not looked at from its start. */
const REACH = 2000;

export function suggestionsAt(source: Source, { file, offset }: Cursor, isAsked: boolean): Suggestions | undefined {
  const text = String(source.files[file] ?? '');
  const from = Math.max(lineStart(text, offset), offset - REACH);
  const line = withoutComments(text.slice(0, offset)).slice(from);
  if (line !== text.slice(from, offset)) return undefined;
  const word = /[\p{L}\p{N}_.]*$/u.exec(line)?.[0] ?? '';
  const position = positionAfter(line.slice(0, line.length - word.length));
  const ending = FILES[position];
  if (ending) {
    const paths = Object.keys(source.files).filter(
      (path) => ending.test(path) && path !== source.main && path !== file,
    );
    const typed = line.replace(/^(\s*INCLUDE|.*#\s*\w+\s*:)\s*/, '');
    return { from: offset - typed.length, options: paths.map((label) => ({ label, sort: 'file' })) };
  }
  // A line of prose starts as a statement does, and a list would take the Enter that ends it.
  const isWanted = position === 'start' ? /^[A-Z]{3,}$/.test(word) : position !== 'logic' || /^\D/.test(word);
  if (position === 'prose' || !(isAsked || isWanted)) return undefined;
  const declarations = declarationsOf(source);
  const options = namesAt(position, declarations, flowAt(declarations, file, offset)).map(([suggestion]) => suggestion);
  return { from: offset - word.length, options };
}

/** All that has a meaning at a position, with where the story gives it. */
export function namesAt(
  position: Position,
  declarations: readonly Declaration[],
  flow: Flow,
): [Suggestion, Declaration?][] {
  const own = (names: Iterable<[string, Declaration]>): [Suggestion, Declaration][] =>
    Array.from(names, ([label, declaration]) => [described(label, declaration), declaration]);
  const inks = (words: readonly Suggestion[]): [Suggestion][] => words.map((word) => [word]);
  const variables = [...variablesFrom(declarations, flow)];
  const targets = own(targetsFrom(declarations, flow));
  if (position === 'target')
    return [...targets, ...inks(ENDINGS), ...own(variables.filter(([, { line }]) => line.includes('->')))];
  if (position !== 'logic') return inks(position === 'tag' ? TAGS : position === 'start' ? STATEMENTS : []);
  const functions = new Map(declarations.filter(({ sort }) => sort === 'function').map((each) => [each.name, each]));
  return [...own(variables), ...own(functions), ...targets, ...inks(LOGIC_WORDS), ...inks(FUNCTIONS)];
}
