import { nearestSpelling } from '../../../spelling.ts';

/** A mistake in a condition, in prose or in a command. `near` is the text at fault, by which its column is found. */
export class WritingMistake extends Error {
  readonly near: string | undefined;

  constructor(message: string, near?: string) {
    super(message);
    this.near = near;
  }
}

export function unknown(what: string, name: string, known: Iterable<string>): WritingMistake {
  const guess = nearestSpelling(name, known);
  return new WritingMistake(`There is no ${what} called “${name}”.${guess ? ` Did you mean “${guess}”?` : ''}`, name);
}

/** The types in `expression` do not agree, which may be the fault of a declaration and not of the expression. */
export class TypeMistake extends WritingMistake {
  readonly expression: string;

  constructor(message: string, expression: string, near?: string) {
    super(message, near);
    this.expression = expression;
  }
}
