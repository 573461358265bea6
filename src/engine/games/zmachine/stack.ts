import { Fault } from './fault.ts';
import type { KeyWait, LineWait } from './wait.ts';

/** In place of a variable's number: the routine's result is thrown away. */
export const DISCARD = -1;

export const MOST_LOCALS = 15;
export const MOST_WORDS = 0xf000;
export const MOST_FRAMES = 0x4000;

export interface Frame {
  returnPc: number;
  resultVariable: number;
  argumentCount: number;
  /** Where its locals start among the stack's words. Its evaluation stack follows them. */
  base: number;
  localCount: number;
  /** The input that this call interrupted, if a timer made it. */
  interrupted: LineWait | KeyWait | null;
}

export interface StackState {
  words: number[];
  frames: Frame[];
}

/** The main routine is never called, but has a frame so that it can use the stack. */
const MAIN_FRAME: Frame = {
  returnPc: 0,
  resultVariable: 0,
  argumentCount: 0,
  base: 0,
  localCount: 0,
  interrupted: null,
};

export const EMPTY_STACK: StackState = { words: [], frames: [MAIN_FRAME] };

/** Call frames, local variables and evaluation stacks (Standard 6.3). */
export class Stack {
  frame: Frame = MAIN_FRAME;
  readonly #words = new Uint16Array(MOST_WORDS);
  #callers: Frame[] = [];
  #top = 0;
  /** `frame.base`, kept to hand because most operands are locals. */
  #base = 0;

  /** The number of calls in progress. */
  get depth(): number {
    return this.#callers.length;
  }

  push(value: number): void {
    if (this.#top === MOST_WORDS) throw new Fault('overflowed its stack');
    this.#words[this.#top++] = value;
  }

  pop(): number {
    if (this.#top <= this.#base + this.frame.localCount) throw new Fault('took from an empty stack');
    return this.#words[--this.#top] ?? 0;
  }

  local(index: number): number {
    return this.#words[this.#base + index] ?? 0;
  }

  setLocal(index: number, value: number): void {
    this.#words[this.#base + index] = value;
  }

  /** The caller then pushes the locals. */
  enter(returnPc: number, resultVariable: number, argumentCount: number, localCount: number): void {
    if (this.#callers.length === MOST_FRAMES) throw new Fault('overflowed its stack');
    this.#callers.push(this.frame);
    this.frame = { returnPc, resultVariable, argumentCount, base: this.#top, localCount, interrupted: null };
    this.#base = this.#top;
  }

  leave(): Frame {
    const left = this.frame;
    const caller = this.#callers.pop();
    if (!caller) throw new Fault('returned from its main routine');
    this.frame = caller;
    this.#base = caller.base;
    this.#top = left.base;
    return left;
  }

  unwindTo(depth: number): void {
    if (depth > this.depth) throw new Fault('threw to a routine that had already returned');
    while (this.depth > depth) this.leave();
  }

  capture(): StackState {
    return { words: Array.from(this.#words.subarray(0, this.#top)), frames: [...this.#callers, this.frame] };
  }

  restore({ words, frames }: StackState): void {
    this.#words.set(words);
    this.#top = words.length;
    this.#callers = [...frames];
    this.frame = this.#callers.pop() ?? MAIN_FRAME;
    this.#base = this.frame.base;
  }
}
