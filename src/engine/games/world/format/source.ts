/** A story file as plain data, with a way back from any value to its line and column. */
import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
} from 'yaml';
import { type Mistake, MOST_MISTAKES, type Position } from './mistakes.ts';
import type { Path } from './paths.ts';
import { syntaxAdvice } from './syntax-advice.ts';

const LARGEST_STORY = 16 * 1024 * 1024;
const DEEPEST = 60;
/** What aliases may add to a story, in values and characters. */
const MOST_COPIED = 2_000_000;
const COST_OF_A_VALUE = 10;

/** `near` is text to look for within the value. */
export type Aim = { key: true } | { near?: string | undefined };

interface Converted {
  value: unknown;
  size: number;
  height: number;
}

/** Raised where reading on would be unsafe or useless. */
class Unreadable extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export class Source {
  /** Undefined if the file could not be read. */
  readonly data: unknown;
  readonly mistakes: Mistake[] = [];
  /** True even if the error came too late to be listed. */
  hasErrors = false;
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, Converted>();
  #text = '';
  #root: ParsedNode | null = null;
  #copied = 0;

  constructor(bytes: Uint8Array) {
    this.#lines.addNewLine(0);
    try {
      if (bytes.length > LARGEST_STORY) throw new Unreadable('A world story can be at most 16 MB.', 0);
      this.#text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n');
      this.#root = this.#compose();
      if (this.mistakes.length === 0) this.data = this.#convert(this.#root).value;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#complainAt(error.offset, error.message);
    }
  }

  complain(path: Path, message: string, aim: Aim = {}, severity: Mistake['severity'] = 'error'): void {
    this.#complainAt(this.mistakes.length < MOST_MISTAKES ? this.offsetOf(path, aim) : 0, message, severity);
  }

  /** As near as the file comes to the path. */
  offsetOf(path: Path, aim: Aim = {}): number {
    let [key, node]: (ParsedNode | null | undefined)[] = [this.#root, this.#root];
    for (const part of path) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === part) : undefined;
      const item = isSeq(node) ? (node.items[Number(part)] as ParsedNode | undefined) : undefined;
      if (!pair && !item) return (isAlias(node) ? node : key)?.range[0] ?? 0;
      [key, node] = pair ? [pair.key, pair.value] : [item, item];
    }
    const [start = 0, end = 0] = ('key' in aim ? key : (node ?? key))?.range ?? [];
    return start + ('near' in aim && aim.near ? Math.max(0, this.#text.slice(start, end).indexOf(aim.near)) : 0);
  }

  #complainAt(offset: number, message: string, severity: Mistake['severity'] = 'error'): void {
    this.hasErrors ||= severity === 'error';
    if (this.mistakes.length >= MOST_MISTAKES) return;
    this.mistakes.push({ ...this.#positionOf(offset), severity, message: message.replace(/\s*\n\s*/g, ' ') });
  }

  #positionOf(offset: number): Position {
    const { line, col } = this.#lines.linePos(offset);
    return { line, column: col };
  }

  #compose(): ParsedNode | null {
    // The composer's own check for duplicate keys takes quadratic time.
    const [document, another] = new Composer({ uniqueKeys: false }).compose(this.#tokens(), true, this.#text.length);
    const damage = this.#text.indexOf('\uFFFD');
    if (damage >= 0) throw new Unreadable('This character is not UTF-8. Save the file as UTF-8.', damage);
    if (another) throw new Unreadable('A story is one YAML document. Remove this “---”.', another.range[0]);
    const tags = document?.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED') ?? [];
    for (const error of [...(document?.errors ?? []), ...tags].slice(0, MOST_MISTAKES)) {
      const { line } = this.#positionOf(error.pos[0]);
      const start = this.#lines.lineStarts[line - 1] ?? 0;
      const text = this.#text.slice(start, start + 200).split('\n')[0] ?? '';
      if (!this.mistakes.some((mistake) => mistake.line === line))
        this.#complainAt(error.pos[0], syntaxAdvice(error, text));
    }
    return document?.contents ?? null;
  }

  /** Depth is checked as the text is read, because composing is recursive. */
  *#tokens(): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    for (const lexeme of new Lexer().lex(this.#text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > DEEPEST) throw new Unreadable('This is nested too deeply.', parser.offset);
    }
    yield* parser.end();
  }

  #convert(node: ParsedNode | null): Converted {
    if (!isAlias(node)) {
      const converted = this.#convertAfresh(node);
      if (node?.anchor) this.#anchors.set(node.anchor, converted);
      return converted;
    }
    const original = this.#anchors.get(node.source);
    const [offset] = node.range;
    if (!original) {
      const advice = 'If it is meant as italics, put the text in quotes.';
      throw new Unreadable(
        `*${node.source} is an alias, but no &${node.source} is complete before it. ${advice}`,
        offset,
      );
    }
    this.#copied += original.size;
    if (this.#copied > MOST_COPIED || original.height > DEEPEST) {
      throw new Unreadable('The aliases in this file expand to too much. Use fewer, or use routines.', offset);
    }
    return original;
  }

  #convertAfresh(node: ParsedNode | null): Converted {
    if (isScalar(node)) return { value: scalarValue(node), size: COST_OF_A_VALUE + node.source.length, height: 0 };
    if (isSeq(node)) {
      const items = node.items.map((item) => this.#convert(item as ParsedNode));
      return holding(
        items.map(({ value }) => value),
        items,
      );
    }
    const members = new Map<string, Converted & { offset: number }>();
    for (const { key, value } of isMap(node) ? node.items : []) {
      const offset = key?.range[0] ?? 0;
      const converted = this.#convert(value);
      const name = isScalar(key) ? key.source : undefined;
      const earlier = members.get(name ?? '');
      if (name === undefined) this.#complainAt(offset, 'A key must be plain text. If this is prose, put it in quotes.');
      else if (name === '__proto__') this.#complainAt(offset, '“__proto__” cannot be used as a name.');
      else if (!earlier) members.set(name, { ...converted, offset });
      else
        this.#complainAt(
          offset,
          `Duplicate key: “${name}” is already given on line ${this.#positionOf(earlier.offset).line}. Merge or rename them.`,
        );
    }
    return holding(Object.fromEntries([...members].map(([name, { value }]) => [name, value])), [...members.values()]);
  }
}

function holding(value: unknown, parts: readonly Converted[]): Converted {
  return {
    value,
    size: parts.reduce((sum, { size }) => sum + size, COST_OF_A_VALUE),
    height: 1 + parts.reduce((most, { height }) => Math.max(most, height), 0),
  };
}

/** A value keeps its spelling unless it is plainly a number or a truth value, so `007` and `no` are names. */
function scalarValue({ value, source }: Scalar.Parsed): unknown {
  if (value === null) return {};
  return typeof value === 'boolean' || (typeof value === 'number' && String(value) === source) ? value : source;
}

/** By the first two bytes, as YAML 1.2 section 5.2 has it. */
function encodingOf([first, second]: Uint8Array): string {
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  return first === 0 || (first === 0xfe && second === 0xff) ? 'utf-16be' : 'utf-8';
}
