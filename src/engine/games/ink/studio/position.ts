/** What may be written at a place in a line. */

export type Position = 'target' | 'logic' | 'tag' | 'picture' | 'sound' | 'include' | 'start' | 'prose';

/** `before` is the line up to the word in question, without its comments. */
export function positionAfter(before: string): Position {
  if (before.trim() === '') return 'start';
  if (/^\s*INCLUDE\s/.test(before)) return 'include';
  if (/(->|<-)\s*$/.test(before)) return 'target';
  if (/#\s*$/.test(before)) return 'tag';
  if (/#\s*(image|cover)\s*:[^#{]*$/i.test(before)) return 'picture';
  if (/#\s*audio(loop)?\s*:[^#{]*$/i.test(before)) return 'sound';
  const isLogic = /^\s*(~|(VAR|CONST)\s.*=)|\{[^{}:|]*$|(->|<-)\s*[^\s(]+\([^)]*$/.test(before);
  const isQuoted = /^[^"]*("[^"]*"[^"]*)*"[^"]*$/.test(before.slice(before.lastIndexOf('{') + 1));
  return isLogic && !isQuoted ? 'logic' : 'prose';
}

export function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}
