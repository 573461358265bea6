import { Problem } from '../../../problem.ts';
import { Effort } from './effort.ts';
import { DEEPEST_NESTING, type Entity, inStoryOrder, NOTHING, type Trait } from './entity.ts';
import type { Witness } from './excerpt.ts';
import type { Naming, Vocabulary } from './naming.ts';
import type { Story } from './story.ts';

export type Value = boolean | number | string;
export type Pronoun = 'it' | 'them' | 'him' | 'her';

export interface Ending {
  outcome: 'win' | 'lose' | 'end';
  text: string;
}

/** How a world differs from the start of its story, as plain data in a stable order. */
export interface Differences {
  turns: number;
  score: number;
  dice: number;
  ending: Ending | null;
  question: string | null;
  cameFrom: string | null;
  pronouns: [Pronoun, string[]][];
  timers: [string, number][];
  stops: [string, number][];
  variables: [string, Value][];
  used: string[];
  holders: [string, string][];
  traits: [string, string[]][];
}

type Changes = 'move' | 'make' | 'set' | 'use' | 'roll' | 'restore' | 'timers' | 'stops' | 'pronouns';

/** The world as parsing, prose, meta-commands and discovery get it: to read, and not to change. */
export type WorldView = Readonly<Omit<World, Changes>> & {
  readonly timers: ReadonlyMap<string, number>;
  readonly pronouns: ReadonlyMap<Pronoun, readonly Entity[]>;
};

/** The state of play. It holds only what differs from the story's start, so its cost is that of what has happened. */
export class World {
  readonly story: Story;
  readonly effort = new Effort();
  /** Grows whenever a thing or variable changes, so that what was worked out from the world can be kept until then. */
  revision = 0;
  witness: Witness | undefined;
  turns = 0;
  score = 0;
  ending: Ending | undefined;
  /** The yes-or-no question that the story has just asked. */
  question: string | undefined;
  cameFrom: Entity | undefined;
  pronouns = new Map<Pronoun, readonly Entity[]>();
  /** Each running timer, with the value of `turns` at which it goes off. */
  timers = new Map<string, number>();
  /** The stop on its route that each walking character last reached. */
  stops = new Map<string, number>();
  #dice: number;
  #variables = new Map<string, Value>();
  #used = new Set<string>();
  #holders = new Map<Entity, Entity>();
  #contents = new Map<Entity, readonly Entity[]>();
  #flipped = new Map<Entity, Set<string>>();

  constructor(story: Story, seed: number) {
    this.story = story;
    this.#dice = seed;
    for (const timer of story.timers.values()) if (timer.running) this.timers.set(timer.id, timer.turns - 1);
  }

  /** Whoever is being played. */
  get player(): Entity {
    return this.story.player;
  }

  naming(entity: Entity): Naming {
    return entity.naming;
  }

  nameOf(entity: Entity): string {
    return this.naming(entity).name;
  }

  vocabularyOf(entity: Entity): Vocabulary {
    return this.naming(entity).vocabulary;
  }

  /** Every room and thing, anywhere, that answers to a word. */
  answeringTo(word: string): readonly Entity[] {
    return this.story.dictionary.get(word) ?? [];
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
    return entity.traits.has(trait) !== (this.#flipped.get(entity)?.has(trait) ?? false);
  }

  /** A door or backdrop that a rule has moved or removed is no longer shared between rooms. */
  fixturesOf(room: Entity): Entity[] {
    return room.fixtures.filter((fixture) => !this.is(fixture, 'moved'));
  }

  variable(name: string): Value | undefined {
    return this.#variables.get(name) ?? this.story.variables.get(name);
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

  set(name: string, value: Value): void {
    if (value === this.story.variables.get(name)) this.#variables.delete(name);
    else this.#variables.set(name, value);
    this.revision++;
  }

  use(step: string): void {
    this.#used.add(step);
  }

  /** A Weyl sequence through MurmurHash3's finaliser: one word of state, and near seeds give unrelated rolls. */
  roll(sides: number): number {
    this.#dice = (this.#dice + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.#dice ^ (this.#dice >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * sides);
  }

  differences(): Differences {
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
      variables: byName(this.#variables),
      used: [...this.#used].sort(),
      holders: byEntity(this.#holders).map(([thing, holder]) => [thing.id, holder.id]),
      traits: byEntity(this.#flipped).map(([entity, traits]) => [entity.id, [...traits].sort()]),
    };
  }

  restore(saved: Differences): void {
    const find = (id: string): Entity => {
      const entity = id === NOTHING.id ? NOTHING : this.story.entities.get(id);
      if (!entity) throw new Problem(`This saved game is from another story: it mentions “${id}”.`);
      return entity;
    };
    // Every id is looked up before anything changes, so that a bad save leaves the game as it was.
    const holders = saved.holders.map(([thing, holder]) => [find(thing), find(holder)] as const);
    const flipped = new Map(saved.traits.map(([entity, traits]) => [find(entity), new Set(traits)]));
    const pronouns = new Map(saved.pronouns.map(([pronoun, things]) => [pronoun, things.map(find)]));
    this.cameFrom = saved.cameFrom === null ? undefined : find(saved.cameFrom);
    this.turns = saved.turns;
    this.score = saved.score;
    this.ending = saved.ending ?? undefined;
    this.question = saved.question ?? undefined;
    this.pronouns = pronouns;
    this.timers = new Map(saved.timers);
    this.stops = new Map(saved.stops);
    this.#dice = saved.dice;
    this.#variables = new Map(saved.variables);
    this.#used = new Set(saved.used);
    this.#flipped = flipped;
    this.#holders.clear();
    this.#contents.clear();
    for (const [thing, holder] of holders) this.#place(thing, holder);
    this.revision++;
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
