import { nearestSpelling } from '../../../spelling.ts';
import { ownWordFor } from './other-words.ts';

/** What is likely to mend a mistake. It becomes an edit once the mistake's place in its file is known. */
export type Remedy =
  /** In place of the text at fault. */
  | { type: 'replace'; right: string; otherwise?: Remedy | undefined }
  | { type: 'append'; text: string }
  /** Adds to one of the story's top keys. */
  | { type: 'declare'; what: string; id: string; key: string; value: object }
  | { type: 'quote' | 'unquote' }
  /** A key in braces that is really prose: all of it, or the rest of the text before a comma. */
  | { type: 'rejoin' };

/** A mistake in a condition, in prose or in a command. `near` is the text at fault, by which its column is found. */
export class WritingMistake extends Error {
  near: string | undefined;
  remedy: Remedy | undefined;
  /** The expression that `near` is in, since the prose around it may have the same word. */
  within: string | undefined;

  constructor(message: string, near?: string, remedy?: Remedy) {
    super(message);
    this.near = near;
    this.remedy = remedy;
  }
}

/** `otherwise` is offered second, or by itself if there is nothing to put in the text's place. */
export function replacing(right: string | undefined, otherwise?: Remedy): Remedy | undefined {
  return right === undefined ? otherwise : { type: 'replace', right, otherwise };
}

/** `stub` is the least that could be written under the id. With none, the id is an item of a list. */
export function declaring(what: string, id: string, stub?: unknown): Remedy | undefined {
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(id)) return undefined;
  return { type: 'declare', what, id, key: `${what}s`, value: stub === undefined ? [id] : { [id]: stub } };
}

export const NOTHING_HAPPENS = 'Nothing happens.';

const STUBS = new Map<string, (id: string) => Remedy | undefined>([
  ['room', (id) => declaring('room', id, { description: '' })],
  ['thing', (id) => declaring('thing', id, { description: '' })],
  ['trait', (id) => declaring('trait', id)],
  ['trait or kind', (id) => declaring('trait', id)],
  ['routine', (id) => declaring('routine', id, NOTHING_HAPPENS)],
  ['timer', (id) => declaring('timer', id, { after: 3, do: NOTHING_HAPPENS })],
  ['achievement', (id) => declaring('achievement', id, { name: id.replaceAll('_', ' ') })],
]);

/** The remedy is the format's own word for it or the nearest spelling, or else to declare it. */
export function unknown(
  what: string,
  name: string,
  known: Iterable<string>,
  declaration: Remedy | undefined = STUBS.get(what)?.(name),
): WritingMistake {
  const names = [...known];
  const guess = ownWordFor(name, names) ?? nearestSpelling(name, names);
  const message = `There is no ${what} called “${name}”.${guess ? ` Did you mean “${guess}”?` : ''}`;
  return new WritingMistake(message, name, replacing(guess, declaration));
}

/** The types in `expression` do not agree, which may be the fault of a declaration and not of the expression. */
export class TypeMistake extends WritingMistake {
  readonly expression: string;

  constructor(message: string, expression: string, near?: string, remedy?: Remedy) {
    super(message, near, remedy);
    this.expression = expression;
  }
}
