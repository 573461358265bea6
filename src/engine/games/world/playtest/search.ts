/** Looking for a win where repair has found none: best first by novelty, repairing again from whatever is new. */
import type { Entity } from '../model/entity.ts';
import { type Fact, isPlot, type Subject } from './facts.ts';
import { longestCountdown, type Position } from './position.ts';
import { Queue } from './queue.ts';
import { HASTY, type Kit, PATIENT, repair } from './repair.ts';
import { isShedding, type Trial } from './repertoire.ts';

export interface Searched {
  isWon: boolean;
  moves: number;
  positions: number;
  /** It ran out of positions to try, and not out of moves. */
  isExhausted: boolean;
  /** It came to an ending that is neither won nor lost. */
  metEnding: boolean;
}

/** A counter would otherwise be new for ever. */
const MOST_VALUES = 12;
const LONGEST_WAIT = 300;
const LONGEST_SEARCH = 2;

/** What is new about a position: a fact, a fact in its room, a fact in its room with so much gained, or nothing. */
const NEW = { fact: 0, inRoom: 1, atGain: 2, nothing: 3 };
/** More than any gain, so that novelty comes first. */
const RANK = 1000;

/** Gives up after so many `moves` without bringing about anything new, and after twice that in any case. */
export async function search(kit: Kit, from: Position, moves: number): Promise<Searched> {
  return new Search(kit).run(from, moves);
}

class Search {
  readonly #kit: Kit;
  readonly #queue = new Queue<Position>();
  readonly #visited = new Set<number>();
  readonly #values = new Map<Subject, Set<Fact | undefined>>();
  readonly #inRoom = new Map<Entity, Map<number | undefined, Set<Fact | Subject>>>();
  readonly #waitedIn = new Set<Entity>();
  readonly #dropped = new Set<string>();
  #start: readonly Fact[] = [];
  #isWon = false;
  #metEnding = false;
  /** Moves spent on repairs and on listing offers. Each gets a share, so that neither crowds out the rest. */
  #repairing = 0;
  #listing = 0;

  constructor(kit: Kit) {
    this.#kit = kit;
  }

  async run(from: Position, moves: number): Promise<Searched> {
    const { budget } = this.#kit.driver;
    const began = budget.moves;
    let lastNews = began;
    const hasMoves = (): boolean => budget.moves < Math.min(lastNews + moves, began + moves * LONGEST_SEARCH);
    const toRepair: Position[] = [];
    const toList = new Queue<Position>();
    this.#start = from.facts.filter(isPlot);
    const meet = (position: Position | undefined, least: number = NEW.fact): void => {
      const novelty = position && this.#meet(position, least);
      if (!position || novelty === undefined) return;
      if (novelty === NEW.fact) {
        toRepair.push(position);
        lastNews = budget.moves;
      }
      toList.add(novelty, position);
    };
    const mend = async (position: Position, patience: typeof HASTY): Promise<void> => {
      const { isWon, end } = await repair(this.#kit, position, patience);
      this.#isWon ||= isWon;
      meet(end, NEW.inRoom);
    };

    meet(from);
    toRepair.length = 0;
    await mend(from, PATIENT);
    while (!this.#isWon && hasMoves()) {
      const before = budget.moves;
      const third = (before - began) / 3;
      const isIdle = this.#queue.size === 0;
      const repairable = (isIdle || this.#repairing < third) && toRepair.shift();
      if (repairable) {
        await mend(repairable, HASTY);
        this.#repairing += budget.moves - before;
        continue;
      }
      const listable = (isIdle || this.#listing < third) && toList.take();
      if (listable) {
        const { repertoire } = this.#kit;
        for (const trial of await repertoire.tryAll(listable, await repertoire.offersAt(listable)))
          meet(trial.position, this.#isDull(trial) ? NEW.nothing : NEW.fact);
        this.#listing += budget.moves - before;
        continue;
      }
      const position = this.#queue.take();
      if (!position) break;
      for await (const next of this.#successors(position)) meet(next);
    }
    const spent = budget.moves - began;
    const isExhausted = hasMoves();
    return { isWon: this.#isWon, moves: spent, positions: this.#visited.size, isExhausted, metEnding: this.#metEnding };
  }

  /** Putting a thing down is worth following up once, in case carrying it is the trouble. */
  #isDull(trial: Trial): boolean {
    const { action, command } = trial.offer;
    if (!isShedding(trial)) return false;
    if (action !== 'drop' || this.#dropped.has(command)) return true;
    this.#dropped.add(command);
    return false;
  }

  async *#successors(from: Position): AsyncGenerator<Position | undefined> {
    const { driver, repertoire } = this.#kit;
    for (const command of await repertoire.commandsAt(from)) yield* repertoire.tryLuck(from, command);
    let idle = await driver.wait(from);
    yield idle;
    // Once in each room is enough to sit out the timers.
    if (this.#waitedIn.has(from.room)) return;
    this.#waitedIn.add(from.room);
    for (let turn = Math.min(LONGEST_WAIT, longestCountdown(from)); idle && turn > 1; turn--)
      idle = await driver.wait(idle);
    yield idle;
  }

  /** Queues a position, and gives its novelty, unless it has been met before or is an ending. */
  #meet(position: Position, least: number): number | undefined {
    const { wins } = this.#kit;
    if (wins.knows(position)) {
      wins.add(position);
      this.#isWon = true;
    }
    if (position.ending === 'end') this.#metEnding = true;
    if (position.ending || this.#visited.has(position.key)) return undefined;
    this.#visited.add(position.key);
    const gain = this.#gainAt(position);
    const novelty = least === NEW.nothing ? least : Math.max(least, this.#noveltyOf(position, gain));
    this.#queue.add(novelty * RANK - gain, position);
    return novelty;
  }

  /** The things carried, and the rules used up. */
  #gainAt({ facts }: Position): number {
    const { id } = this.#kit.driver.story.player;
    const gains = facts.filter(
      ({ subject, value }) => subject.field === 'used' || (subject.field === 'holders' && value === id),
    );
    return Math.min(gains.length, RANK - 1);
  }

  #noveltyOf({ facts, room }: Position, gain: number): number {
    const tables = this.#inRoom.get(room) ?? new Map<number | undefined, Set<Fact | Subject>>();
    let novelty = tables.size === 0 ? NEW.inRoom : tables.has(gain) ? NEW.nothing : NEW.atGain;
    const inRoom = tables.get(undefined) ?? new Set<Fact | Subject>();
    const atGain = tables.get(gain) ?? new Set<Fact | Subject>();
    this.#inRoom.set(room, tables.set(undefined, inRoom).set(gain, atGain));
    const note = (subject: Subject, fact: Fact | undefined): void => {
      const values = this.#values.get(subject) ?? new Set();
      if (!values.has(fact)) {
        if (values.size >= MOST_VALUES && subject.field !== 'menu') return;
        this.#values.set(subject, values.add(fact));
        novelty = this.#kit.walkthrough.restless.has(subject) ? Math.min(novelty, NEW.inRoom) : NEW.fact;
      }
      if (!inRoom.has(fact ?? subject)) novelty = Math.min(novelty, NEW.inRoom);
      if (!atGain.has(fact ?? subject)) novelty = Math.min(novelty, NEW.atGain);
      inRoom.add(fact ?? subject);
      atGain.add(fact ?? subject);
    };
    const plot = facts.filter((fact) => isPlot(fact) || fact.subject.field === 'menu');
    const subjects = new Set(plot.map(({ subject }) => subject));
    for (const fact of plot) note(fact.subject, fact);
    for (const { subject } of this.#start) if (!subjects.has(subject)) note(subject, undefined);
    return novelty;
  }
}
