/** How any kind reads the answer to a `choice` prompt. */

/** The place in the list, from 0, of the choice that a line names: by its number from 1, or by its label. */
export function choiceMeant(line: string, labels: readonly string[]): number | undefined {
  const number = Number(/^\s*\(?(\d+)[.)]?\s*$/.exec(line)?.[1]);
  if (number >= 1 && number <= labels.length) return number - 1;
  const [exactly, loosely] = [labels.indexOf(line.trim()), labels.map(plainly).indexOf(plainly(line))];
  if (exactly >= 0) return exactly;
  return loosely >= 0 && plainly(line) !== '' ? loosely : undefined;
}

/** The places of the choices that have a line's words among their own. It takes none: “pay” is in “Don't pay”. */
export function choicesWith(line: string, labels: readonly string[]): number[] {
  const words = plainly(line).split(' ');
  const hasAll = (own: string[]): boolean => words.every((word) => word !== '' && own.includes(word));
  return labels.flatMap((label, index) => (hasAll(plainly(label).split(' ')) ? [index] : []));
}

/** The line that names a choice: its label, unless that would be a note, a player command or another choice. */
export function lineFor(index: number, labels: readonly string[]): string {
  const label = labels[index] ?? '';
  return /^\s*[/*]/.test(label) || choiceMeant(label, labels) !== index ? String(index + 1) : label;
}

/** A line at a `choice` prompt, as it is to be played and remembered. One that names no choice stays as it is. */
export function asChosen(line: string, labels: readonly string[]): string {
  const isAside = /^\s*\//.test(line) || (/^\s*\*/.test(line) && !labels.includes(line.trim()));
  const index = isAside ? undefined : choiceMeant(line, labels);
  return index === undefined ? line : lineFor(index, labels);
}

/** The list as plain text. */
export function numbered(labels: readonly string[]): string {
  return labels.map((label, index) => `${index + 1}. ${label}`).join('\n');
}

/** Nobody types a label's capitals, accents, curled quotes or full stop. */
function plainly(text: string): string {
  const letters = text.normalize('NFKD').replace(/[\p{M}'‘’]/gu, '');
  return (letters.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}
