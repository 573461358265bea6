/** One file of a story as plain data, with the place at which each value is written. */
import { isAlias, isMap, isScalar, isSeq, LineCounter, type ParsedNode, type Scalar } from 'yaml';
import { syntaxAdvice } from '../../../formats/yaml-advice.ts';
import { YamlFixes } from '../../../formats/yaml-fixes.ts';
import type { Fix } from '../../../game.ts';
import { type Allowance, documentOf, Unreadable } from './document.ts';
import { MOST_MISTAKES, type Position } from './mistakes.ts';

const COST_OF_A_VALUE = 10;

/** A value, and where it is. Each place is an offset into its file's text. */
export interface Written {
  value: unknown;
  file: YamlFile;
  start: number;
  end: number;
  /** Where its key starts or, in a list, where it does. */
  keyAt: number;
  /** Of a mapping, in the order written. */
  members?: Map<string, Written>;
  items?: Written[];
  /** Its parts are written at the anchor. */
  isAlias?: boolean;
  /** Where the `<<` is that brought it into this mapping. */
  mergedAt?: number;
  size: number;
  height: number;
}

/** An alias with no anchor, which is usually italics. */
class Unanchored extends Unreadable {}

export class YamlFile {
  /** Absent in a story that is one file. */
  readonly name: string | undefined;
  /** In a file that is not sound, as much as could be made out. */
  readonly root: Written | undefined;
  readonly isSound: boolean = false;
  readonly faults: { offset: number; message: string; fix?: Fix | undefined }[] = [];
  readonly #lines = new LineCounter();
  readonly #anchors = new Map<string, Written>();
  readonly #allowance: Allowance;
  #text = '';
  #fixes: YamlFixes | undefined;

  constructor(bytes: Uint8Array, name: string | undefined, allowance: Allowance) {
    this.name = name;
    this.#allowance = allowance;
    this.#lines.addNewLine(0);
    let misspelt = 0;
    try {
      this.#text = allowance.textOf(bytes, this.#lines);
      const contents = this.#compose();
      misspelt = this.faults.length;
      this.root = this.#convert(contents);
      this.isSound = misspelt === 0;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.#fault(error.offset, error.message, error instanceof Unanchored);
    }
    // Whatever is found after a fault of syntax may only follow from it.
    if (misspelt > 0) this.faults.length = misspelt;
  }

  positionOf(offset: number): Position {
    const { line, col } = this.#lines.linePos(offset);
    return { ...(this.name !== undefined && { file: this.name }), line, column: col };
  }

  get text(): string {
    return this.#text;
  }

  /** One of syntax may have a fix. */
  #fault(offset: number, message: string, isOfSyntax: boolean = false): void {
    if (this.faults.length >= MOST_MISTAKES) return;
    this.#fixes ??= new YamlFixes(this.#text);
    this.faults.push({ offset, message, fix: isOfSyntax ? this.#fixes.at(offset) : undefined });
  }

  #compose(): ParsedNode | null {
    const document = documentOf(this.#text, this.#lines);
    const tags = document?.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED') ?? [];
    const faulty = new Set<number>();
    for (const error of [...(document?.errors ?? []), ...tags].slice(0, MOST_MISTAKES)) {
      const { line } = this.positionOf(error.pos[0]);
      const start = this.#lines.lineStarts[line - 1] ?? 0;
      const text = this.#text.slice(start, start + 200).split('\n')[0] ?? '';
      if (!faulty.has(line)) this.#fault(error.pos[0], syntaxAdvice(error, text), true);
      faulty.add(line);
    }
    return document?.contents ?? null;
  }

  #convert(node: ParsedNode | null, keyAt?: number): Written {
    const [start = keyAt ?? 0, end = start] = node?.range ?? [];
    const blank = { value: undefined, file: this, start, end, keyAt: keyAt ?? start, size: COST_OF_A_VALUE, height: 0 };
    if (!isAlias(node)) {
      const written = this.#fill(blank, node);
      if (node?.anchor) this.#anchors.set(node.anchor, written);
      return written;
    }
    const original = this.#anchors.get(node.source);
    if (!original) {
      const advice = 'If it is meant as italics, put the text in quotes.';
      throw new Unanchored(
        `*${node.source} is an alias, but no &${node.source} is complete before it in this file. ${advice}`,
        start,
      );
    }
    this.#allowance.copy(original, start);
    return { ...original, start, end, keyAt: blank.keyAt, isAlias: true };
  }

  #fill(written: Written, node: ParsedNode | null): Written {
    if (isScalar(node)) {
      written.value = scalarValue(node);
      written.size += node.source.length;
      return written;
    }
    if (isSeq(node)) written.items = node.items.map((item) => this.#convert(item as ParsedNode));
    else written.members = this.#membersOf(node);
    written.value = plainValueOf(written);
    written.height = 1;
    for (const { size, height } of written.items ?? written.members?.values() ?? []) {
      written.size += size;
      written.height = Math.max(written.height, height + 1);
    }
    return written;
  }

  #membersOf(node: ParsedNode | null): Map<string, Written> {
    const members = new Map<string, Written>();
    for (const { key, value } of isMap(node) ? node.items : []) {
      const offset = key?.range[0] ?? 0;
      const member = this.#convert(value, offset);
      const name = isScalar(key) ? key.source : undefined;
      const earlier = members.get(name ?? '');
      if (name === undefined) this.#fault(offset, 'A key must be plain text. If this is prose, put it in quotes.');
      else if (name === '__proto__') this.#fault(offset, '“__proto__” cannot be used as a name.');
      else if (name === '<<' && isScalar(key) && key.type === 'PLAIN') this.#merge(member, members);
      else if (!earlier || earlier.mergedAt !== undefined) members.set(name, member);
      else {
        const { line } = this.positionOf(earlier.keyAt);
        this.#fault(offset, `Duplicate key: “${name}” is already given on line ${line}. Merge or rename them.`);
      }
    }
    return members;
  }

  /** YAML's merge key: a mapping's own keys win, and then those of the earlier in a list. */
  #merge(given: Written, members: Map<string, Written>): void {
    for (const { members: lent } of given.items ?? [given]) {
      if (!lent) this.#fault(given.start, '“<<” takes the keys of an alias, as in “<<: *name”, or of a list of them.');
      for (const [name, member] of lent ?? [])
        if (!members.has(name)) members.set(name, { ...member, mergedAt: given.keyAt });
    }
  }
}

export function plainValueOf({ items, members = new Map() }: Pick<Written, 'items' | 'members'>): unknown {
  return items?.map(({ value }) => value) ?? Object.fromEntries([...members].map(([name, { value }]) => [name, value]));
}

/** A value keeps its spelling unless it is plainly a number or a truth value, so `007` and `no` are names. */
function scalarValue({ value, source }: Scalar.Parsed): unknown {
  if (value === null) return {};
  return typeof value === 'boolean' || (typeof value === 'number' && String(value) === source) ? value : source;
}
