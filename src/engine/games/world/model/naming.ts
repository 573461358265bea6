/** What a room or thing is called, in print and by the player. */
import { pluralOf } from '../language/english.ts';
import { significant, wordsOf } from '../parser/words.ts';

export interface Naming {
  name: string;
  pluralName: string;
  vocabulary: Vocabulary;
}

export interface Vocabulary {
  /** The words of its printed name, joined by spaces. */
  name: string;
  words: ReadonlySet<string>;
  /** The words that can name it alone: "key", but not "brass". */
  nouns: ReadonlySet<string>;
  plurals: ReadonlySet<string>;
}

export function namingOf(name: string, aka: readonly string[], pluralName: string = pluralOf(name)): Naming {
  const phrases = [name, ...aka].flatMap((each) => each.split(',')).map((each) => significant(wordsOf(each)));
  const nouns = phrases.map(headOf);
  const vocabulary = {
    name: significant(wordsOf(name)).join(' '),
    words: new Set(phrases.flat()),
    nouns: new Set(nouns),
    plurals: new Set([headOf(wordsOf(pluralName)), ...nouns.map(pluralOf)]),
  };
  return { name, pluralName, vocabulary };
}

/** "Box", in both "tin box" and "box of matches". */
export function headOf(words: readonly string[]): string {
  return words[words.indexOf('of') - 1] ?? words.at(-1) ?? '';
}

export function hasWord({ words, plurals }: Vocabulary, word: string): boolean {
  return words.has(word) || plurals.has(word);
}

/** Whether a name goes without an article. */
export function isProper(name: string, traits: ReadonlySet<string>): boolean {
  return /^the /i.test(name) || (traits.has('person') && /^\p{Lu}/u.test(name));
}
