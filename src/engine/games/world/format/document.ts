/** From bytes to a YAML document, within a world story's limits. */
import { CST, type Document, Lexer, type LineCounter } from 'yaml';
import { decodeText } from '../../../formats/text-file.ts';
import { composeYaml, type YamlRules } from '../../../formats/yaml.ts';
import { MOST_THINGS, TOO_MANY_THINGS, thingsAtAGlance } from './census.ts';

export const LARGEST_STORY = 16 * 1024 * 1024;
export const TOO_LARGE = 'A world story can be at most 16 MB, not counting its pictures.';
export const DEEPEST = 60;
/** 16 MB of ordinary story has fewer. */
const MOST_TOKENS = 3_000_000;
/** What aliases may add to a story, in values and characters. */
const MOST_COPIED = 2_000_000;

/** Raised where reading on would be unsafe or useless. */
export class Unreadable extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

const tooLong = (): Error =>
  new Unreadable('A world story can have at most 3 million keys, values, marks and lines.', 0);

const RULES: YamlRules = {
  deepest: DEEPEST,
  // The allowance counts them, for all of a story's files together.
  mostTokens: Infinity,
  tooDeep: (offset) => new Unreadable('This is nested too deeply.', offset),
  tooLong,
};

/** The limits of one story, which its files share. Each method throws `Unreadable` once one is passed. */
export class Allowance {
  #bytes = 0;
  #tokens = 0;
  #copied = 0;
  #things = 0;
  /** Counting takes time, and a story with few characters cannot have too many tokens. */
  #uncounted: string[] = [];

  get isSpent(): boolean {
    return (
      this.#bytes > LARGEST_STORY ||
      this.#tokens > MOST_TOKENS ||
      this.#copied > MOST_COPIED ||
      this.#things > MOST_THINGS
    );
  }

  /** `lines` is told of as many lines as it takes to place a refusal. */
  textOf(bytes: Uint8Array, lines: LineCounter): string {
    this.#bytes += bytes.length;
    if (this.#bytes > LARGEST_STORY) throw new Unreadable(TOO_LARGE, 0);
    const text = decodeText(bytes);
    for (const offset of thingsAtAGlance(text)) {
      if (++this.#things <= MOST_THINGS) continue;
      for (const { index } of text.slice(0, offset).matchAll(/\n/g)) lines.addNewLine(index + 1);
      throw new Unreadable(TOO_MANY_THINGS, offset);
    }
    this.#uncounted.push(text);
    for (const earlier of this.#bytes > MOST_TOKENS ? this.#uncounted.splice(0) : []) {
      for (const lexeme of new Lexer().lex(earlier))
        if (lexeme !== CST.SCALAR && ++this.#tokens > MOST_TOKENS) throw tooLong();
    }
    return text;
  }

  copy({ size, height }: { size: number; height: number }, offset: number): void {
    this.#copied += size;
    if (this.#copied > MOST_COPIED || height > DEEPEST)
      throw new Unreadable('The aliases in this story expand to too much. Use fewer, or use routines.', offset);
  }
}

export function documentOf(text: string, lines: LineCounter): Document.Parsed | undefined {
  const { document, anotherAt } = composeYaml(text, lines, RULES);
  const damage = text.indexOf('\uFFFD');
  if (damage >= 0) throw new Unreadable('This character is not UTF-8. Save the file as UTF-8.', damage);
  if (anotherAt !== undefined) throw new Unreadable('A story is one YAML document. Remove this “---”.', anotherAt);
  return document;
}
