/** How any kind reads the answer to a `choice` prompt. */

/** The place in the list, from 0, of the choice that a line names: by its number from 1, or by its label. */
export function choiceMeant(line: string, labels: readonly string[]): number | undefined {
  const number = Number(/^\s*\(?(\d+)[.)]?\s*$/.exec(line)?.[1]);
  if (number >= 1 && number <= labels.length) return number - 1;
  const [exactly, loosely] = [labels.indexOf(line.trim()), labels.map(plainly).indexOf(plainly(line))];
  if (exactly >= 0) return exactly;
  return loosely >= 0 && plainly(line) !== '' ? loosely : undefined;
}

/** Nobody types a label's capitals, accents, curled quotes or full stop. */
function plainly(text: string): string {
  const letters = text.normalize('NFKD').replace(/[\p{M}'‘’]/gu, '');
  return (letters.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}
