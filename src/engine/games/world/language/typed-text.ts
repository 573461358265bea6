/** In a condition, what the player typed is compared as a rule's heading compares it: by its words, in any case. */
import type { Environment } from '@marcbachmann/cel-js';
import { significant, wordsOf } from '../parser/words.ts';

/** Stands in for `text` wherever that is compared. */
export const AS_WORDS = 'as_words(text)';

class Words {
  readonly typed: string;

  constructor(typed: string) {
    this.typed = typed;
  }
}

export function gistOf(text: string): string {
  return significant(wordsOf(text)).join(' ') || text;
}

export function registerWords(environment: Environment): void {
  const matches = ({ typed }: Words, other: string): boolean => gistOf(typed) === gistOf(other);
  environment
    .registerType('Words', Words)
    .registerFunction('as_words(string): Words', (typed: string) => new Words(typed))
    .registerOperator('Words == string', matches)
    .registerOperator('Words in list<string>', (words: Words, list: string[]) =>
      list.some((each) => matches(words, each)),
    );
  for (const [name, method] of [
    ['contains', 'includes'],
    ['startsWith', 'startsWith'],
    ['endsWith', 'endsWith'],
  ] as const) {
    environment.registerFunction(`Words.${name}(string): bool`, ({ typed }: Words, part: string) =>
      typed.toLowerCase()[method](part.toLowerCase()),
    );
  }
}
