/** From bytes to a YAML document, in bounded time and memory whatever the bytes are. */
import { Composer, CST, type Document, Lexer, type LineCounter, Parser } from 'yaml';
import { MOST_MISTAKES } from './mistakes.ts';

const LARGEST_STORY = 16 * 1024 * 1024;
/** Keys, values, marks, spaces and line ends, each of which costs memory. 16 MB of ordinary story has fewer. */
const MOST_TOKENS = 3_000_000;
export const DEEPEST = 60;

/** Raised where reading on would be unsafe or useless. */
export class Unreadable extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export function textOf(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_STORY) throw new Unreadable('A world story can be at most 16 MB.', 0);
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
}

export function composeYaml(text: string, lines: LineCounter): Document.Parsed | undefined {
  checkTokenCount(text);
  const [document, another] = terseComposer().compose(tokensOf(text, lines), true, text.length);
  const damage = text.indexOf('\uFFFD');
  if (damage >= 0) throw new Unreadable('This character is not UTF-8. Save the file as UTF-8.', damage);
  if (another) throw new Unreadable('A story is one YAML document. Remove this “---”.', another.range[0]);
  return document;
}

/** Counting keeps nothing, so it is done before any parsing. */
function checkTokenCount(text: string): void {
  if (text.length <= MOST_TOKENS) return;
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && ++tokens > MOST_TOKENS) {
      throw new Unreadable('A world story can have at most 3 million keys, values, marks and lines.', 0);
    }
  }
}

/** The library keeps an Error, stack and all, for each of millions of faults, and has no option to stop. */
function terseComposer(): Composer {
  // Its check for duplicate keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false });
  const keep: (...fault: unknown[]) => void = Reflect.get(composer, 'onError');
  const counts = new Map<string, number>();
  Reflect.set(composer, 'onError', (source: unknown, code: string, ...details: unknown[]): void => {
    const count = counts.get(code) ?? 0;
    counts.set(code, count + 1);
    if (count < MOST_MISTAKES) keep(source, code, ...details);
  });
  return composer;
}

/** Depth is checked as the text is read, because composing is recursive. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let strays = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) if (token.type !== 'error' || ++strays <= MOST_MISTAKES) yield token;
    if (parser.stack.length > DEEPEST) throw new Unreadable('This is nested too deeply.', parser.offset);
  }
  yield* parser.end();
}

/** By the first two bytes, as YAML 1.2 section 5.2 has it. */
function encodingOf([first, second]: Uint8Array): string {
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  return first === 0 || (first === 0xfe && second === 0xff) ? 'utf-16be' : 'utf-8';
}
