import type { Cursor, Help } from '../../../studio/editing/protocol.ts';
import type { Source } from '../../../studio/protocol.ts';
import { addressOf, flowAt } from '../declarations.ts';
import { withoutComments } from '../source-text.ts';
import { namesAt } from './completion.ts';
import { MARKS } from './glossary.ts';
import { declarationsOf, described, spotAt } from './names.ts';
import { lineStart, positionAfter } from './position.ts';

export function helpAt(source: Source, { file, offset }: Cursor, orAround: boolean): Help | undefined {
  const text = withoutComments(String(source.files[file] ?? ''));
  const start = lineStart(text, offset);
  const [line = ''] = text.slice(start).split('\n', 1);
  return wordHelp(source, { file, offset }, line, start) ?? markHelp(line, start, offset, orAround);
}

function wordHelp(source: Source, { file, offset }: Cursor, line: string, start: number): Help | undefined {
  const words = [...line.matchAll(/[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*/gu)];
  const found = words.find(({ 0: word, index }) => start + index <= offset && offset <= start + index + word.length);
  if (!found) return undefined;
  const { 0: word, index } = found;
  const span = { from: start + index, to: start + index + word.length };
  const declarations = declarationsOf(source);
  const isBranch = /^\s*-[^>][^:]*:/.test(line) && index < line.indexOf(':');
  const position = isBranch ? 'logic' : positionAfter(line.slice(0, index));
  const label = position === 'tag' ? word.toLowerCase() : word;
  const here = declarations.find((each) => each.file === file && each.at === span.from);
  const [meaning, declaration] = here
    ? [described(word, here), here]
    : (namesAt(position, declarations, flowAt(declarations, file, offset)).find(
        ([name, given]) => name.label === label || (word.includes('.') && given && addressOf(given) === word),
      ) ?? []);
  if (!meaning) return undefined;
  return { ...span, label, sort: meaning.sort, about: meaning.about, spot: declaration && spotAt(source, declaration) };
}

/** Around a place, it is the last mark before it. */
function markHelp(line: string, start: number, offset: number, orAround: boolean): Help | undefined {
  const marks = MARKS.flatMap(([pattern, label, about]) =>
    Array.from(line.matchAll(pattern), ({ 0: whole, 1: mark = '', index }) => {
      const from = start + index + whole.length - mark.length;
      return { from, to: from + mark.trimEnd().length, label, about };
    }),
  ).filter(({ from }) => from <= offset);
  return marks.find(({ to }) => offset <= to) ?? (orAround ? marks.sort((a, b) => b.from - a.from)[0] : undefined);
}
