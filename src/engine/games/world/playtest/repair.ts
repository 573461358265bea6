/** Winning from a position off the walkthrough, by doing whatever of the walkthrough is still to be done. */
import type { Chores } from './chores.ts';
import type { Driver } from './driver.ts';
import { type Change, changesBetween, factAbout, isPlot } from './facts.ts';
import { type StandIn, standInsFor, typedName } from './mentions.ts';
import { longestCountdown, menuOf, type Position } from './position.ts';
import type { Repertoire } from './repertoire.ts';
import type { Step, Walkthrough } from './walkthrough.ts';
import type { Wins } from './wins.ts';

export interface Repaired {
  isWon: boolean;
  /** As far as it got. */
  end: Position;
  /** The steps that could not be done. */
  failed: Step[];
}

export interface Patience {
  /** For each step of the walkthrough. */
  moves: number;
  failuresInARow: number;
  /** How far back to go for what a step needs, and what that needs. */
  depth: number;
  /** Turns to wait, or to try again. */
  turns: number;
}

export const HASTY: Patience = { moves: 8, failuresInARow: 3, depth: 2, turns: 8 };
export const PATIENT: Patience = { moves: 40, failuresInARow: Infinity, depth: 4, turns: 40 };

const SHORTEST_WALKTHROUGH = 30;
const LONGEST_WAIT = 300;

/** What every part of the playtester works with. */
export interface Kit {
  driver: Driver;
  walkthrough: Walkthrough;
  chores: Chores;
  repertoire: Repertoire;
  wins: Wins;
}

type Goal = (position: Position) => boolean;

export async function repair(kit: Kit, from: Position, patience: Patience): Promise<Repaired> {
  const { walkthrough } = kit;
  const whole = await new Repair(kit, patience).run(from, 0);
  if (whole.isWon) return whole;
  const world = await kit.driver.worldAt(from);
  for (const standIn of whole.failed[0]?.mentions.flatMap(({ thing }) => standInsFor(world, thing)) ?? []) {
    const otherwise = await new Repair(kit, patience, standIn).run(from, 0);
    if (otherwise.isWon) return otherwise;
  }
  const laden = await withWhatWasDropped(kit, from);
  const carrying = laden && (await new Repair(kit, patience).run(laden, 0));
  if (carrying?.isWon) return carrying;
  // Going back for something that was left undone may be needless, and may cost a race.
  const lacking = walkthrough.lackingAt(from);
  const isPassed = (step: Step): boolean => step.isLandmark && !lacking(step).some(isPlot);
  const last = walkthrough.steps.findLastIndex(isPassed);
  if (walkthrough.steps.slice(0, last + 1).every((step) => !lacking(step).some(isPlot))) return whole;
  const rest = await new Repair(kit, patience).run(from, last + 1);
  return rest.isWon ? rest : whole;
}

/** Setting off for an earlier step would leave these behind, and they may be what lets the player back in. */
async function withWhatWasDropped({ walkthrough, chores, driver }: Kit, from: Position): Promise<Position | undefined> {
  const last = walkthrough.steps.at(-1);
  const start = last && (await chores.become(from, last.before.player));
  if (!last || !start) return undefined;
  let position = start;
  for (const { subject, value } of start.facts) {
    const isHere = subject.field === 'holders' && value === start.room.id;
    const isWanted = isHere && factAbout(last.before.facts, subject)?.value === start.player.id;
    const dropped = isWanted && driver.story.entities.get(subject.id);
    if (dropped) position = (await chores.fetch(position, dropped)) ?? position;
  }
  return position === start ? undefined : position;
}

class Repair {
  readonly #kit: Kit;
  readonly #patience: Patience;
  readonly #standIn: StandIn | undefined;
  readonly #hasMoves: () => boolean;
  /** Steps that are being prepared for, and so cannot be part of the preparation. */
  readonly #underWay = new Set<Step>();
  /** What could not be put right since the last step that was done. */
  readonly #beyondMending = new Set<Change['subject']>();

  constructor(kit: Kit, patience: Patience, standIn?: StandIn) {
    this.#kit = kit;
    this.#standIn = standIn;
    this.#patience = patience;
    const steps = Math.max(SHORTEST_WALKTHROUGH, kit.walkthrough.steps.length);
    this.#hasMoves = kit.driver.budget.allow(steps * patience.moves);
  }

  async run(from: Position, first: number): Promise<Repaired> {
    const { walkthrough, wins } = this.#kit;
    const { steps } = walkthrough;
    let position = from;
    let failed: Step[] = [];
    // A step that failed may work once later ones are done, so the list is gone through while that gains anything.
    for (let pass = 0, isGaining = true; isGaining && pass < 3; pass++) {
      let lacking = walkthrough.lackingAt(position);
      let failuresInARow = 0;
      isGaining = false;
      const failedBefore = failed;
      failed = [];
      for (const step of steps.slice(first)) {
        if (wins.knows(position) || position.ending || failuresInARow >= this.#patience.failuresInARow) break;
        if (!this.#hasMoves())
          return { isWon: false, end: position, failed: failed.length > 0 ? failed : failedBefore };
        if (this.#standIn && step.mentions.some(({ thing }) => thing === this.#standIn?.original)) {
          position = await this.#withStandIn(position, step, this.#standIn);
          lacking = walkthrough.lackingAt(position);
          continue;
        }
        const isLast = step === steps.at(-1);
        const wanted = lacking(step);
        if (!isLast && !wanted.some(isPlot)) {
          // A choice that only leads on to another menu is like an exit, but there is no map to find it by.
          if (!step.before.choices || menuOf(position) !== menuOf(step.before)) continue;
          position = (await this.#kit.chores.play(position, step.command)) ?? position;
          lacking = walkthrough.lackingAt(position);
          continue;
        }
        const next = await this.#advance(await this.#gather(position, step), step, isLast ? [] : wanted.filter(isPlot));
        if (next) {
          position = next;
          lacking = walkthrough.lackingAt(position);
          isGaining ||= failed.length > 0 || pass === 0;
          failuresInARow = 0;
          this.#beyondMending.clear();
        } else {
          failed.push(step);
          failuresInARow++;
        }
      }
      if (wins.knows(position)) {
        wins.add(position);
        return { isWon: true, end: position, failed };
      }
    }
    return { isWon: false, end: position, failed };
  }

  /** The step's effects are on another thing, so there is no telling whether it has been done, or has worked. */
  async #withStandIn(from: Position, step: Step, standIn: StandIn): Promise<Position> {
    const { chores } = this.#kit;
    const held = (await chores.fetch(from, standIn.other)) ?? from;
    const there = await chores.approach(held, step.before.room);
    return (await chores.redo(there, step, standIn)) ?? there;
  }

  /** No step gets what the player starts with, so none would get it back. */
  async #gather(from: Position, step: Step): Promise<Position> {
    const { walkthrough, chores, driver } = this.#kit;
    let position = from;
    for (const { subject, value } of from.facts) {
      if (subject.field !== 'holders' || driver.story.entities.get(subject.id)?.home !== driver.story.player) continue;
      const isAhead = walkthrough.leadsTo({ subject, to: subject.values.get(value) }, step);
      if (!isAhead && !factAbout(step.before.facts, subject))
        position = (await chores.bringAbout(position, { subject, to: undefined })) ?? position;
    }
    return position;
  }

  async #advance(from: Position, step: Step, wanted: readonly Change[]): Promise<Position | undefined> {
    const { chores, wins } = this.#kit;
    const holds = (position: Position, { subject, to }: Change): boolean => factAbout(position.facts, subject) === to;
    const isAll: Goal = (position) =>
      wins.knows(position) || (wanted.length > 0 && wanted.every((change) => holds(position, change)));
    if (isAll(from)) return from;
    // What the step brought about may only have been put down or shut since.
    const isUndone =
      wanted.length < step.effects.filter(isPlot).length ||
      wanted.every(({ subject }) => factAbout(from.facts, subject) !== factAbout(step.before.facts, subject));
    if (isUndone) {
      let position: Position | undefined = from;
      for (const change of wanted) position = position && (await chores.bringAbout(position, change));
      if (position && isAll(position)) return position;
    }
    const done = await this.#attempt(from, step, isAll, 0);
    if (done) return done;
    // Some of its effects may be out of reach for good, and not matter.
    return this.#perform(from, step, (position) => wanted.some((change) => change.to && holds(position, change)));
  }

  /** Each way of doing a step starts afresh from the same position, the cheapest first. */
  async #attempt(from: Position, step: Step, isGoal: Goal, depth: number): Promise<Position | undefined> {
    const plainly = await this.#perform(from, step, isGoal);
    if (plainly || depth >= this.#patience.depth || !this.#hasMoves()) return plainly;
    this.#underWay.add(step);
    const prepared = await this.#prepare(from, step, isGoal, depth);
    this.#underWay.delete(step);
    if (isGoal(prepared)) return prepared;
    if (depth > 0) return undefined;
    const light = await this.#unburdened(from, step);
    const lightly = light === from ? undefined : await this.#attempt(light, step, isGoal, 1);
    if (lightly) return lightly;
    for (const start of new Set([from, prepared])) {
      const near = await this.#kit.chores.approach(start, step.before.room);
      const done =
        (await this.#persist(near, step, isGoal)) ??
        (await this.#bide(near, step, isGoal)) ??
        (await this.#improvise(near, step, isGoal));
      if (done) return done;
    }
    return undefined;
  }

  /** Goes to the step's room, as its character if that can be done, and types it. A choice is made in the menu that is open, or else in its own. */
  async #perform(from: Position, step: Step, isGoal: Goal): Promise<Position | undefined> {
    const { chores, walkthrough } = this.#kit;
    const inMenu = async (menu: Position): Promise<Position | undefined> => {
      const chosen = menu.choices?.includes(step.command) ? await chores.play(menu, step.command) : undefined;
      return chosen && isGoal(chosen) ? chosen : chores.choose(menu, isGoal);
    };
    const chosen = from.choices && (await inMenu(from));
    if (chosen) return chosen;
    const opener = walkthrough.steps.slice(0, step.index + 1).findLast(({ before }) => !before.choices);
    if (!opener) return undefined;
    const asThen = (await chores.become(from, opener.before.player)) ?? from;
    const there = await chores.approach(asThen, opener.before.room);
    if (isGoal(there)) return there;
    if (there.room !== opener.before.room || there.choices) return undefined;
    const next = await chores.redo(there, opener);
    if (!next || isGoal(next)) return next;
    return next.choices && inMenu(next);
  }

  /** Makes the world more like the one in which the walkthrough took the step, trying the step as it goes. */
  async #prepare(from: Position, step: Step, isGoal: Goal, depth: number): Promise<Position> {
    const { walkthrough, chores } = this.#kit;
    const unlike = changesBetween(from.facts, step.before.facts)
      .filter(({ subject }) => subject.weight !== 'passing')
      .map((change) => ({ change, maker: walkthrough.lastToChange(change.subject, step) }))
      .filter(({ change, maker }) => maker !== undefined || isPlot(change))
      .sort((one, other) => (one.maker?.index ?? -1) - (other.maker?.index ?? -1));
    let position = from;
    // What has only been noticed is seldom what is missing, so it is left until the rest has not helped.
    for (const isNoticeToo of this.#patience === HASTY ? [false] : [false, true]) {
      for (const { change, maker } of unlike) {
        const { subject, to } = change;
        const now = factAbout(position.facts, subject);
        if (now === to || !(isPlot(change) || isNoticeToo) || this.#beyondMending.has(subject)) continue;
        if (!maker && walkthrough.leadsTo({ subject, to: now }, step)) continue;
        if (!this.#hasMoves()) return position;
        const isMended: Goal = ({ facts }) => factAbout(facts, subject) === to;
        const isOwn = maker?.effects.some((effect) => effect.subject === subject) && !this.#underWay.has(maker);
        const mended: Position | undefined =
          (await chores.bringAbout(position, change)) ??
          (maker && isOwn ? await this.#attempt(position, maker, isMended, depth + 1) : undefined);
        if (!mended) {
          this.#beyondMending.add(subject);
          continue;
        }
        position = mended;
        const done = await this.#perform(position, step, isGoal);
        if (done) return done;
      }
    }
    return position;
  }

  /** Without what the walkthrough did not yet carry at the step, which may be what bars the way. */
  async #unburdened(from: Position, step: Step): Promise<Position> {
    const { driver, chores } = this.#kit;
    const then = await driver.worldAt(step.before);
    const carried = new Set(then.contentsOf(then.player));
    const world = await driver.worldAt(from);
    const names = world
      .contentsOf(world.player)
      .flatMap((thing) => (carried.has(thing) ? [] : typedName(world, thing)));
    let position = from;
    for (const name of names) position = (await chores.play(position, `drop ${name}`)) ?? position;
    return position;
  }

  /** For a dial that must go round again, or a step that works by chance. */
  async #persist(from: Position, step: Step, isGoal: Goal): Promise<Position | undefined> {
    let position: Position | undefined = from.room === step.before.room ? from : undefined;
    for (let turn = 0; position && turn < this.#patience.turns; turn++) {
      position = await this.#kit.chores.redo(position, step);
      if (position && isGoal(position)) return position;
    }
    return undefined;
  }

  async #bide(from: Position, step: Step, isGoal: Goal): Promise<Position | undefined> {
    const turns = Math.min(LONGEST_WAIT, Math.max(this.#patience.turns, longestCountdown(from)));
    let position: Position | undefined = from;
    for (let turn = 0; turn < turns && this.#hasMoves(); turn++) {
      const last: Position = position;
      position = await this.#kit.chores.play(last, 'wait');
      if (!position || isGoal(position)) return position;
      const isStill = !changesBetween(last.facts, position.facts).some(isPlot) && last.room === position.room;
      if (isStill && turn >= this.#patience.turns) continue;
      const done = await this.#perform(position, step, isGoal);
      if (done) return done;
    }
    return undefined;
  }

  /** One command that has been of use before, and then the step. */
  async #improvise(from: Position, step: Step, isGoal: Goal): Promise<Position | undefined> {
    const { chores, repertoire } = this.#kit;
    for (const command of await repertoire.commandsAt(from)) {
      if (!this.#hasMoves()) break;
      const next = await chores.play(from, command);
      if (!next || !changesBetween(from.facts, next.facts).some(isPlot)) continue;
      const done = isGoal(next) ? next : await this.#perform(next, step, isGoal);
      if (done) return done;
    }
    return undefined;
  }
}
