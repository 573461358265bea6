/** Text as a story stores it: three 5-bit Z-characters to a word (Standard 3.1 to 3.7). */
import { Fault } from './fault.ts';
import type { Memory } from './memory.ts';
import { Header } from './story.ts';
import { Zscii } from './zscii.ts';

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const PUNCTUATION = ' \r0123456789.,!?_#\'"/\\-:()';
const VERSION_1_PUNCTUATION = ' 0123456789.,!?_#\'"/\\<-:()';
const ALPHABET_SIZE = 26;
const PUNCTUATION_ALPHABET = 2;

const ZChar = { space: 0, earlyShiftUp: 2, shiftUp: 4, pad: 5, escape: 6, firstLetter: 6, newline: 7 } as const;
const LAST_WORD = 0x8000;
const ABBREVIATIONS_A_BANK = 32;

export class ZText {
  readonly #memory: Memory;
  readonly #version: number;
  /** The three alphabets end to end, as ZSCII codes. */
  readonly #letters: number[];

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#version = memory.byte(Header.version);
    const table = this.#version >= 5 ? memory.word(Header.alphabets) : 0;
    const standard = LOWER + LOWER.toUpperCase() + (this.#version === 1 ? VERSION_1_PUNCTUATION : PUNCTUATION);
    this.#letters = Array.from(standard, (letter, index) =>
      table ? memory.byte(table + index) : letter.charCodeAt(0),
    );
    // Standard 3.5.5.1: a story's own table cannot redefine these two.
    this.#letters[letterIndex(PUNCTUATION_ALPHABET, ZChar.escape)] = -1;
    if (table) this.#letters[letterIndex(PUNCTUATION_ALPHABET, ZChar.newline)] = Zscii.newline;
  }

  /** The address just past the string that starts at `address`. */
  endOf(address: number): number {
    let end = address;
    while ((this.#memory.word(end) & LAST_WORD) === 0) end += 2;
    return end + 2;
  }

  /** The ZSCII codes of a string. */
  decode(address: number, end: number = this.endOf(address), inAbbreviation = false): number[] {
    const zchars = this.#zchars(address, end);
    const version = this.#version;
    const codes: number[] = [];
    let locked = 0;
    let shifted: number | undefined;
    for (let index = 0; index < zchars.length; index++) {
      const zchar = zchars[index] ?? ZChar.pad;
      const alphabet = shifted ?? locked;
      shifted = undefined;
      if (zchar === ZChar.space) codes.push(Zscii.space);
      else if (zchar === 1 && version === 1) codes.push(Zscii.newline);
      else if (zchar < (version >= 3 ? ZChar.shiftUp : ZChar.earlyShiftUp)) {
        const entry = zchars[++index];
        if (inAbbreviation) throw new Fault('used one abbreviation inside another');
        if (entry !== undefined) codes.push(...this.#abbreviation(ABBREVIATIONS_A_BANK * (zchar - 1) + entry));
      } else if (zchar < ZChar.firstLetter) {
        // Even Z-characters shift up one alphabet and odd ones two. Only versions 1 and 2 can lock the shift.
        shifted = (locked + 1 + (zchar % 2)) % 3;
        if (version <= 2 && zchar >= ZChar.shiftUp) locked = shifted;
      } else if (alphabet === PUNCTUATION_ALPHABET && zchar === ZChar.escape) {
        const [high, low] = [zchars[++index], zchars[++index]];
        if (high !== undefined && low !== undefined) codes.push((high << 5) | low);
      } else codes.push(this.#letters[letterIndex(alphabet, zchar)] ?? Zscii.unknown);
    }
    return codes;
  }

  /** The bytes that a word has in a dictionary (Standard 3.7). */
  encode(codes: ArrayLike<number>): number[] {
    const length = this.#version <= 3 ? 6 : 9;
    const zchars: number[] = [];
    let locked = 0;
    for (let index = 0; index < codes.length && zchars.length < length; index++) {
      const code = codes[index] ?? Zscii.unknown;
      const alphabet = this.#alphabetOf(code);
      const distance = (alphabet - locked + 3) % 3;
      const locks =
        this.#version <= 2 && index + 1 < codes.length && this.#alphabetOf(codes[index + 1] ?? 0) === alphabet;
      if (distance > 0) zchars.push((this.#version >= 3 || locks ? ZChar.shiftUp : ZChar.earlyShiftUp) + distance - 1);
      if (locks) locked = alphabet;
      const letter = this.#letters.indexOf(code);
      if (code === Zscii.space) zchars.push(ZChar.space);
      else if (letter >= 0) zchars.push(ZChar.firstLetter + (letter % ALPHABET_SIZE));
      else zchars.push(ZChar.escape, code >> 5, code & 0x1f);
    }
    const bytes: number[] = [];
    const at = (index: number): number => zchars[index] ?? ZChar.pad;
    for (let index = 0; index < length; index += 3) {
      const word = (at(index) << 10) | (at(index + 1) << 5) | at(index + 2) | (index + 3 === length ? LAST_WORD : 0);
      bytes.push(word >> 8, word & 0xff);
    }
    return bytes;
  }

  /** A character in no alphabet is spelt out after an escape, which is among the punctuation. */
  #alphabetOf(code: number): number {
    const letter = code === Zscii.space ? 0 : this.#letters.indexOf(code);
    return letter < 0 ? PUNCTUATION_ALPHABET : Math.floor(letter / ALPHABET_SIZE);
  }

  #zchars(start: number, end: number): number[] {
    const zchars: number[] = [];
    for (let address = start; address < end; address += 2) {
      const word = this.#memory.word(address);
      zchars.push((word >> 10) & 0x1f, (word >> 5) & 0x1f, word & 0x1f);
    }
    return zchars;
  }

  #abbreviation(entry: number): number[] {
    const address = 2 * this.#memory.word(this.#memory.word(Header.abbreviations) + 2 * entry);
    return this.decode(address, this.endOf(address), true);
  }
}

function letterIndex(alphabet: number, zchar: number): number {
  return alphabet * ALPHABET_SIZE + zchar - ZChar.firstLetter;
}
