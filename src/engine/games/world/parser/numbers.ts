/** Numbers as people type them: in digits or in words, in quotes or not. */
import { NUMBER_WORDS } from '../language/english.ts';
import { unquoted } from './words.ts';

const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SCALES = [
  ['million', 1_000_000],
  ['thousand', 1000],
  ['hundred', 100],
] as const;

export const WORDS_IN_NUMBERS: readonly string[] = [...NUMBER_WORDS, ...TENS, ...SCALES.map(([word]) => word), 'minus'];

/** The number in digits. Digits stay as they were typed, since a keypad tells 0451 from 451. */
export function digitsOf(typed: string): string | undefined {
  const [, minus, rest = ''] = /^(minus\s+|[-−])?(.*)$/s.exec(unquoted(typed.trim()).trim().toLowerCase()) ?? [];
  // Fifteen digits are as many as a number holds exactly.
  const size = /^\d{1,15}$/.test(rest) ? rest : spelledOut(rest.replace(/^a (?=[hmt])/, 'one ').split(/[\s-]+/));
  return size === undefined ? undefined : `${minus ? '-' : ''}${size}`;
}

/** `words` are parted by spaces: "0451", "minus 3", "one hundred and six". */
export function numberCalled(words: string): number | undefined {
  const digits = digitsOf(words);
  // Adding zero turns -0 into 0.
  return digits === undefined ? undefined : Number(digits) + 0;
}

/** `largest` is the place in `SCALES` of the largest word that may come, so "one thousand two thousand" is no number. */
function spelledOut(words: readonly string[], largest: number = 0): number | undefined {
  const [word, scale] = SCALES[largest] ?? [];
  if (!word || !scale) return belowHundred(words);
  const at = words.indexOf(word);
  if (at < 0) return spelledOut(words, largest + 1);
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const times = spelledOut(before, largest + 1);
  const rest = after.length === 0 ? 0 : spelledOut(after.slice(Number(after[0] === 'and')), largest + 1);
  return times && rest !== undefined && rest < scale ? times * scale + rest : undefined;
}

function belowHundred([first = '', second, ...others]: readonly string[]): number | undefined {
  if (second === undefined && NUMBER_WORDS.includes(first)) return NUMBER_WORDS.indexOf(first);
  const units = second === undefined ? 0 : NUMBER_WORDS.slice(1, 10).indexOf(second) + 1 || undefined;
  if (!TENS.includes(first) || units === undefined || others.length > 0) return undefined;
  return (TENS.indexOf(first) + 2) * 10 + units;
}
