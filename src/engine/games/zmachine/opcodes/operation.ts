import type { Machine } from '../machine.ts';

/** One opcode of Standard 15. Operands arrive unsigned, and a result is cut to 16 bits when it is stored. */
export type Operation = (m: Machine, a: number, b: number, c: number, d: number) => void;

export type Operations = Record<string, Operation>;
