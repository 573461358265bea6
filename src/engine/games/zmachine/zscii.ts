/** The Z-machine's character set (Standard 3.8). */
import type { Key } from '../../protocol.ts';
import type { Memory } from './memory.ts';
import { Extension } from './story.ts';

export const Zscii = { tab: 9, sentenceSpace: 11, newline: 13, space: 32, unknown: 63, firstExtra: 155 } as const;

const LAST_ASCII = 126;
const MOST_EXTRAS = 97;
const DEFAULT_EXTRAS = 'äöüÄÖÜß»«ëïÿËÏáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛåÅøØãñõÃÑÕæÆçÇþðÞÐ£œŒ¡¿';

export const KEY_CODES: ReadonlyMap<Key, number> = new Map([
  ['backspace', 8],
  ['enter', Zscii.newline],
  ['escape', 27],
  ['up', 129],
  ['down', 130],
  ['left', 131],
  ['right', 132],
  ...Array.from({ length: 12 }, (_, index): [Key, number] => [`f${index + 1}`, 133 + index]),
]);

/** Standard 3.8.5.4.5 forbids control codes, and half of a surrogate pair is no character. */
export function printable(codePoint: number): string | undefined {
  const character = String.fromCharCode(codePoint);
  return /[\p{Cc}\p{Cs}]/u.test(character) ? undefined : character;
}

export class Charset {
  readonly #characters: string[] = [];
  readonly #codes = new Map<string, number>();

  constructor(memory: Memory) {
    for (let code: number = Zscii.space; code <= LAST_ASCII; code++) this.#define(code, String.fromCharCode(code));
    for (const [index, extra] of extrasOf(memory).entries()) this.#define(Zscii.firstExtra + index, extra);
    this.#define(Zscii.newline, '\n');
    this.#characters[Zscii.tab] = ' ';
    this.#characters[Zscii.sentenceSpace] = ' ';
  }

  /** A code that is not defined for output prints nothing if it is a control code, and "?" otherwise. */
  character(code: number): string {
    return this.#characters[code] ?? (code < Zscii.space ? '' : '?');
  }

  text(codes: Iterable<number>): string {
    let text = '';
    for (const code of codes) text += this.character(code);
    return text;
  }

  code(character: string): number | undefined {
    return this.#codes.get(character);
  }

  codes(text: string): number[] {
    return [...text].map((character) => this.code(character) ?? Zscii.unknown);
  }

  #define(code: number, character: string): void {
    this.#characters[code] = character;
    if (!this.#codes.has(character)) this.#codes.set(character, code);
  }
}

function extrasOf(memory: Memory): string[] {
  const field = memory.extensionField(Extension.unicodeTable);
  const table = field === undefined ? 0 : memory.word(field);
  if (table === 0) return [...DEFAULT_EXTRAS];
  const length = Math.min(memory.byte(table), MOST_EXTRAS);
  return Array.from({ length }, (_, index) => printable(memory.word(table + 1 + 2 * index)) ?? '?');
}
