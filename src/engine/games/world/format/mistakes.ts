import type { Mistake } from '../../../game.ts';

export type { Mistake };
export type Position = Pick<Mistake, 'file' | 'line' | 'column'>;

/** Beyond this, more of them help nobody, and finding their places takes time. */
export const MOST_MISTAKES = 200;

const LONGEST_MESSAGE = 600;

/** A message quotes the story, at any length. Its two ends say what is wrong and what to do. */
export function oneShortLine(message: string): string {
  const kept = LONGEST_MESSAGE / 4;
  const short = message.length > LONGEST_MESSAGE ? `${message.slice(0, kept)} … ${message.slice(-kept)}` : message;
  return short.replace(/\s*\n\s*/g, ' ');
}

/** For the middle of a sentence. */
export function describePlace({ file, line }: Position): string {
  return file === undefined ? `line ${line}` : `${file}, line ${line}`;
}

export function describeMistake({ file, line, column, severity, message }: Mistake): string {
  const where = file === undefined ? `Line ${line}` : describePlace({ file, line, column });
  return `${where}, column ${column}: ${severity === 'warning' ? 'Warning: ' : ''}${message}`;
}

export function inFileOrder(one: Position, other: Position): number {
  const [file = '', otherFile = ''] = [one.file, other.file];
  if (file !== otherFile) return file < otherFile ? -1 : 1;
  return one.line - other.line || one.column - other.column;
}
