import type { Vocabulary } from './naming.ts';

export function answersTo({ words, plurals }: Vocabulary, word: string): boolean {
  return words.has(word) || plurals.has(word);
}

/** Whether a name goes without an article. */
export function isProper(name: string, traits: ReadonlySet<string>): boolean {
  return /^the /i.test(name) || (traits.has('person') && /^\p{Lu}/u.test(name));
}
