/** Dictionaries and lexical analysis (Standard 13). */
import { type Memory, signed } from './memory.ts';
import { Zscii } from './zscii.ts';
import type { ZText } from './ztext.ts';

const TOKEN = { size: 4, length: 2, position: 3 };

export class Dictionary {
  readonly address: number;
  readonly separators: Uint8Array;
  readonly entrySize: number;
  readonly size: number;
  readonly firstEntry: number;
  readonly #sorted: boolean;
  readonly #memory: Memory;
  readonly #ztext: ZText;

  constructor(memory: Memory, ztext: ZText, address: number) {
    this.address = address;
    this.#memory = memory;
    this.#ztext = ztext;
    this.separators = memory.slice(address + 1, memory.byte(address));
    const layout = address + 1 + this.separators.length;
    const entries = signed(memory.word(layout + 1));
    this.entrySize = memory.byte(layout);
    this.size = Math.abs(entries);
    this.#sorted = entries > 0;
    this.firstEntry = layout + 3;
  }

  entry(index: number): number {
    return this.firstEntry + index * this.entrySize;
  }

  /** The address of a word's entry, or 0. */
  lookUp(codes: ArrayLike<number>): number {
    const encoded = this.#ztext.encode(codes);
    let low = 0;
    let high = this.size - 1;
    while (low <= high) {
      const index = this.#sorted ? (low + high) >> 1 : low;
      const order = this.#compare(encoded, this.entry(index));
      if (order === 0) return this.entry(index);
      if (order < 0 && this.#sorted) high = index - 1;
      else low = index + 1;
    }
    return 0;
  }

  /** Fills a parse buffer from typed text that sits `offset` bytes into its own buffer. */
  tokenise(typed: Uint8Array, offset: number, parseBuffer: number, keepUnknown: boolean): void {
    const memory = this.#memory;
    const words = this.#split(typed).slice(0, memory.byte(parseBuffer));
    memory.setByte(parseBuffer + 1, words.length);
    for (const [index, { start, end }] of words.entries()) {
      const entry = this.lookUp(typed.subarray(start, end));
      if (entry === 0 && keepUnknown) continue;
      const token = parseBuffer + 2 + index * TOKEN.size;
      memory.setWord(token, entry);
      memory.setByte(token + TOKEN.length, end - start);
      memory.setByte(token + TOKEN.position, start + offset);
    }
  }

  #split(typed: Uint8Array): { start: number; end: number }[] {
    const words: { start: number; end: number }[] = [];
    let open: { end: number } | undefined;
    for (const [index, code] of typed.entries()) {
      const separates = this.separators.includes(code);
      if (code === Zscii.space) open = undefined;
      else if (open && !separates) open.end++;
      else {
        const word = { start: index, end: index + 1 };
        words.push(word);
        open = separates ? undefined : word;
      }
    }
    return words;
  }

  #compare(encoded: number[], entry: number): number {
    for (let index = 0; index < encoded.length; index++) {
      const difference = (encoded[index] ?? 0) - this.#memory.byte(entry + index);
      if (difference !== 0) return difference;
    }
    return 0;
  }
}
