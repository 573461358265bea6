import { Fault, hex } from './fault.ts';
import { EXTENDED, operationOf } from './instruction-set.ts';
import type { Memory } from './memory.ts';
import type { Operation } from './opcodes/operation.ts';
import { Header } from './story.ts';

/** Standard 4.2. */
const Type = { large: 0, small: 1, variable: 2, omitted: 3 } as const;
/** Standard 4.3: the first byte of each form of instruction. */
const Form = { short: 0x80, variable: 0xc0, extended: 0xbe } as const;
/** Standard 4.4.2: in the long form, one bit tells whether each operand is a variable. */
const LONG_FORM_BITS = [0x40, 0x20];
/** Standard 4.4.3.1: `call_vs2` and `call_vn2` take a second byte of operand types. */
const LONG_CALLS = [0xec, 0xfa];

/** A constant, or the complement of a variable's number, which makes it negative. */
export type Operand = number;

/** An instruction as far as its operands. Any store byte, branch or text that follows is for the operation to read. */
export interface Instruction {
  operation: Operation;
  /** The first two have fields of their own, because nine instructions in ten have no more. Omitted, they are 0. */
  first: Operand;
  second: Operand;
  rest: Operand[] | undefined;
  operandCount: number;
  end: number;
}

/** Decodes each instruction once, unless it lies where the story could rewrite it. */
export class Decoder {
  readonly #memory: Memory;
  readonly #version: number;
  readonly #decoded: (Instruction | undefined)[];

  constructor(memory: Memory) {
    this.#memory = memory;
    this.#version = memory.byte(Header.version);
    this.#decoded = new Array(memory.bytes.length);
  }

  at(address: number): Instruction {
    return this.#decoded[address] ?? this.#decode(address);
  }

  #decode(address: number): Instruction {
    let end = address;
    const byte = (): number => this.#memory.byte(end++);
    const packedTypes = (): number[] => {
      const packed = byte();
      return [6, 4, 2, 0].map((shift) => (packed >> shift) & 3);
    };

    const lead = byte();
    const extended = lead === Form.extended && this.#version >= 5;
    const opcode = extended ? EXTENDED + byte() : lead;
    const operation = operationOf(opcode, this.#version);
    if (!operation) throw new Fault(`ran into an illegal instruction, ${hex(opcode)}, at ${hex(address)}`);

    let types: number[];
    if (extended || lead >= Form.variable)
      types = [...packedTypes(), ...(LONG_CALLS.includes(lead) ? packedTypes() : [])];
    else if (lead >= Form.short) types = [(lead >> 4) & 3];
    else types = LONG_FORM_BITS.map((bit) => (lead & bit ? Type.variable : Type.small));

    const operands: Operand[] = [];
    for (const type of types) {
      if (type === Type.omitted) break;
      operands.push(type === Type.large ? (byte() << 8) | byte() : type === Type.small ? byte() : ~byte());
    }
    const [first = 0, second = 0, ...rest] = operands;
    const instruction = {
      operation,
      first,
      second,
      rest: rest.length > 0 ? rest : undefined,
      operandCount: operands.length,
      end,
    };
    if (address >= this.#memory.dynamic.length) this.#decoded[address] = instruction;
    return instruction;
  }
}
