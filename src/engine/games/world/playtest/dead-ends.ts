/** Deciding whether a run of play has come to a dead end, where it did, and whether that is news. */
import type { Finding } from '../../../playtest/protocol.ts';
import { Problem } from '../../../problem.ts';
import { count } from '../../../text.ts';
import { sceneIn } from '../model/scene.ts';
import { type Cause, causeOf, timeId } from './cause.ts';
import { changesBetween, isPlot } from './facts.ts';
import type { Places } from './places.ts';
import { commandsTo, longestCountdown, type Position, trailTo } from './position.ts';
import { HASTY, type Kit, repair } from './repair.ts';
import { type Searched, search } from './search.ts';
import { shorten } from './shorten.ts';
import type { Step } from './walkthrough.ts';

/** In moves, for each step of the walkthrough. */
const EFFORT = { glance: 10, shortening: 60, scrutiny: 100 };
const SHORTEST_WALKTHROUGH = 40;
const LONGEST_WALKTHROUGH = 80;
/** A story that ends by itself this soon has not left the player stuck. */
const SOON = 10;
const LONGEST_WAIT = 300;
/** Turns that a player with a deadline might have had in hand, and spent by straying. */
const SLACK = 4;

interface Suspect {
  position: Position;
  cause: Cause;
}

export class DeadEnds {
  /** A position that looks like a dead end, while it is being searched. */
  suspect: Position | undefined;
  readonly #kit: Kit;
  readonly #places: Places;
  readonly #report: (finding: Finding) => void;
  /** The causes that have been reported, and the commands that were to blame. */
  readonly #causes = new Set<string>();
  readonly #culprits = new Set<string>();
  /** By key, the positions that hasty repair did not win from, with the steps that it failed at. */
  readonly #unrepaired = new Map<number, Step[]>();

  constructor(kit: Kit, places: Places, report: (finding: Finding) => void) {
    this.#kit = kit;
    this.#places = places;
    this.#report = report;
  }

  /** Whether the move to this position does what has already been reported. */
  async isOldNews(position: Position): Promise<boolean> {
    return this.#causes.size > 0 && this.#causes.has((await this.#causeOf(position)).id);
  }

  /** Examines all the play that led to a position. A win from its end clears the whole of it. */
  async examine(end: Position): Promise<void> {
    const { wins } = this.#kit;
    if (wins.knows(end)) return wins.add(end);
    let trail = trailTo(end);
    trail = trail.slice(trail.findLastIndex((position) => wins.knows(position)) + 1);
    trail = await this.#beforeExcuses(trail);
    for (let first = await this.#firstLost(trail); first; first = await this.#firstLost(trail)) {
      if (!(await this.#isCleared(first))) return;
      trail = trail.slice(trail.indexOf(first) + 1);
    }
  }

  /** Without what the author intends, or what is an ending or all but one. */
  async #beforeExcuses(trail: Position[]): Promise<Position[]> {
    for (const [index, position] of trail.entries())
      if (position.ending || (await this.#isIntended(position))) return trail.slice(0, index);
    return trail;
  }

  async #isIntended(position: Position): Promise<boolean> {
    const { driver } = this.#kit;
    if (driver.story.deadEnds.length === 0) return false;
    const scene = sceneIn(await driver.worldAt(position));
    return driver.story.deadEnds.some((holds) => {
      try {
        return holds(scene);
      } catch (error) {
        if (error instanceof Problem) return false;
        throw error;
      }
    });
  }

  async #isRepairable(position: Position): Promise<boolean> {
    if (this.#kit.wins.knows(position)) return true;
    if (this.#unrepaired.has(position.key)) return false;
    const { isWon, failed } = await repair(this.#kit, position, HASTY);
    if (!isWon) this.#unrepaired.set(position.key, failed);
    return isWon;
  }

  /** By halves, but trying first a move that has been to blame before, and then the first move. */
  async #firstLost(trail: readonly Position[]): Promise<Position | undefined> {
    const last = trail.at(-1);
    if (!last || (await this.#isRepairable(last))) return undefined;
    const known = trail.findIndex(({ command }) => this.#culprits.has(command));
    const guesses = known < 0 ? [0] : [known, known - 1];
    let [won, lost] = [-1, trail.length - 1];
    while (lost - won > 1) {
      const middle = guesses.find((guess) => guess > won && guess < lost) ?? (won + lost) >> 1;
      if (await this.#isRepairable(trail[middle] ?? last)) won = middle;
      else lost = middle;
    }
    return trail[lost];
  }

  /** True if what follows the position is still to be examined. Otherwise it is excused, old news, or reported. */
  async #isCleared(position: Position): Promise<boolean> {
    if (await this.isOldNews(position)) return false;
    // The player may yet escape that ending, into a position that goes on for ever.
    if (await this.#endsWithin(position, SOON)) return true;
    const found = await this.#blame(position);
    if (!found || this.#causes.has(found.cause.id)) return false;
    this.suspect = found.position;
    const isStuck = await this.#accuse(found);
    this.suspect = undefined;
    return !isStuck && (this.#kit.wins.knows(position) || (await this.#search(position, 'glance')).isWon);
  }

  async #accuse(found: Suspect): Promise<boolean> {
    if ((await this.#search(found.position, 'glance')).isWon) return false;
    // The shortest form is the one that is searched, since it is the one that is reported.
    for (const suspect of new Set([await this.#shortened(found), found])) {
      const searched = await this.#search(suspect.position, 'scrutiny');
      if (searched.isWon) continue;
      this.#causes.add(found.cause.id);
      this.#culprits.add(found.position.command);
      this.#report(this.#findingOf(suspect, searched));
      return true;
    }
    return false;
  }

  /** A move that only used up time is not to blame: the timer is. A deadline that ends the story is no dead end. */
  async #blame(position: Position): Promise<Suspect | undefined> {
    const { driver, walkthrough } = this.#kit;
    const cause = await this.#causeOf(position);
    let idle: Position | undefined = position.parent;
    for (let turn = 0; idle && turn < SLACK; turn++) idle = await driver.wait(idle);
    if (!position.parent || !idle || (!idle.ending && (await this.#isRepairable(idle)))) return { position, cause };
    if (await this.#endsWithin(position, LONGEST_WAIT)) return undefined;

    // Waits until the loss can be seen.
    let waited: Position | undefined = position.parent;
    for (let turn = Math.min(LONGEST_WAIT, Math.max(SLACK, longestCountdown(waited))); turn > 0; turn--) {
      const before: Position = waited;
      waited = await driver.wait(before);
      if (!waited || waited.ending) return { position, cause };
      if (await this.#isIntended(waited)) return undefined;
      const changes = changesBetween(before.facts, waited.facts);
      const isEvent = changes.some((change) => isPlot(change) && !walkthrough.restless.has(change.subject));
      if (isEvent && !(await this.#isRepairable(waited)))
        return { position: waited, cause: await this.#causeOf(waited) };
    }
    return { position, cause: { id: timeId(), sort: 'time', path: undefined, result: undefined } };
  }

  async #endsWithin(from: Position, turns: number): Promise<boolean> {
    const { driver } = this.#kit;
    const hasMoves = driver.budget.allow(2 * LONGEST_WAIT);
    const ends = async (position: Position | undefined, left: number): Promise<boolean> => {
      if (!position || position.ending || left === 0) return position?.ending !== undefined;
      if (!hasMoves()) return false;
      if (!position.choices) return ends(await driver.wait(position), left - 1);
      for (const choice of position.choices)
        if (!(await ends(await driver.play(position, choice), Math.min(left, SOON) - 1))) return false;
      return true;
    };
    return ends(from, turns);
  }

  async #shortened(found: Suspect): Promise<Suspect> {
    const { driver } = this.#kit;
    const { parent, command } = found.position;
    const shorter =
      parent &&
      (await shorten(driver, parent, this.#effort('shortening'), async (before) => {
        const position = await driver.play(before, command);
        if (!position || position.ending) return undefined;
        const cause = found.cause.id === timeId() ? found.cause : await this.#causeOf(position);
        if (cause.id !== found.cause.id || (await this.#isIntended(position))) return undefined;
        if (await this.#isRepairable(position)) return undefined;
        // When time is to blame, it may be too late some turns before anything shows it.
        const isToBlame =
          cause.sort === 'time' || (await this.#isRepairable(before)) || (await this.#endsWithin(before, SOON));
        return isToBlame && !(await this.#endsWithin(position, SOON)) ? { position, cause } : undefined;
      }));
    return shorter ?? found;
  }

  #findingOf({ position, cause }: Suspect, { moves, positions, isExhausted, metEnding }: Searched): Finding {
    const failed = this.#unrepaired.get(position.key) ?? [];
    const isTaking = ({ effects }: Step): boolean =>
      effects.filter(isPlot).every(({ subject }) => subject.field === 'holders');
    const blocked = failed.find((step) => !isTaking(step)) ?? failed[0];
    const move = `“${position.command}” (command ${position.depth})`;
    const result = cause.result
      ? `${cause.sort === 'time' ? ', when the passing of time' : ', which'} ${cause.result}`
      : '';
    const message = [
      `A win was not found after ${move}${result || (cause.sort === 'time' ? ', when too much time has passed' : '')}.`,
      blocked && `The walkthrough’s “${blocked.command}” could no longer be done.`,
      `Tried ${count(moves, 'move')} in ${count(positions, 'position')}${isExhausted ? ', which is all that the offered commands led to' : ''}.`,
      metEnding && 'The story can still be ended without winning.',
    ];
    const commands = commandsTo(position);
    return { type: 'stuck', message: message.filter(Boolean).join(' '), commands, ...this.#places.keyAt(cause.path) };
  }

  #causeOf(position: Position): Promise<Cause> {
    return causeOf(this.#kit.driver, this.#places, position);
  }

  #search(position: Position, effort: keyof typeof EFFORT): Promise<Searched> {
    return search(this.#kit, position, this.#effort(effort));
  }

  #effort(effort: keyof typeof EFFORT): number {
    const steps = Math.max(SHORTEST_WALKTHROUGH, this.#kit.walkthrough.steps.length);
    return EFFORT[effort] * Math.min(steps, LONGEST_WALKTHROUGH);
  }
}
