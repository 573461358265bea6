import { Problem } from '../../../problem.ts';
import { nextDice, scrambled } from './chance.ts';
import type { Choice, Differences, Ending, OpenMenu, Pronoun, SceneProgress } from './differences.ts';
import { Effort } from './effort.ts';
import { DEEPEST_NESTING, type Entity, inStoryOrder, NOTHING, type Trait } from './entity.ts';
import type { Witness } from './excerpt.ts';
import { hasWord, isProper, type Naming, type Vocabulary } from './naming.ts';
import { Recital } from './recital.ts';
import { sceneIn } from './scene.ts';
import type { Story } from './story.ts';

export type { Differences, Ending, Pronoun };
export type Value = boolean | number | string | Entity;

type Changes =
  | ('move' | 'make' | 'set' | 'use' | 'roll' | 'restore' | 'stops' | 'pronouns')
  | ('become' | 'addPoints' | 'setTimer' | 'setScene' | 'endTurn');

/** The world as parsing, prose, meta-commands and discovery get it: to read, and not to change. */
export type WorldView = Readonly<Omit<World, Changes>> & {
  readonly pronouns: ReadonlyMap<Pronoun, readonly Entity[]>;
};

/** The state of play. It holds only what differs from the story's start, so its cost is that of what has happened. */
export class World {
  readonly story: Story;
  readonly effort = new Effort();
  readonly recital: Recital;
  /** Grows with any change that a condition could notice, so that what was worked out can be kept until then. */
  revision = 0;
  witness: Witness | undefined;
  /** The turn has begun, and its time has yet to pass. It stays so for as long as a menu is open. */
  isMidTurn = false;
  /** The last is the one being asked. */
  menus: readonly OpenMenu[] = [];
  choices: readonly Choice[] = [];
  ending: Ending | undefined;
  /** The yes-or-no question that the story has just asked. */
  question: string | undefined;
  /** Who asked it, if the question is their kind's. */
  asker: Entity | undefined;
  cameFrom: Entity | undefined;
  pronouns = new Map<Pronoun, readonly Entity[]>();
  /** The stop on its route that each walking character last reached. */
  stops = new Map<string, number>();
  #turns = 0;
  #score = 0;
  #player: Entity;
  #timers = new Map<string, number>();
  #scenes = new Map<string, SceneProgress>();
  #namings = new Map<Entity, { revision: number; naming: Naming }>();
  #dice: number;
  #variables = new Map<string, Value>();
  #used = new Set<string>();
  #holders = new Map<Entity, Entity>();
  #contents = new Map<Entity, readonly Entity[]>();
  #flipped = new Map<Entity, Set<string>>();

  constructor(story: Story, seed: number) {
    this.story = story;
    this.#dice = seed;
    this.#player = story.player;
    this.recital = new Recital(seed);
    for (const timer of story.timers.values()) if (timer.running) this.#timers.set(timer.id, timer.turns - 1);
  }

  /** Whoever is being played. */
  get player(): Entity {
    return this.#player;
  }

  get turns(): number {
    return this.#turns;
  }

  get score(): number {
    return this.#score;
  }

  /** Each running timer, with the value of `turns` at which it goes off. */
  get timers(): ReadonlyMap<string, number> {
    return this.#timers;
  }

  /** Those that have ever begun. */
  get scenes(): ReadonlyMap<string, SceneProgress> {
    return this.#scenes;
  }

  isDuring(scene: string): boolean {
    return this.#scenes.get(scene)?.isOver === false;
  }

  /** Throws a `Problem` if this story has no such thing. */
  entity(id: string): Entity {
    const entity = id === NOTHING.id ? NOTHING : this.story.entities.get(id);
    if (!entity) throw new Problem(`This saved game is from another story: it mentions “${id}”.`);
    return entity;
  }

  naming(entity: Entity): Naming {
    const { renaming } = entity;
    if (!renaming) return entity.naming;
    const known = this.#namings.get(entity);
    if (known?.revision === this.revision) return known.naming;
    const work = (): Naming => this.recital.countingIn(undefined, () => renaming(sceneIn(this, { owner: entity })));
    const naming = this.effort.nested(`the name of ${entity.id}`, work);
    this.#namings.set(entity, { revision: this.revision, naming });
    return naming;
  }

  nameOf(entity: Entity): string {
    return this.naming(entity).name;
  }

  vocabularyOf(entity: Entity): Vocabulary {
    return this.naming(entity).vocabulary;
  }

  /** Every room and thing, anywhere, that answers to a word. */
  answeringTo(word: string): readonly Entity[] {
    const ever = this.story.dictionary.get(word) ?? [];
    return ever.filter((entity) => !entity.renaming || hasWord(this.vocabularyOf(entity), word));
  }

  /** The room that the player is in. */
  get here(): Entity {
    return this.roomOf(this.player);
  }

  holderOf(thing: Entity): Entity {
    return this.#holders.get(thing) ?? thing.home ?? NOTHING;
  }

  /** What holds a thing, what holds that, and so on out to the room. */
  holdersOf(thing: Entity): Entity[] {
    const holders: Entity[] = [];
    for (let holder = this.holderOf(thing); holder !== NOTHING; holder = this.holderOf(holder)) holders.push(holder);
    return holders;
  }

  roomOf(thing: Entity): Entity {
    const outermost = this.holdersOf(thing).at(-1) ?? thing;
    return outermost.isRoom ? outermost : NOTHING;
  }

  contentsOf(holder: Entity): readonly Entity[] {
    return this.#contents.get(holder) ?? holder.startsWith;
  }

  /** At any depth. */
  encloses(holder: Entity, thing: Entity): boolean {
    return this.holdersOf(thing).includes(holder);
  }

  is(entity: Entity, trait: Trait): boolean {
    return this.hasTrait(entity, trait);
  }

  /** For the story's own traits as well as the standard ones. */
  hasTrait(entity: Entity, trait: string): boolean {
    const byItsName =
      trait === 'proper' && entity.renaming !== undefined && isProper(this.nameOf(entity), entity.traits);
    return (byItsName || entity.traits.has(trait)) !== (this.#flipped.get(entity)?.has(trait) ?? false);
  }

  /** A door or backdrop that a rule has moved or removed is no longer shared between rooms. */
  fixturesOf(room: Entity): Entity[] {
    return room.fixtures.filter((fixture) => !this.is(fixture, 'moved'));
  }

  variable(name: string): Value | undefined {
    return this.#variables.get(name) ?? this.story.variables.get(name);
  }

  /** A thing that was given no such value has the empty one of its type. */
  value(entity: Entity, name: string): Value | undefined {
    return this.#variables.get(`${entity.id}.${name}`) ?? this.#firstValue(name, entity);
  }

  hasUsed(step: string): boolean {
    return this.#used.has(step);
  }

  move(thing: Entity, to: Entity): void {
    this.#checkNesting(thing, to);
    this.#place(thing, to);
    this.make(thing, 'worn', false);
    this.make(thing, 'moved', true);
  }

  make(entity: Entity, trait: string, value: boolean): void {
    if (this.hasTrait(entity, trait) === value) return;
    const flipped = this.#flipped.get(entity) ?? new Set();
    if (!flipped.delete(trait)) flipped.add(trait);
    if (flipped.size > 0) this.#flipped.set(entity, flipped);
    else this.#flipped.delete(entity);
    this.revision++;
  }

  /** Sets a variable, or one thing's value. */
  set(name: string, value: Value, of?: Entity): void {
    const key = of ? `${of.id}.${name}` : name;
    if (value === this.#firstValue(name, of)) this.#variables.delete(key);
    else this.#variables.set(key, value);
    this.revision++;
  }

  use(step: string): void {
    this.#used.add(step);
    this.revision++;
  }

  become(character: Entity): void {
    this.#player = character;
    this.cameFrom = undefined;
    this.make(character, 'seen', true);
    this.revision++;
  }

  addPoints(points: number): void {
    this.#score += points;
    this.revision++;
  }

  /** Without `turns`, it stops. */
  setTimer(timer: string, turns?: number): void {
    if (turns === undefined) this.#timers.delete(timer);
    else this.#timers.set(timer, this.#turns + turns);
    this.revision++;
  }

  setScene(scene: string, isOver: boolean): void {
    const began = isOver ? (this.#scenes.get(scene)?.began ?? 0) : this.#turns + Number(this.isMidTurn);
    this.#scenes.set(scene, { began, isOver });
    this.revision++;
  }

  endTurn(): void {
    this.#turns++;
    this.isMidTurn = false;
    this.revision++;
  }

  roll(sides: number): number {
    this.#dice = nextDice(this.#dice);
    return scrambled(this.#dice, sides);
  }

  differences(): Differences {
    const { menus, choices, isMidTurn, recital, story } = this;
    return {
      turns: this.turns,
      score: this.score,
      dice: this.#dice,
      ending: this.ending ?? null,
      question: this.question ?? null,
      cameFrom: this.cameFrom?.id ?? null,
      pronouns: byName(this.pronouns).map(([pronoun, things]) => [pronoun, things.map((thing) => thing.id)]),
      timers: byName(this.timers),
      stops: byName(this.stops),
      variables: byName(this.#variables).map(([name, value]) => [
        name,
        typeof value === 'object' ? { thing: value.id } : value,
      ]),
      used: [...this.#used].sort(),
      holders: byEntity(this.#holders).map(([thing, holder]) => [thing.id, holder.id]),
      traits: byEntity(this.#flipped).map(([entity, traits]) => [entity.id, [...traits].sort()]),
      ...(this.#player !== story.player && { player: this.#player.id }),
      ...(this.question !== undefined && this.asker && { asker: this.asker.id }),
      ...(this.#scenes.size > 0 && { scenes: byName(this.#scenes) }),
      ...(menus.length > 0 && { asking: { menus, choices, isMidTurn } }),
      ...(story.varies && { told: { seed: recital.seed, tally: byName(recital.ofTurns) } }),
    };
  }

  restore(saved: Differences): void {
    const find = (id: string): Entity => this.entity(id);
    // Every id is looked up before anything changes, so that a bad save leaves the game as it was.
    const holders = saved.holders.map(([thing, holder]) => [find(thing), find(holder)] as const);
    const flipped = new Map(saved.traits.map(([entity, traits]) => [find(entity), new Set(traits)]));
    const pronouns = new Map(saved.pronouns.map(([pronoun, things]) => [pronoun, things.map(find)]));
    const variables = saved.variables.map(
      ([name, value]) => [name, typeof value === 'object' ? find(value.thing) : value] as const,
    );
    const [cameFrom, player, asker] = [saved.cameFrom, saved.player, saved.asker].map((id) =>
      id ? find(id) : undefined,
    );
    this.cameFrom = cameFrom;
    this.#player = player ?? this.story.player;
    this.asker = asker;
    this.#turns = saved.turns;
    this.#score = saved.score;
    this.#scenes = new Map(saved.scenes);
    this.menus = saved.asking?.menus ?? [];
    this.choices = saved.asking?.choices ?? [];
    this.isMidTurn = saved.asking?.isMidTurn ?? false;
    this.recital.seed = saved.told?.seed ?? this.recital.seed;
    this.recital.ofTurns = new Map(saved.told?.tally);
    this.ending = saved.ending ?? undefined;
    this.question = saved.question ?? undefined;
    this.pronouns = pronouns;
    this.#timers = new Map(saved.timers);
    this.stops = new Map(saved.stops);
    this.#dice = saved.dice;
    this.#variables = new Map(variables);
    this.#used = new Set(saved.used);
    this.#flipped = flipped;
    this.#holders.clear();
    this.#contents.clear();
    for (const [thing, holder] of holders) this.#place(thing, holder);
    this.revision++;
  }

  #firstValue(name: string, of: Entity | undefined): Value | undefined {
    if (!of) return this.story.variables.get(name);
    return (
      [of, ...of.kinds].find(({ values }) => values?.has(name))?.values?.get(name) ?? this.story.emptyValues.get(name)
    );
  }

  #checkNesting(thing: Entity, to: Entity): void {
    let depth = to === NOTHING ? 0 : this.holdersOf(to).length + 1;
    if (depth <= this.holdersOf(thing).length) return;
    for (let layer = [thing]; layer.length > 0; layer = layer.flatMap((holder) => this.contentsOf(holder))) {
      if (depth++ > DEEPEST_NESTING) throw new Problem(`Things can be nested only ${DEEPEST_NESTING} deep.`);
      this.effort.spend(layer.length);
    }
  }

  #place(thing: Entity, to: Entity): void {
    const from = this.holderOf(thing);
    const others = this.contentsOf(from).filter((other) => other !== thing);
    if (from !== NOTHING) this.#contents.set(from, others);
    if (to !== NOTHING) this.#contents.set(to, [...this.contentsOf(to), thing].sort(inStoryOrder));
    if (to === (thing.home ?? NOTHING)) this.#holders.delete(thing);
    else this.#holders.set(thing, to);
    this.revision++;
  }
}

function byName<K extends string, V>(map: ReadonlyMap<K, V>): [K, V][] {
  return [...map].sort(([one], [other]) => (one < other ? -1 : 1));
}

function byEntity<V>(map: ReadonlyMap<Entity, V>): [Entity, V][] {
  return [...map].sort(([one], [other]) => inStoryOrder(one, other));
}
