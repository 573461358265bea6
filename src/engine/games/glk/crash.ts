/** Words for the player about a story that has crashed. */
import { Problem } from '../../problem.ts';

export class Crash extends Problem {
  constructor(cause: string) {
    super(`The story crashed: ${cause.replace(/\.$/, '')}.`);
  }
}

/** The Glk library explains a panic on standard error, in the line after the one that says where. */
export function causeInComplaint(line: string): string | undefined {
  if (line.trim() === '' || /panicked at|^note:|^Aborted/.test(line)) return undefined;
  if (/memory allocation|capacity overflow/.test(line)) return 'it ran out of memory';
  const detail = line.replace(/^called `[^`]+` on an? `\w+` value:? ?|\.? Build with.*|\.$/g, '');
  return `it asked its Glk library for something impossible${detail && ` (${detail})`}`;
}

/** Glulxe's commonest last words are put plainly. The address that follows them is kept, for the story's author. */
export function causeInLastWords(words: string): string {
  return words.replace(
    /^(Memory|Stack) access out of range/,
    (_, part) => `it reached outside its own ${part.toLowerCase()}`,
  );
}

/** A Hugo story can write anywhere in its interpreter's memory, after which an error's own words explain nothing. */
export function causeOfTrap(error: unknown): string {
  return /call stack|recursion/.test(String(error))
    ? 'it nested routines or windows too deeply'
    : 'it reached outside its own memory';
}
