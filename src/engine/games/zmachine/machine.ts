import type { Setup } from '../../game.ts';
import { Problem } from '../../problem.ts';
import type { Pitch } from '../../protocol.ts';
import { declareCapabilities } from './capabilities.ts';
import { Decoder, type Operand } from './decoder.ts';
import { Dictionary } from './dictionary.ts';
import { Fault, hex } from './fault.ts';
import { Memory, signed } from './memory.ts';
import { ObjectTable } from './objects.ts';
import { PLAIN_PEN } from './pen.ts';
import { compressMemory, expandMemory, type StateOfPlay } from './quetzal.ts';
import { type RandomState, refreshed } from './random.ts';
import { Screen } from './screen.ts';
import type { SoundState, Speaker } from './speaker.ts';
import { DISCARD, EMPTY_STACK, MOST_LOCALS, Stack } from './stack.ts';
import { Flags2, Header, type Story } from './story.ts';
import { Streams } from './streams.ts';
import type { Wait } from './wait.ts';
import { Charset } from './zscii.ts';
import { ZText } from './ztext.ts';

/** Standard 4.7. */
const Branch = { onTrue: 0x80, short: 0x40, offset: 0x3f } as const;

const STACK_VARIABLE = 0;
const FIRST_GLOBAL = 16;

/** The processor: runs instructions, and gives the opcodes their variables, branches and calls. */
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
  operandCount = 0;
  pc = 0;
  random: RandomState;
  wait: Wait | undefined = undefined;
  /** The story's own undo, oldest first. */
  undoStates: StateOfPlay[] = [];
  /** A machine that only tries commands has no use for the story's own undo, which is slow to keep. */
  keepsUndo = true;
  bleep: Pitch | undefined = undefined;
  /** Only a story that has sounds has these. */
  declare speaker?: Speaker;
  declare sound?: SoundState;
  /** What the story last printed as a room's heading, and the object that was then the room. */
  heading: { room: number; name: string } | undefined = undefined;
  /** What is left of the work allowed for this input, in instructions. */
  budget = 0;
  /** Told of each branch instruction, with a number that says which it was and which way it went. */
  onBranch: ((edge: number) => void) | undefined = undefined;
  readonly #decoder: Decoder;
  readonly #globals: number;
  #dictionary?: Dictionary;
  /** The operands of the instruction in hand after its first, which for a call are the arguments. */
  readonly #arguments = new Uint16Array(7);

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
    this.#decoder = new Decoder(this.memory);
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
    this.speaker?.stop();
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
    this.speaker?.declare();
    this.stack.restore(stack);
    this.pc = pc;
  }

  /** A dictionary is read once, if it lies where it cannot change. */
  dictionary(address: number = this.memory.word(Header.dictionary)): Dictionary {
    if (this.#dictionary?.address === address) return this.#dictionary;
    const dictionary = new Dictionary(this.memory, this.ztext, address);
    if (address >= this.memory.dynamic.length) this.#dictionary = dictionary;
    return dictionary;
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
    this.onBranch?.(2 * this.pc + (condition ? 1 : 0));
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
      this.stack.push(local < argumentCount ? (this.#arguments[local] ?? 0) : initial);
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
    const { operation, first, second, rest, operandCount, end } = this.#decoder.at(this.pc);
    const values = this.#arguments;
    this.pc = end;
    this.operandCount = operandCount;
    const a = this.#valueOf(first);
    const b = this.#valueOf(second);
    values[0] = b;
    if (rest === undefined) {
      operation(this, a, b, 0, 0);
      return;
    }
    values[2] = 0;
    for (let index = 0; index < rest.length; index++) values[index + 1] = this.#valueOf(rest[index] ?? 0);
    operation(this, a, b, values[1] ?? 0, values[2] ?? 0);
  }

  #valueOf(operand: Operand): number {
    return operand < 0 ? this.read(~operand) : operand;
  }

  #nextWord(): number {
    return (this.nextByte() << 8) | this.nextByte();
  }
}
