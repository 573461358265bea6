/** The compiler gives a line and its own words. This finds the word at fault, and what would likely mend it. */
import type { Fix } from '../../game.ts';
import { nearestSpelling } from '../../spelling.ts';
import { oneLine } from '../../text.ts';
import { type Declaration, declarationsIn, flowAt, targetsFrom, variablesFrom } from './declarations.ts';
import { type FileMistake, replacing } from './mistakes.ts';
import { type Written, withoutComments } from './source-text.ts';
import { type StoryFiles, unlessProblem } from './story-files.ts';

const MESSAGE = /^(ERROR|WARNING):\s*(?:'(.*?)' )?(?:line (\d+): )?(.*)$/s;
const NO_TARGET = /^(Divert|Function call) target not found: '-> ([^']+)'/;
const NO_VARIABLE =
  /^(?:Unresolved variable: |Variable could not be found to assign to: '|variable for \w+ could not be found: ')([^\s']+)/;
const NO_VALUE = /^Expected initial value for/;
const STRAY_BAR = /^Expected end of line but saw '\|/;
const LOOSE_END = /^Apparent loose end/;

/** A line without its comment and indent, and what can be named from it. */
interface Site {
  file: string;
  line: Written;
  declarations: readonly Declaration[];
}

interface Finding {
  message: string;
  word?: Written;
  fix?: Fix;
  otherFix?: Fix;
}

export function placed(messages: string[], files: StoryFiles, texts: ReadonlyMap<string, string>): FileMistake[] {
  if (messages.length === 0) return [];
  const declarations = declarationsIn(texts);
  const lines = new Map([...texts].map(([path, text]) => [path, withoutComments(text).split('\n')]));
  const mistakes = messages.map((whole): FileMistake => {
    const [, type, name, number = '1', words = whole] = MESSAGE.exec(whole) ?? [];
    const file = (name && unlessProblem(() => files.find(name).path)) || files.main;
    const own = lines.get(file) ?? [];
    const line = Math.min(Math.max(Number(number), 1), own.length);
    const start = own.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const text = own[line - 1] ?? '';
    const written = { text: text.trim(), at: start + Math.max(text.search(/\S/), 0) };
    const { word = written, ...found } = findingOf(
      oneLine(words),
      { file, line: written, declarations },
      texts.get(file) ?? '',
    );
    const severity = type === 'WARNING' ? 'warning' : 'error';
    return { file, line, column: word.at - start + 1, length: word.text.length, severity, ...found };
  });
  const order = [...texts.keys()];
  return mistakes.sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file) || a.line - b.line);
}

function findingOf(message: string, { file, line, declarations }: Site, source: string): Finding {
  const flow = flowAt(declarations, file, line.at);
  const [, use, target] = NO_TARGET.exec(message) ?? [];
  const [, variable] = NO_VARIABLE.exec(message) ?? [];
  const atEnd = (label: string, text: string): Fix => ({
    label,
    from: source.trimEnd().length,
    to: source.length,
    insert: `\n\n${text}\n`,
  });
  if (target && use === 'Divert') {
    const known = [...targetsFrom(declarations, flow).keys(), 'END', 'DONE'];
    const knot = target.includes('.') ? undefined : atEnd(`Add the knot “${target}”`, `=== ${target} ===\n\n-> END`);
    return misspelt(`There is no knot, stitch or label called “${target}”.`, target, line, known, knot);
  }
  if (target) {
    const known = declarations.filter(({ sort }) => sort === 'function').map(({ name }) => name);
    return misspelt(`There is no function called “${target}”.`, target, line, known);
  }
  if (variable) {
    const known = [...variablesFrom(declarations, flow).keys(), ...targetsFrom(declarations, flow).keys()];
    const at =
      /^(?:[ \t]*(?:#|\/\/|INCLUDE ).*\n|\s*?\n(?=[ \t]*(?:#|VAR |INCLUDE ))|[ \t]*VAR .*\n)*/.exec(source)?.[0]
        .length ?? 0;
    const declare = { label: `Add the variable “${variable}”`, from: at, to: at, insert: `VAR ${variable} = 0\n` };
    return misspelt(
      `There is no variable called “${variable}”.`,
      variable,
      line,
      known,
      variable.includes('.') ? undefined : declare,
    );
  }
  if (LOOSE_END.test(message)) {
    const end = (source.indexOf('\n', line.at) + 1 || source.length + 1) - 1;
    return {
      message: 'The story runs out here. Follow this with a choice, a divert or “-> END”.',
      fix: { label: 'End the story here', from: end, to: end, insert: '\n-> END' },
    };
  }
  if (NO_VALUE.test(message))
    return { message: 'After the “=” comes a number, true or false, or text in straight quotes, like "this".' };
  const bar = STRAY_BAR.test(message) ? line.text.replace(/\\.|\{.*\}/g, blanked).indexOf('|') : -1;
  if (bar >= 0) {
    const word = { text: '|', at: line.at + bar };
    return { message: 'Outside braces, even in a tag, “|” is written “\\|”.', word, fix: replacing(word, '\\|') };
  }
  return { message: message.replace(/^\p{Ll}/u, (first) => first.toUpperCase()).replace(/[\p{L}\p{N}']$/u, '$&.') };
}

function blanked(text: string): string {
  return ' '.repeat(text.length);
}

/** `otherwise` is the fix if the name is really a new one. */
function misspelt(message: string, name: string, line: Written, known: string[], otherwise?: Fix): Finding {
  const uses = [...line.text.matchAll(/[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)*/gu)].filter(([text]) => text === name);
  // Prose on the same line may have the word too.
  const use = uses.find(({ index }) => /(->|<-|~)\s*$|\{[^}:|]*$/.test(line.text.slice(0, index))) ?? uses[0];
  const word = use && { text: name, at: line.at + use.index };
  const guess = nearestSpelling(name, known);
  if (!word || !guess) return { message, word, ...(otherwise && { fix: otherwise }) };
  const fix = replacing(word, guess);
  return { message: `${message} Did you mean “${guess}”?`, word, fix, ...(otherwise && { otherFix: otherwise }) };
}
