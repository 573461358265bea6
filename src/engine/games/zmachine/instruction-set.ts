/** The table of opcodes (Standard 14): which operation each number means in each version. */
import { arithmetic } from './opcodes/arithmetic.ts';
import { control } from './opcodes/control.ts';
import { data } from './opcodes/data.ts';
import { display } from './opcodes/display.ts';
import { input } from './opcodes/input.ts';
import { objects } from './opcodes/objects.ts';
import type { Operation } from './opcodes/operation.ts';
import { printing } from './opcodes/printing.ts';
import { saving } from './opcodes/saving.ts';

const OPERATIONS = { ...arithmetic, ...control, ...data, ...display, ...input, ...objects, ...printing, ...saving };

type Name = keyof typeof OPERATIONS;
/** Gives an operation's name, or for each version at which a number takes on a new meaning, its name from then on. */
type Meaning = Name | { [fromVersion: number]: Name } | null;

/** An opcode is an instruction's first byte, or this plus its second. */
export const EXTENDED = 0x100;

// biome-ignore format: eight to a row
const TWO_OPERANDS: Meaning[] = [
  null, 'je', 'jl', 'jg', 'dec_chk', 'inc_chk', 'jin', 'test',
  'or', 'and', 'test_attr', 'set_attr', 'clear_attr', 'store', 'insert_obj', 'loadw',
  'loadb', 'get_prop', 'get_prop_addr', 'get_next_prop', 'add', 'sub', 'mul', 'div',
  'mod', { 4: 'call_s' }, { 5: 'call_n' }, { 5: 'set_colour' }, { 5: 'throw' },
];

// biome-ignore format: eight to a row
const ONE_OPERAND: Meaning[] = [
  'jz', 'get_sibling', 'get_child', 'get_parent', 'get_prop_len', 'inc', 'dec', 'print_addr',
  { 4: 'call_s' }, 'remove_obj', 'print_obj', 'ret', 'jump', 'print_paddr', 'load', { 1: 'not', 5: 'call_n' },
];

// biome-ignore format: eight to a row
const NO_OPERANDS: Meaning[] = [
  'rtrue', 'rfalse', 'print', 'print_ret', 'nop', 'save', 'restore', 'restart',
  'ret_popped', { 1: 'pop', 5: 'catch' }, 'quit', 'new_line', 'show_status', 'verify', null, { 5: 'piracy' },
];

// biome-ignore format: four to a row
const VARIABLE_OPERANDS: Meaning[] = [
  'call_s', 'storew', 'storeb', 'put_prop',
  'read', 'print_char', 'print_num', 'random',
  'push', 'pull', 'split_window', 'set_window',
  { 4: 'call_s' }, { 4: 'erase_window' }, { 4: 'erase_line' }, { 4: 'set_cursor' },
  { 4: 'get_cursor' }, { 4: 'set_text_style' }, { 4: 'buffer_mode' }, 'output_stream',
  'input_stream', 'sound_effect', { 4: 'read_char' }, { 4: 'scan_table' },
  { 5: 'not' }, { 5: 'call_n' }, { 5: 'call_n' }, { 5: 'tokenise' },
  { 5: 'encode_text' }, { 5: 'copy_table' }, { 5: 'print_table' }, { 5: 'check_arg_count' },
];

// biome-ignore format: eight to a row
const EXTENDED_OPCODES: Meaning[] = [
  'save_table', 'restore_table', 'log_shift', 'art_shift', 'set_font', null, null, null,
  null, 'save_undo', 'restore_undo', 'print_unicode', 'check_unicode', 'set_true_colour',
];

/** Standard 14.2.1: extended opcodes from here on are ignored, not illegal. */
const FIRST_UNSPECIFIED = 30;

export function operationOf(opcode: number, version: number): Operation | undefined {
  const meaning = meaningOf(opcode) ?? {};
  if (typeof meaning === 'string') return OPERATIONS[meaning];
  const name = Object.entries(meaning).findLast(([fromVersion]) => Number(fromVersion) <= version)?.[1];
  return name && OPERATIONS[name];
}

/** Standard 4.3. */
function meaningOf(opcode: number): Meaning | undefined {
  if (opcode >= EXTENDED + FIRST_UNSPECIFIED) return 'nop';
  if (opcode >= EXTENDED) return EXTENDED_OPCODES[opcode - EXTENDED];
  if (opcode >= 0xe0) return VARIABLE_OPERANDS[opcode & 0x1f];
  if (opcode >= 0xc0 || opcode < 0x80) return TWO_OPERANDS[opcode & 0x1f];
  return (opcode >= 0xb0 ? NO_OPERANDS : ONE_OPERAND)[opcode & 0x0f];
}
