/** A story file as plain data, with a way back from any value to its line and column. */
import { isAlias, isMap, isScalar, isSeq, LineCounter, type Pair, type ParsedNode, type Scalar } from 'yaml';
import { syntaxAdvice } from '../../../formats/yaml-advice.ts';
import { DEEPEST, documentOf, textOf, Unreadable } from './document.ts';
import { type Mistake, MOST_MISTAKES, oneShortLine, type Position } from './mistakes.ts';
import type { Path } from './paths.ts';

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

/** Raised once a story is known to be unplayable, and no more of its mistakes would be listed. */
export class EnoughMistakes extends Error {}

export class Source {
  /** Undefined if the file could not be read. */
  readonly data: unknown;
  readonly mistakes: Mistake[] = [];
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, Converted>();
  #text = '';
  #root: ParsedNode | null = null;
  #copied = 0;

  constructor(bytes: Uint8Array) {
    this.#lines.addNewLine(0);
    try {
      this.#text = textOf(bytes);
      this.#root = this.#compose();
      if (this.mistakes.length === 0) this.data = this.#convert(this.#root).value;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#complainAt(error.offset, error.message);
    }
  }

  get hasErrors(): boolean {
    return this.mistakes.some(({ severity }) => severity === 'error');
  }

  /** Throws `EnoughMistakes`. */
  complain(path: Path, message: string, aim: Aim = {}, severity: Mistake['severity'] = 'error'): void {
    if (this.mistakes.length >= MOST_MISTAKES) {
      if (this.hasErrors) throw new EnoughMistakes();
      if (severity === 'warning') return;
      // Warnings must not crowd out the reason that the story does not open.
      this.mistakes.pop();
    }
    this.#complainAt(this.#offsetOf(path, aim), message, severity);
  }

  /** A mapping's keys in the order written. `data` cannot say: JavaScript lists keys such as `101` first. */
  keysAt(path: Path): string[] {
    const mapping = path.reduce(
      (node, part) => (isSeq(node) ? (node.items[Number(part)] as ParsedNode) : (pairIn(node, part)?.value ?? null)),
      this.#root,
    );
    return isMap(mapping) ? mapping.items.flatMap(({ key }) => (isScalar(key) ? key.source : [])) : [];
  }

  placeOf(path: Path, aim: Aim = {}): Position {
    return this.#positionOf(this.#offsetOf(path, aim));
  }

  /** As near as the file comes to the path. */
  #offsetOf(path: Path, aim: Aim): number {
    let [key, node]: (ParsedNode | null | undefined)[] = [this.#root, this.#root];
    for (const part of path) {
      const pair = pairIn(node, part);
      const item = isSeq(node) ? (node.items[Number(part)] as ParsedNode | undefined) : undefined;
      if (!pair && !item) return (isAlias(node) ? node : key)?.range[0] ?? 0;
      [key, node] = pair ? [pair.key, pair.value] : [item, item];
    }
    const [start = 0, end = 0] = ('key' in aim ? key : (node ?? key))?.range ?? [];
    return start + ('near' in aim && aim.near ? Math.max(0, this.#text.slice(start, end).indexOf(aim.near)) : 0);
  }

  #complainAt(offset: number, message: string, severity: Mistake['severity'] = 'error'): void {
    if (this.mistakes.length >= MOST_MISTAKES) return;
    this.mistakes.push({ ...this.#positionOf(offset), severity, message: oneShortLine(message) });
  }

  #positionOf(offset: number): Position {
    const { line, col } = this.#lines.linePos(offset);
    return { line, column: col };
  }

  #compose(): ParsedNode | null {
    const document = documentOf(this.#text, this.#lines);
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

function pairIn(
  node: ParsedNode | null | undefined,
  name: Path[number],
): Pair<ParsedNode, ParsedNode | null> | undefined {
  return isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.source === name) : undefined;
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
