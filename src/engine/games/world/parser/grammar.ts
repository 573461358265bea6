/** Grammar lines such as `put/place {noun} in/into {second}`, and the ways that words can fit them. */
import { WritingMistake } from '../language/writing-mistake.ts';
import type { Directions } from '../model/directions.ts';
import { SLOTS } from '../model/scene.ts';
import { numberCalled } from './numbers.ts';
import { wordsOf } from './words.ts';

const BLANKS = [...SLOTS, 'text', 'number', 'direction'] as const;
export type Blank = (typeof BLANKS)[number];

export type Element = { words: string[]; optional: boolean } | { blank: Blank };

export interface Line<Verb> {
  verb: Verb;
  elements: Element[];
}

export interface Span {
  from: number;
  to: number;
}

export interface Match<Verb> extends Line<Verb> {
  /** An empty span is a blank that the player left out. */
  spans: Map<Blank, Span>;
  /** How many of the line's own words were typed. */
  literals: number;
  /** The line's words that the player stopped short of: "in", after "put lamp". */
  untyped: string[];
}

export interface Matches<Verb> {
  matches: Match<Verb>[];
  /** How many words any line could follow. */
  furthest: number;
}

const LONGEST_LINE = 10;
const LONGEST_NUMBER = 18;
const MOST_STEPS = 20_000;

export function parseLine(line: string): Element[] {
  const elements = line.trim().split(/\s+/).map(parseElement);
  const blanks = blanksOf(elements);
  const [first] = elements;
  if (elements.length > LONGEST_LINE) throw new WritingMistake(`A grammar line has at most ${LONGEST_LINE} parts.`);
  if (new Set(blanks).size < blanks.length) throw new WritingMistake('A grammar line can use each {slot} only once.');
  if (first && ('blank' in first ? first.blank !== 'direction' : first.optional)) {
    throw new WritingMistake('A grammar line starts with its verb, as in “ring {noun}”.');
  }
  return elements;
}

function parseElement(part: string): Element {
  if (part.startsWith('{')) {
    const blank = BLANKS.find((name) => part === `{${name}}`);
    if (blank) return { blank };
    throw new WritingMistake(
      `${part} is not a slot. These are: ${BLANKS.map((name) => `{${name}}`).join(', ')}.`,
      part,
    );
  }
  const choices = part.split('/').map(wordsOf);
  if (choices.some((words) => words.length !== 1)) {
    throw new WritingMistake(`“${part}” must be one word, or several with / between them.`, part);
  }
  return { words: choices.flat(), optional: /^\[.*\]$/.test(part) };
}

export function blanksOf(elements: readonly Element[]): Blank[] {
  return elements.flatMap((element) => ('blank' in element ? element.blank : []));
}

export class Grammar<Verb extends { grammar: string[]; givesWay?: boolean }> {
  readonly #byFirstWord = new Map<string, Line<Verb>[]>();
  readonly #byDirection: Line<Verb>[] = [];
  readonly #byVerb = new Map<Verb, Line<Verb>[]>();

  readonly #directions: Directions;

  constructor(verbs: readonly Verb[], directions: Directions) {
    this.#directions = directions;
    for (const verb of verbs) {
      const lines = verb.grammar.map((line) => ({ verb, elements: parseLine(line) }));
      this.#byVerb.set(verb, lines);
      for (const line of lines) this.#index(line);
    }
  }

  get firstWords(): Iterable<string> {
    return this.#byFirstWord.keys();
  }

  linesStarting(word: string): readonly Line<Verb>[] {
    return this.#byFirstWord.get(word) ?? [];
  }

  linesOf(verb: Verb): readonly Line<Verb>[] {
    return this.#byVerb.get(verb) ?? [];
  }

  startsCommand(word: string): boolean {
    return this.#byFirstWord.has(word) || this.#directions.called(word) !== undefined;
  }

  /** Every way that the words fit a line, in the order of the verbs. Those that give way count only if no other fits. */
  match(words: readonly string[]): Matches<Verb> {
    const firm = this.matchAmong('firm', words);
    return firm.matches.length > 0 ? firm : { ...firm, matches: this.matchAmong('giving way', words).matches };
  }

  matchAmong(verbs: 'firm' | 'giving way', words: readonly string[]): Matches<Verb> {
    const matches: Match<Verb>[] = [];
    let furthest = 0;
    let steps = 0;
    const advance = (match: Match<Verb>, index: number, at: number): void => {
      if (++steps > MOST_STEPS) return;
      const element = match.elements[index];
      if (!element) {
        if (at === words.length) matches.push(match);
        else if (match.spans.size === 0 || match.spans.has('direction')) furthest = Math.max(furthest, at);
      } else if ('blank' in element) {
        for (const to of endsOf(element.blank, words, at, this.#directions)) {
          advance({ ...match, spans: new Map(match.spans).set(element.blank, { from: at, to }) }, index + 1, to);
        }
      } else {
        if (element.words.includes(words[at] ?? ''))
          advance({ ...match, literals: match.literals + 1 }, index + 1, at + 1);
        if (element.optional) advance(match, index + 1, at);
        else if (at === words.length && blanksOf(match.elements.slice(index)).length > 0) {
          advance({ ...match, untyped: [...match.untyped, element.words[0] ?? ''] }, index + 1, at);
        }
      }
    };
    for (const line of [...this.linesStarting(words[0] ?? ''), ...this.#byDirection]) {
      if ((line.verb.givesWay ?? false) === (verbs === 'firm')) continue;
      advance({ ...line, spans: new Map(), literals: 0, untyped: [] }, 0, 0);
    }
    return { matches, furthest };
  }

  #index(line: Line<Verb>): void {
    const [first] = line.elements;
    if (!first || 'blank' in first) {
      this.#byDirection.push(line);
      return;
    }
    for (const word of first.words) {
      const lines = this.#byFirstWord.get(word) ?? [];
      lines.push(line);
      this.#byFirstWord.set(word, lines);
    }
  }
}

/** Where a blank that starts at a word could end. */
function endsOf(blank: Blank, words: readonly string[], at: number, directions: Directions): number[] {
  const ends = Array.from({ length: words.length - at + 1 }, (_, length) => at + length);
  if (at === words.length) return ends;
  const upTo = (to: number): string => words.slice(at, to).join(' ');
  if (blank === 'direction') return ends.slice(1, directions.mostWords + 1).filter((to) => directions.called(upTo(to)));
  if (blank === 'number') return ends.slice(1, LONGEST_NUMBER + 1).filter((to) => numberCalled(upTo(to)) !== undefined);
  return ends;
}
