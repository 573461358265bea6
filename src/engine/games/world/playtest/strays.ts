/** The ways of leaving the walkthrough, and the order in which to try them. */
import type { Entity } from '../model/entity.ts';
import { visibleThings } from '../model/scope.ts';
import { type Agenda, RANKS } from './agenda.ts';
import type { Chance } from './chance.ts';
import type { DeadEnds } from './dead-ends.ts';
import type { Offer } from './driver.ts';
import { type Change, changesBetween, type Fact, isPlot, nameOf } from './facts.ts';
import { typedName } from './mentions.ts';
import { longestCountdown, menuOf, type Position } from './position.ts';
import type { Kit } from './repair.ts';
import { isShedding, type Trial } from './repertoire.ts';
import type { Step } from './walkthrough.ts';

const WAITS = { least: 12, long: 100, most: 300 };
const DETOURS_A_STEP = 6;
const LONGEST_DETOUR = 12;
const LOOKING = ['look', 'inventory', 'examine', 'read', 'hint'];
const MOST_CLUES = 6;
/** A counter would otherwise lead to new asides for ever. */
const MOST_VALUES = 12;

export class Strays {
  readonly #kit: Kit;
  readonly #agenda: Agenda;
  readonly #deadEnds: DeadEnds;
  readonly #chance: Chance;
  /** How often each move has been put on the agenda, and the earliest step at which it was. */
  readonly #times = new Map<string, number>();
  readonly #earliest = new Map<string, number>();
  /** The rooms and facts of every position that has been, or will be, surveyed. */
  readonly #met = new Set<Entity | Fact>();
  readonly #surveyed = new Set<number>();
  readonly #heard = new Set<string>();

  constructor(kit: Kit, agenda: Agenda, deadEnds: DeadEnds, chance: Chance) {
    this.#kit = kit;
    this.#agenda = agenda;
    this.#deadEnds = deadEnds;
    this.#chance = chance;
  }

  plan(): void {
    const agenda = this.#agenda;
    const { steps } = this.#kit.walkthrough;
    for (const { before, command } of steps) {
      this.#isNew(before);
      if (!before.choices) this.#kit.repertoire.learn({ command, action: '', things: [] }, before);
    }
    for (const step of spreadOut(steps)) {
      const { before, index } = step;
      agenda.add(RANKS.step, 'step', async () =>
        this.#survey(before, index, (await this.#isOneWay(step)) ? 'brink' : 'step'),
      );
      if (step.effects.some(isPlot)) agenda.add(RANKS.careless, 'stray', () => this.#carryOn(before, index + 1));
      const timers = before.facts.flatMap(({ subject }) => (subject.field === 'countdown' ? subject.id : []));
      const isFirst = this.#countOf(`wait ${before.room.id} ${timers}`) === 0;
      agenda.add(isFirst ? RANKS.careless : RANKS.again, 'stray', () => this.#linger(before, index, WAITS.least));
      if (isFirst) agenda.add(RANKS.again, 'stray', () => this.#linger(before, index, WAITS.long));
    }
    const landmarks = spreadOut(steps.filter(({ isLandmark, after }) => isLandmark && !after.ending));
    for (const [order, step] of landmarks.entries())
      agenda.add(this.#roamingRank(order, landmarks.length), 'aside', () => this.#tour(step));
    const detours = steps.length * DETOURS_A_STEP;
    for (let order = 0; order < detours; order++)
      agenda.add(this.#roamingRank(order, detours), 'detour', () => this.#detour());
  }

  /** Roaming has no end, so it is dealt out among the other work. */
  #roamingRank(order: number, total: number): number {
    return RANKS.roaming + Math.floor(Math.log2(1 + (15 * order) / total)) - 2;
  }

  #countOf(move: string): number {
    const times = this.#times.get(move) ?? 0;
    this.#times.set(move, times + 1);
    return times;
  }

  #isNew(position: Position): boolean {
    const { room, facts } = position;
    const menu = menuOf(position);
    const { size } = this.#met;
    this.#met.add(room);
    if (menu) this.#met.add(menu);
    for (const fact of facts) if (isPlot(fact) && fact.subject.values.size <= MOST_VALUES) this.#met.add(fact);
    return this.#met.size > size;
  }

  async #isOneWay({ before, after }: Step): Promise<boolean> {
    if (before.room === after.room || after.ending) return false;
    return (await this.#kit.chores.approach(after, before.room)).room !== before.room;
  }

  /**
   * Tries every command at a position, and puts what each leads to on the agenda. `next` is the step to carry on from.
   * On the `brink` of a one-way move anything may be fatal. From an `aside`, only moves that are new are followed up.
   */
  async #survey(from: Position, next: number, where: 'step' | 'brink' | 'aside'): Promise<void> {
    const { driver, repertoire } = this.#kit;
    if (from.ending || (where === 'aside' && this.#surveyed.has(from.key))) return;
    this.#surveyed.add(from.key);
    const { offers, idle } = await driver.offersAt(from);
    const tryOut = async (these: readonly Offer[]): Promise<void> => {
      for (const trial of await repertoire.tryAll(from, these)) await this.#consider(trial, from, next, where);
    };
    const isLooking = ({ action }: Offer): boolean => LOOKING.includes(action);
    await tryOut(offers.filter((offer) => !isLooking(offer)));

    // The rest seldom changes anything, and is tried for what it prints and for rules that fail.
    const unoffered = [...idle, ...(await this.#probes(from))].map((command) => ({ command, action: '', things: [] }));
    const rest = [...offers.filter(isLooking), ...unoffered];
    const isUnheard = ({ command }: Offer): boolean => !this.#heard.has(`${from.room.id} ${command}`);
    const [unheard, heard] = [rest.filter(isUnheard), rest.filter((offer) => !isUnheard(offer))];
    for (const { command } of unheard) this.#heard.add(`${from.room.id} ${command}`);
    const sort = where === 'aside' ? 'aside' : 'step';
    this.#agenda.addReading(RANKS.listening, sort, async () => {
      await tryOut(unheard);
      let hinted: Position | undefined = offers.some(({ action }) => action === 'hint') ? from : undefined;
      for (let clue = 0; hinted && clue < MOST_CLUES; clue++) hinted = await driver.play(hinted, 'hint');
      if (heard.length > 0)
        this.#agenda.add(where === 'aside' ? RANKS.harmless : RANKS.again + 1, sort, () => tryOut(heard));
    });
  }

  /** What players try that is never offered: themselves, a topic that nobody has, an order that nobody expects. */
  async #probes(from: Position): Promise<string[]> {
    if (from.choices) return [];
    const world = await this.#kit.driver.worldAt(from);
    const people = visibleThings(world).filter((thing) => thing !== world.player && world.is(thing, 'person'));
    const names = people.map((person) => typedName(world, person));
    const exits = [...from.room.exits.keys()];
    return ['examine me', ...exits, ...names.flatMap((name) => [`ask ${name} about philately`, `${name}, jump`])];
  }

  async #consider(trial: Trial, from: Position, next: number, where: 'step' | 'brink' | 'aside'): Promise<void> {
    const { offer, position, deed } = trial;
    const plot = deed.changes.filter(isPlot);
    const hasMoved = position.room !== from.room || menuOf(position) !== menuOf(from);
    if (position.ending || this.#kit.wins.knows(position)) return;
    const { command } = offer;
    const parent = position.parent ?? from;
    const isShed = isShedding(trial);
    // Positions are played again when their turn comes, since there are too many to keep.
    const later = (rank: number, sort: 'stray' | 'aside', work: (position: Position) => Promise<void>): void =>
      this.#agenda.add(rank, sort, async () => {
        const again = await this.#kit.driver.play(parent, command);
        if (again && !(await this.#deadEnds.isOldNews(again))) await work(again);
      });
    if (plot.length === 0 && !hasMoved) {
      const isNoticed = deed.changes.some(({ subject }) => subject.trait !== 'seen');
      const times = isNoticed ? this.#countOf(command) : Infinity;
      if (times === 0 || (isNoticed && where !== 'aside'))
        later(times === 0 ? RANKS.again + 1 : RANKS.harmless, 'stray', (again) => this.#carryOn(again, next));
      return;
    }

    const effects = plot.map(({ subject, to }) =>
      subject.field === 'variables' && subject.values.size <= MOST_VALUES ? to?.hash : nameOf(subject),
    );
    const move = `${command} ${effects} ${hasMoved && from.room.id} ${menuOf(from)?.hash}`;
    // The earlier a thing is lost, the more there is still to need it.
    const isEarliest = next < (this.#earliest.get(move) ?? Infinity);
    if (isEarliest) this.#earliest.set(move, next);
    const repeats = this.#countOf(move);
    const times = isEarliest && !(hasMoved || offer.action === 'drop') ? 0 : repeats;
    const isFirstHere = this.#countOf(`${command} in ${from.room.id}`) === 0;
    const isLoss = plot.some(
      ({ subject, to }) => subject.field === 'holders' && to && to.value !== this.#kit.driver.story.player.id,
    );
    const isRash = !isShed && (deed.rules.length > 0 || hasMoved || isLoss);
    if (where === 'aside' && times > 0 && !isFirstHere && !isRash) return;
    const staleness =
      Math.floor(Math.log2(times + 1)) - 1 + (isFirstHere || isRash ? 0 : 2) + (where === 'aside' ? 2 : 0);
    const early = isRash && times === 0 ? RANKS.rash : RANKS.careless;
    const rank = times === 0 || where === 'brink' ? early : RANKS.again + staleness;
    later(rank, 'stray', (again) => this.#carryOn(again, next));

    const linger = (again: Position): Promise<void> => this.#linger(again, next, WAITS.least);
    if (plot.some(startsTimer)) later(rank, 'stray', linger);
    else if (isFirstHere && longestCountdown(position) > 0) later(rank + 4, 'stray', linger);
    if (offer.action === 'put-in' && isShed)
      later(rank, 'stray', (again) => this.#shutIn(again, offer.things[1], next));
    if (!isShed && this.#isNew(position)) {
      const isPlain = deed.rules.length === 0 && !hasMoved && !position.choices;
      later(isPlain ? RANKS.again : position.choices ? RANKS.careless : RANKS.aside, 'aside', (again) =>
        this.#survey(again, next, 'aside'),
      );
    }
  }

  /** Goes on with the walkthrough as a player would who has noticed nothing, and examines where that leads. */
  async #carryOn(from: Position, next: number): Promise<void> {
    await this.#deadEnds.examine(await this.#follow(from, next, Infinity));
  }

  async #follow(from: Position, first: number, end: number): Promise<Position> {
    const { walkthrough, chores, wins } = this.#kit;
    let position = from;
    for (const step of walkthrough.steps.slice(first, end)) {
      const { before, command } = step;
      if (position.ending || (end === Infinity && wins.knows(position))) break;
      if (before.choices && !position.choices?.includes(command)) continue;
      if (!before.choices) {
        const there = await chores.approach((await chores.become(position, before.player)) ?? position, before.room);
        if (there.room !== before.room || there.choices) return there;
        position = there;
      }
      position = (await chores.redo(position, step)) ?? position;
    }
    return position;
  }

  /** Waits until every timer has gone off, or the story is about to end. */
  async #linger(from: Position, next: number, least: number): Promise<void> {
    let position = from;
    let turns = Math.max(least, longestCountdown(from));
    for (let turn = 1; turn <= Math.min(turns, WAITS.most); turn++) {
      const waited = await this.#kit.driver.wait(position);
      if (!waited || waited.ending) break;
      // One timer may start another.
      if (changesBetween(position.facts, waited.facts).some(startsTimer))
        turns = Math.max(turns, turn + longestCountdown(waited));
      position = waited;
    }
    await this.#carryOn(position, next);
  }

  async #shutIn(from: Position, boxId: string | undefined, next: number): Promise<void> {
    const { driver, chores } = this.#kit;
    const world = await driver.worldAt(from);
    const box = driver.story.entities.get(boxId ?? '');
    if (!box || !world.is(box, 'openable')) return;
    const name = typedName(world, box);
    const closed = await chores.play(from, `close ${name}`);
    const locked = closed && box.key ? await chores.play(closed, `lock ${name}`) : undefined;
    if (closed) await this.#carryOn(locked ?? closed, next);
  }

  /** Takes what the player has after a step to every room that can be reached. */
  async #tour({ after, index }: Step): Promise<void> {
    const rooms = [...this.#met].filter((each): each is Entity => 'isRoom' in each && each !== after.room);
    for (const room of rooms) {
      const rank = RANKS.roaming + Math.floor(Math.log2(1 + this.#countOf(`tour ${room.id}`))) - 2;
      this.#agenda.add(rank, 'aside', async () => {
        const there = await this.#kit.chores.approach(after, room);
        if (there.room !== room) return;
        await this.#survey(there, index + 1, 'aside');
        await this.#carryOn(there, index + 1);
      });
    }
  }

  /** Moves by chance, now and then going on with the walkthrough for a while. */
  async #detour(): Promise<void> {
    const { walkthrough, repertoire, chores, driver } = this.#kit;
    const chance = this.#chance;
    const step = chance.pick(walkthrough.steps);
    if (!step) return;
    let { before: position, index: next } = step;
    for (let moves = 2 + chance.below(LONGEST_DETOUR - 1); moves > 0 && !position.ending; moves--) {
      if (chance.below(4) === 0) {
        const end = Math.min(next + 1 + chance.below(walkthrough.steps.length / 3), walkthrough.steps.length - 1);
        position = await this.#follow(position, next, end);
        next = Math.max(next, end);
      }
      const known = await repertoire.commandsAt(position);
      const world = await driver.worldAt(position);
      const drops = world.contentsOf(world.player).map((thing) => `drop ${typedName(world, thing)}`);
      const command = chance.pick(!position.choices && drops.length > 0 && chance.below(4) === 0 ? drops : known);
      const moved: Position | undefined = command === undefined ? undefined : await chores.play(position, command);
      if (moved && !moved.ending && !(await this.#deadEnds.isOldNews(moved))) position = moved;
    }
    await this.#carryOn(position, next);
  }
}

function startsTimer({ subject, to }: Change): boolean {
  return (subject.field === 'timers' || subject.field === 'scenes') && to !== undefined;
}

/** Every eighth, then every fourth and so on, so that a playtest that is cut short has seen something of the whole. */
function spreadOut<T>(items: readonly T[]): T[] {
  const coarseness = (index: number): number => (index % 8 === 0 ? 8 : index & -index);
  return items
    .map((item, index) => ({ item, order: -coarseness(index) }))
    .sort((one, other) => one.order - other.order)
    .map(({ item }) => item);
}
