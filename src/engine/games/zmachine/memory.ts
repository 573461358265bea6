import { Fault, hex } from './fault.ts';
import { Header, type Story } from './story.ts';

/** Published stories read stray bytes past their own end, so every 16-bit address can be read. */
const MINIMUM_SIZE = 0x10002;

export function signed(word: number): number {
  return (word << 16) >> 16;
}

export class Memory {
  readonly bytes: Uint8Array;
  /** The part that a story may change (Standard 1.1.1). */
  readonly dynamic: Uint8Array;

  constructor(story: Story) {
    this.bytes = new Uint8Array(Math.max(story.bytes.length, MINIMUM_SIZE));
    this.bytes.set(story.bytes);
    this.dynamic = this.bytes.subarray(0, story.dynamicSize);
  }

  byte(address: number): number {
    return this.bytes[address] ?? readFault(address);
  }

  word(address: number): number {
    const { bytes } = this;
    return ((bytes[address] ?? 0) << 8) | (bytes[address + 1] ?? readFault(address));
  }

  setByte(address: number, value: number): void {
    if (address >= this.dynamic.length) writeFault(address);
    this.dynamic[address] = value;
  }

  setWord(address: number, value: number): void {
    if (address + 1 >= this.dynamic.length) writeFault(address);
    this.dynamic[address] = value >> 8;
    this.dynamic[address + 1] = value;
  }

  slice(address: number, length: number): Uint8Array {
    return this.bytes.slice(address, address + length);
  }

  setBytes(address: number, values: ArrayLike<number>): void {
    if (values.length === 0) return;
    if (address + values.length > this.dynamic.length) writeFault(address + values.length - 1);
    this.dynamic.set(values, address);
  }

  hasFlag2(flag: number): boolean {
    return (this.word(Header.flags2) & flag) !== 0;
  }

  setFlag2(flag: number, on: boolean): void {
    const flags = this.word(Header.flags2);
    this.setWord(Header.flags2, on ? flags | flag : flags & ~flag);
  }

  /** The address of a word of the header extension table, if the table is that long (Standard 11.1.7). */
  extensionField(index: number): number | undefined {
    const table = this.byte(Header.version) >= 5 ? this.word(Header.extension) : 0;
    return table !== 0 && index <= this.word(table) ? table + 2 * index : undefined;
  }
}

function readFault(address: number): never {
  throw new Fault(`read past the end of its memory, at ${hex(address)}`);
}

function writeFault(address: number): never {
  throw new Fault(`wrote to read-only memory, at ${hex(address)}`);
}
