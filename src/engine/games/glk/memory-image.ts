/**
 * An interpreter's memory is mostly zeros and copies of its story file. An image lists where the copies are, and keeps
 * only the words that differ from that backdrop, so its size follows what play has changed and not the story's size.
 */
import { Problem } from '../../problem.ts';
import { inMegabytes, LIMITS } from './limits.ts';

export interface MemoryImage {
  size: number;
  copies: Copy[];
  /** Runs of 32-bit words, each after its address in words and its length. */
  differences: Uint8Array;
}

/** In words: the story file from `from` lies in memory at `at`. */
type Copy = [at: number, from: number, length: number];

const WORD = 4;
const BLOCK_WORDS = 64;

/** A run's address and length cost two words, so it is cheaper to carry a gap this short. */
const RUN_HEADER = 2;

/** An image that has grown by this many bytes since the copies were found suggests that they have moved. */
const GROWTH_BEFORE_SURVEY = 2 ** 18;

export class MemoryImager {
  readonly #story: Int32Array;
  #copies: Copy[] = [];
  #backdrop = new Int32Array();
  #surveyAbove = 0;

  constructor(storyFile: Uint8Array) {
    this.#story = wordsOf(storyFile);
  }

  take(buffer: ArrayBuffer): MemoryImage {
    const memory = withoutTrailingZeros(buffer, this.#backdrop.length);
    let differences = differencesOf(memory, this.#backdrop, Math.min(this.#surveyAbove, LIMITS.image));
    if (!differences) {
      this.#setBackdrop(findCopies(memory, this.#story));
      differences = differencesOf(withoutTrailingZeros(buffer, this.#backdrop.length), this.#backdrop, LIMITS.image);
      if (!differences) {
        throw new Problem(
          `The story filled more than ${inMegabytes(LIMITS.image)} of memory, which is too much to store.`,
        );
      }
      this.#surveyAbove = differences.length + GROWTH_BEFORE_SURVEY;
    }
    return { size: buffer.byteLength, copies: this.#copies, differences };
  }

  /** The buffer must be at least as large as the one that the image was taken of. */
  put({ copies, differences }: MemoryImage, buffer: ArrayBuffer): void {
    if (String(copies) !== String(this.#copies)) this.#setBackdrop(copies);
    this.#surveyAbove = differences.length + GROWTH_BEFORE_SURVEY;
    const memory = new Int32Array(buffer);
    memory.set(this.#backdrop);
    memory.fill(0, this.#backdrop.length);
    const runs = wordsOf(differences);
    for (let run = 0; run < runs.length; ) {
      const [address = 0, length = 0] = runs.subarray(run, run + RUN_HEADER);
      run += RUN_HEADER + length;
      memory.set(runs.subarray(run - length, run), address);
    }
  }

  #setBackdrop(copies: Copy[]): void {
    this.#copies = copies;
    this.#backdrop = new Int32Array(copies.reduce((end, [at, , length]) => Math.max(end, at + length), 0));
    for (const [at, from, length] of copies) this.#backdrop.set(this.#story.subarray(from, from + length), at);
  }
}

function wordsOf(bytes: Uint8Array): Int32Array {
  const words = new Int32Array(Math.floor(bytes.length / WORD));
  new Uint8Array(words.buffer).set(bytes.subarray(0, words.byteLength));
  return words;
}

function withoutTrailingZeros(buffer: ArrayBuffer, shortest: number): Int32Array {
  const words = new Int32Array(buffer);
  let end = words.length;
  while (end > shortest && words[end - 1] === 0) end--;
  return words.subarray(0, end);
}

/** Undefined if they come to more than `mostBytes`. */
function differencesOf(memory: Int32Array, backdrop: Int32Array, mostBytes: number): Uint8Array | undefined {
  const spans: [start: number, end: number][] = [];
  let span: [number, number] | undefined;
  let size = 0;
  for (let at = 0; at < memory.length; at++) {
    if (memory[at] === (at < backdrop.length ? backdrop[at] : 0)) continue;
    if (!span || at - span[1] > RUN_HEADER) {
      span = [at, at];
      spans.push(span);
      size += RUN_HEADER;
    }
    size += at + 1 - span[1];
    span[1] = at + 1;
    if (size * WORD > mostBytes) return undefined;
  }
  const runs = new Int32Array(size);
  let run = 0;
  for (const [start, end] of spans) {
    runs[run++] = start;
    runs[run++] = end - start;
    for (let at = start; at < end; at++) runs[run++] = memory[at] ?? 0;
  }
  return new Uint8Array(runs.buffer);
}

/** Looks for each block of the story by its first words. A copy runs on over any blocks that play has changed. */
function findCopies(memory: Int32Array, story: Int32Array): Copy[] {
  const keyAt = (words: Int32Array, at: number): number => (Math.imul(words[at] ?? 0, 31) + (words[at + 1] ?? 0)) >> 1;
  const blocks = new Map<number, number>();
  for (let from = 0; from + BLOCK_WORDS <= story.length; from += BLOCK_WORDS) blocks.set(keyAt(story, from), from);
  const matches = (at: number, from: number): boolean => {
    for (let word = 0; word < BLOCK_WORDS; word++) if (memory[at + word] !== story[from + word]) return false;
    return true;
  };

  const copies: Copy[] = [];
  for (let at = 0; at + BLOCK_WORDS <= memory.length; at++) {
    if (memory[at] === 0) continue;
    const last = copies.at(-1);
    const onward = last ? at - last[0] + last[1] : story.length;
    const continues = onward < story.length && matches(at, onward);
    const from = continues ? onward : blocks.get(keyAt(memory, at));
    if (from === undefined || !(continues || matches(at, from))) continue;
    if (last && continues) last[2] = at + BLOCK_WORDS - last[0];
    else copies.push([at, from, BLOCK_WORDS]);
    at += BLOCK_WORDS - 1;
  }
  return copies;
}
