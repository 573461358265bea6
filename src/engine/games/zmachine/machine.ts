import type { Setup } from '../../game.ts';
import { Problem } from '../../problem.ts';
import type { Pitch } from '../../protocol.ts';
import { declareCapabilities } from './capabilities.ts';
import { Dictionary } from './dictionary.ts';
import { Fault, hex } from './fault.ts';
import { EXTENDED, type InstructionSet, instructionSet } from './instruction-set.ts';
import { Memory, signed } from './memory.ts';
import { ObjectTable } from './objects.ts';
import { PLAIN_PEN } from './pen.ts';
import { compressMemory, expandMemory, type StateOfPlay } from './quetzal.ts';
import { type RandomState, refreshed } from './random.ts';
import { Screen } from './screen.ts';
import { DISCARD, EMPTY_STACK, MOST_LOCALS, Stack } from './stack.ts';
import { Flags2, Header, type Story } from './story.ts';
import { Streams } from './streams.ts';
import type { Wait } from './wait.ts';
import { Charset } from './zscii.ts';
import { ZText } from './ztext.ts';

/** Standard 4.2. */
const Operand = { large: 0, small: 1, variable: 2, omitted: 3 } as const;
/** Standard 4.3: the first byte of each form of instruction. */
const Form = { short: 0x80, variable: 0xc0, extended: 0xbe } as const;
/** Standard 4.4.3.1: `call_vs2` and `call_vn2` take a second byte of operand types. */
const LONG_CALLS = { vs2: 0xec, vn2: 0xfa } as const;
/** Standard 4.7. */
const Branch = { onTrue: 0x80, short: 0x40, offset: 0x3f } as const;

const STACK_VARIABLE = 0;
const FIRST_GLOBAL = 16;

/** The processor: decodes instructions, and gives the opcodes their variables, branches and calls. */
export class Machine {
  readonly story: Story;
  readonly setup: Setup;
  readonly version: number;
  readonly memory: Memory;
  readonly stack = new Stack();
  readonly screen = new Screen();
  readonly charset: Charset;
  readonly ztext: ZText;
  readonly objects: ObjectTable;
  readonly streams: Streams;
  readonly operands = new Uint16Array(8);
  operandCount = 0;
  pc = 0;
  random: RandomState;
  wait: Wait | undefined = undefined;
  /** The story's own undo, oldest first. */
  undoStates: StateOfPlay[] = [];
  bleep: Pitch | undefined = undefined;
  /** What is left of the work allowed for this input, in instructions. */
  budget = 0;
  readonly #instructions: InstructionSet;
  readonly #globals: number;

  constructor(story: Story, setup: Setup) {
    this.story = story;
    this.setup = setup;
    this.version = story.version;
    this.memory = new Memory(story);
    this.charset = new Charset(this.memory);
    this.ztext = new ZText(this.memory);
    this.objects = new ObjectTable(this.memory);
    this.streams = new Streams(this.memory, this.screen, this.charset);
    this.random = { value: setup.seed, period: 0 };
    this.#instructions = instructionSet(story.version);
    this.#globals = this.memory.word(Header.globals);
    this.memory.setFlag2(Flags2.transcript, false);
    this.restart();
  }

  /** Runs until the story needs something from outside. */
  run(): Wait {
    while (this.wait === undefined) {
      if (--this.budget < 0) throw new Problem('The story was stopped: it seems to be stuck in an endless loop.');
      this.#execute();
    }
    return this.wait;
  }

  restart(): void {
    this.resumeFrom({ memory: new Uint8Array(), stack: EMPTY_STACK, pc: 0 });
    this.pc = this.memory.word(Header.initialPc);
    this.random = refreshed(this.random, this.setup);
    this.streams.state.tables = [];
    this.streams.state.screenOn = true;
    this.screen.changePen(PLAIN_PEN);
    this.screen.eraseAndUnsplit();
  }

  stateOfPlay(): StateOfPlay {
    return { memory: compressMemory(this.memory.dynamic, this.story), stack: this.stack.capture(), pc: this.pc };
  }

  /** Standard 6.1.2: the transcript and fixed-pitch flags outlive a restore, an undo and a restart. */
  resumeFrom({ memory, stack, pc }: StateOfPlay): void {
    const kept = [Flags2.transcript, Flags2.fixedPitch].map((flag) => ({ flag, on: this.memory.hasFlag2(flag) }));
    this.memory.dynamic.set(expandMemory(memory, this.story));
    for (const { flag, on } of kept) this.memory.setFlag2(flag, on);
    declareCapabilities(this.memory);
    this.stack.restore(stack);
    this.pc = pc;
  }

  dictionary(address: number = this.memory.word(Header.dictionary)): Dictionary {
    return new Dictionary(this.memory, this.ztext, address);
  }

  nameOf(object: number): string {
    return this.charset.text(this.ztext.decode(...this.objects.nameSpan(object)));
  }

  global(index: number): number {
    return this.memory.word(this.#globals + 2 * index);
  }

  read(variable: number): number {
    if (variable === STACK_VARIABLE) return this.stack.pop();
    return variable < FIRST_GLOBAL ? this.stack.local(variable - 1) : this.global(variable - FIRST_GLOBAL);
  }

  write(variable: number, value: number): void {
    if (variable === STACK_VARIABLE) this.stack.push(value);
    else if (variable < FIRST_GLOBAL) this.stack.setLocal(variable - 1, value);
    else this.memory.setWord(this.#globals + 2 * (variable - FIRST_GLOBAL), value);
  }

  nextByte(): number {
    return this.memory.byte(this.pc++);
  }

  /** Finishes an instruction that has a result. */
  store(value: number): void {
    this.write(this.nextByte(), value);
  }

  /** Finishes an instruction that branches. Offsets 0 and 1 mean "return false" and "return true". */
  branch(condition: boolean): void {
    const first = this.nextByte();
    const high = first & Branch.offset;
    const offset = first & Branch.short ? high : signed(((high << 8) | this.nextByte()) << 2) >> 2;
    if (condition !== ((first & Branch.onTrue) !== 0)) return;
    if (offset === 0 || offset === 1) this.return(offset);
    else this.pc += offset - 2;
  }

  /** Calls a routine, with the instruction's operands after the first as its arguments (Standard 6.4). */
  call(packed: number, resultVariable: number, argumentCount: number = this.operandCount - 1): void {
    if (packed === 0) {
      if (resultVariable !== DISCARD) this.write(resultVariable, 0);
      return;
    }
    const returnPc = this.pc;
    this.pc = this.unpack(packed, Header.routinesOffset);
    const localCount = this.nextByte();
    if (localCount > MOST_LOCALS) throw new Fault(`called something that is not a routine, at ${hex(this.pc - 1)}`);
    this.stack.enter(returnPc, resultVariable, argumentCount, localCount);
    for (let local = 0; local < localCount; local++) {
      const initial = this.version <= 4 ? this.#nextWord() : 0;
      this.stack.push(local < argumentCount ? (this.operands[local + 1] ?? 0) : initial);
    }
  }

  return(value: number): void {
    const { returnPc, resultVariable, interrupted } = this.stack.leave();
    this.pc = returnPc;
    if (interrupted) this.wait = { type: 'timer-returned', read: interrupted, abandonsRead: value !== 0 };
    else if (resultVariable !== DISCARD) this.write(resultVariable, value);
  }

  /** Standard 1.2.3. `offsetField` is the header field that version 7 adds for routines or for strings. */
  unpack(packed: number, offsetField: number): number {
    if (this.version === 7) return 4 * packed + 8 * this.memory.word(offsetField);
    return packed * (this.version <= 3 ? 2 : this.version <= 5 ? 4 : 8);
  }

  #execute(): void {
    const { operands } = this;
    let opcode = this.nextByte();
    if (opcode < Form.short) {
      operands[0] = this.#operand(opcode & 0x40 ? Operand.variable : Operand.small);
      operands[1] = this.#operand(opcode & 0x20 ? Operand.variable : Operand.small);
      this.operandCount = 2;
    } else if (opcode >= Form.variable) {
      this.#readOperands(opcode === LONG_CALLS.vs2 || opcode === LONG_CALLS.vn2 ? 8 : 4);
    } else if (opcode === Form.extended && this.version >= 5) {
      opcode = EXTENDED + this.nextByte();
      this.#readOperands(4);
    } else {
      const type = (opcode >> 4) & 3;
      if (type !== Operand.omitted) operands[0] = this.#operand(type);
      this.operandCount = type === Operand.omitted ? 0 : 1;
    }
    const operation = this.#instructions[opcode];
    if (!operation) throw new Fault(`ran into an illegal instruction, ${hex(opcode)}, near ${hex(this.pc)}`);
    operation(this, operands[0] ?? 0, operands[1] ?? 0, operands[2] ?? 0, operands[3] ?? 0);
  }

  /** Reads operands whose types are given two bits each. Those omitted read as 0. */
  #readOperands(most: 4 | 8): void {
    const { operands } = this;
    const types = most === 4 ? this.nextByte() : this.#nextWord();
    let count = 0;
    for (; count < most; count++) {
      const type = (types >> (2 * (most - 1 - count))) & 3;
      if (type === Operand.omitted) break;
      operands[count] = this.#operand(type);
    }
    this.operandCount = count;
    for (; count < 4; count++) operands[count] = 0;
  }

  #operand(type: number): number {
    if (type === Operand.large) return this.#nextWord();
    const byte = this.nextByte();
    return type === Operand.small ? byte : this.read(byte);
  }

  #nextWord(): number {
    return (this.nextByte() << 8) | this.nextByte();
  }
}
