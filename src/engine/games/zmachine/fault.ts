import { Problem } from '../../problem.ts';

/** The story did something that the Standard forbids, and cannot go on. */
export class Fault extends Problem {
  constructor(what: string) {
    super(`The story faulted: it ${what}.`);
  }
}

export function hex(value: number): string {
  return `$${value.toString(16)}`;
}
