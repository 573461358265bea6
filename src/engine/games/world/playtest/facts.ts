/** A world's differences from its start, as small facts that are cheap to compare. */
import { sha256 } from '@noble/hashes/sha2.js';
import type { WorldView } from '../model/world.ts';
import type { Horizons } from './horizons.ts';

/** Something that can have a value: where a thing is, one trait of one thing, a variable. */
export interface Subject {
  /** The field of `Differences` that it comes from, or `room`, `seat` or `menu`. */
  field: string;
  id: string;
  trait: string | undefined;
  /**
   * `plot` is what puzzles are made of. `notice` is what the player has looked at, which a story seldom asks about.
   * `passing` changes by itself or as a by-product.
   */
  weight: 'plot' | 'notice' | 'passing';
  values: Map<string, Fact>;
}

/** There is one object for each, so they compare by identity. A subject with no fact is as it started. */
export interface Fact {
  subject: Subject;
  value: string;
  /** Its share of a position's key. */
  hash: number;
}

export interface Change {
  subject: Subject;
  to: Fact | undefined;
}

/** These tell how a position was reached, and not what can be done from it. */
const HISTORY = new Set(['turns', 'dice', 'pronouns', 'cameFrom', 'told']);
const PASSING = new Set(['room', 'score', 'stops', 'countdown', 'menu', 'moved', 'ending']);
const NOTICE = new Set(['seen', 'examined', 'visited']);
const KEYS = 2 ** 48;

export class Facts {
  readonly #subjects = new Map<string, Map<string, Subject>>();
  readonly #traits = new Map<string, Map<string, Subject>>();
  readonly #horizons: Horizons;

  constructor(horizons: Horizons) {
    this.#horizons = horizons;
  }

  /** A field that is not named here is read by its shape, so that whatever else a world keeps is told apart too. */
  of(world: WorldView): Fact[] {
    const { timers, traits, holders, scenes = [], asking, ...others } = world.differences();
    const { player, here } = world;
    const facts: Fact[] = [];
    const note = (field: string, id: string, value: unknown): void => {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      facts.push(factOf(subjectIn(this.#subjects, field, id), text));
    };
    note('room', '', here.id);
    if (world.holderOf(player) !== here) note('seat', '', world.holderOf(player).id);
    // A label's wording may vary while the menu stays the same.
    if (asking) note('menu', '', [asking.menus, asking.choices.map(({ option }) => option)]);
    const countDown = (id: string, left: number): void => {
      if (left > 0) note('countdown', id, left);
    };
    countDown('', this.#horizons.turns - world.turns);
    for (const [id, { began, isOver }] of scenes) {
      note('scenes', id, isOver);
      countDown(`scene ${id}`, began + (this.#horizons.scenes.get(id) ?? 0) - world.turns);
    }
    for (const [id, holder] of holders) if (id !== player.id) note('holders', id, holder);
    for (const [id, flipped] of traits)
      for (const trait of flipped) facts.push(factOf(subjectIn(this.#traits, trait, id, trait), ''));
    for (const [id, due] of timers) {
      note('timers', id, '');
      countDown(`timer ${id}`, due + 1 - world.turns);
    }
    for (const [field, value] of Object.entries<unknown>(others)) {
      if (HISTORY.has(field) || value === null || value === undefined) continue;
      if (!Array.isArray(value)) note(field, '', value);
      else
        for (const item of value) {
          if (Array.isArray(item)) note(field, item.slice(0, Math.max(1, item.length - 1)).join(' '), item.at(-1));
          else note(field, typeof item === 'string' ? item : JSON.stringify(item), '');
        }
    }
    return facts;
  }
}

function subjectIn(all: Map<string, Map<string, Subject>>, name: string, id: string, trait?: string): Subject {
  let subjects = all.get(name);
  if (!subjects) {
    subjects = new Map();
    all.set(name, subjects);
  }
  let subject = subjects.get(id);
  if (!subject) {
    const isPassing = trait ? trait === 'moved' : PASSING.has(name);
    const weight = isPassing ? 'passing' : NOTICE.has(name) ? 'notice' : 'plot';
    subject = { field: trait ? 'traits' : name, id, trait, weight, values: new Map() };
    subjects.set(id, subject);
  }
  return subject;
}

function factOf(subject: Subject, value: string): Fact {
  let fact = subject.values.get(value);
  if (!fact) {
    const digest = sha256(new TextEncoder().encode(JSON.stringify([nameOf(subject), value])));
    const hash = subject.trait === 'seen' ? 0 : digest.subarray(0, 6).reduce((sum, byte) => sum * 256 + byte, 0);
    fact = { subject, value, hash };
    subject.values.set(value, fact);
  }
  return fact;
}

export function nameOf({ field, id, trait = '' }: Subject): string {
  return `${field} ${id} ${trait}`;
}

/** Positions with the same key are taken to be the same. */
export function keyOf(facts: readonly Fact[]): number {
  return facts.reduce((sum, { hash }) => (sum + hash) % KEYS, 0);
}

export function factAbout(facts: readonly Fact[], subject: Subject): Fact | undefined {
  return facts.find((fact) => fact.subject === subject);
}

export function changesBetween(before: readonly Fact[], after: readonly Fact[]): Change[] {
  const left = new Map(before.map((fact) => [fact.subject, fact]));
  const changes: Change[] = [];
  for (const fact of after) {
    if (left.get(fact.subject) !== fact) changes.push({ subject: fact.subject, to: fact });
    left.delete(fact.subject);
  }
  for (const subject of left.keys()) changes.push({ subject, to: undefined });
  return changes;
}

export function isPlot({ subject }: { subject: Subject }): boolean {
  return subject.weight === 'plot';
}
