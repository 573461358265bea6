import { count } from '../../../text.ts';
import type { Budget } from './budget.ts';
import { Queue } from './queue.ts';

/** Each sort of work, as the report counts what is left of it. */
const SORTS = {
  step: (left: number) => `The commands on offer at ${count(left, 'step')} of the walkthrough were not all tried.`,
  stray: (left: number) => `${count(left, 'stray')} of a move or two from the walkthrough went unexamined.`,
  aside: (left: number) => `${count(left, 'position')} off the walkthrough went unexplored.`,
  detour: (left: number) => `${count(left, 'longer detour')} went untaken.`,
  prose: (left: number) => `The nouns in ${count(left, 'piece')} of prose were not checked.`,
  error: (left: number) => `The commands for ${count(left, 'error')} were not shortened.`,
};

interface Job {
  sort: keyof typeof SORTS;
  work(): Promise<void>;
}

/** Of all the moves. One search for a win can take seconds, and a short playtest should still have read the prose. */
const READING_SHARE = 1 / 5;

/** The work to be done, the likeliest to find something first. A job may add others. */
export class Agenda {
  done = 0;
  readonly #budget: Budget;
  readonly #jobs = new Queue<Job>();
  readonly #reading = new Queue<Job>();
  #readingMoves = 0;
  #underWay: Job | undefined;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  get waiting(): number {
    return this.#jobs.size + this.#reading.size;
  }

  add(rank: number, sort: Job['sort'], work: Job['work']): void {
    this.#jobs.add(rank, { sort, work });
  }

  /** Work that looks for no dead end. It goes ahead of its rank for as long as it has had less than its share. */
  addReading(rank: number, sort: Job['sort'], work: Job['work']): void {
    this.#reading.add(rank, { sort, work });
  }

  async run(): Promise<void> {
    while (this.waiting > 0) {
      const { moves } = this.#budget;
      const isOwed = this.#reading.size > 0 && this.#readingMoves < moves * READING_SHARE;
      const isReading = isOwed || this.#reading.nextRank < this.#jobs.nextRank;
      this.#underWay = (isReading ? this.#reading : this.#jobs).take();
      await this.#underWay?.work();
      this.#underWay = undefined;
      if (isReading) this.#readingMoves += this.#budget.moves - moves;
      this.done++;
    }
  }

  untried(): string[] {
    const jobs = [...this.#jobs.items(), ...this.#reading.items(), this.#underWay];
    return Object.entries(SORTS).flatMap(([sort, sentence]) => {
      const left = jobs.filter((job) => job?.sort === sort).length;
      return left > 0 ? sentence(left) : [];
    });
  }
}

/** When each sort of work is done. */
export const RANKS = {
  error: 0,
  /** The first try of a move that destroys, gives away, sets something going or cannot be walked back from. */
  rash: 1,
  step: 2,
  /** Leaving out a step, waiting, and the first try of any other move that changes something. */
  careless: 3,
  prose: 3,
  /** Commands that are not expected to change anything. */
  listening: 4,
  /** A room or a turn of the plot that the walkthrough never comes to. */
  aside: 4,
  /** Moves that have been tried elsewhere go from here on, later the more often they have been. */
  again: 6,
  /** Going back to each room as the plot moves on, and detours by chance. */
  roaming: 8,
  /** Moves that only look at something. */
  harmless: 12,
};
