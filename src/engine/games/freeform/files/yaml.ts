/** From YAML to data, in time and memory that follow the length of the text. */
import { Composer, type CST, type Document, isNode, isScalar, Lexer, LineCounter, Parser, visit } from 'yaml';
import { messageOf, Problem } from '../../../problem.ts';
import { checkDepth, checkValues } from './limits.ts';

/** A key, a colon, a space, a value and the end of a line, at the least. */
const LEXEMES_PER_VALUE = 5;

export interface Yaml {
  data: unknown;
  lineOf(path: PropertyKey[]): number | undefined;
}

export function yamlIn(text: string, what: string): Yaml {
  const lines = new LineCounter();
  const notYaml = (why: string, offset?: number): Problem =>
    new Problem(
      `${what} is not valid YAML: ${offset === undefined ? '' : `line ${lines.linePos(offset).line}: `}${why}.`,
    );
  // The failsafe schema reads every value as text, so that a key such as 007 or null stays as it was written.
  const composer = new Composer({ schema: 'failsafe', logLevel: 'error', uniqueKeys: false });
  const [document, another] = composer.compose(tokensOf(text, lines, what), true, text.length);
  if (!document || another) throw notYaml('it must be one document', another?.range[0]);
  const [error] = document.errors;
  if (error) throw notYaml(error.message, error.pos[0]);
  const repeated = repeatedKeyIn(document);
  if (repeated !== undefined) throw notYaml('this key has been given already', repeated);

  const lineOf: Yaml['lineOf'] = (path) => {
    const node = document.getIn(path, true);
    return isNode(node) && node.range ? lines.linePos(node.range[0]).line : undefined;
  };
  try {
    return { data: document.toJS(), lineOf };
  } catch (unresolved) {
    throw notYaml(messageOf(unresolved));
  }
}

/** Depth is checked as the text is read, because composing is recursive. */
function* tokensOf(text: string, lines: LineCounter, what: string): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let lexemes = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    checkDepth(parser.stack.length, what);
    checkValues(++lexemes / LEXEMES_PER_VALUE, what);
  }
  yield* parser.end();
}

/** Gives its offset. The composer's own check compares each key with every other. */
function repeatedKeyIn(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) offset ??= key.range?.[0];
        seen.add(key.value);
      }
    },
  });
  return offset;
}
