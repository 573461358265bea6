import { type Entity, TRAITS } from '../model/entity.ts';
import { canReach, canSee, shines } from '../model/scope.ts';
import type { Value, WorldView } from '../model/world.ts';

/** A loop over a list is paid for when the list is fetched. */
const COST_PER_ITEM = 50;

export function typeOfValue(value: Value): 'bool' | 'int' | 'string' | 'Thing' {
  if (typeof value === 'object') return 'Thing';
  return typeof value === 'boolean' ? 'bool' : typeof value === 'number' ? 'int' : 'string';
}

/** A room or thing as a condition sees it: CEL's type `Thing`. */
export class Subject {
  readonly #world: WorldView;
  readonly #entity: Entity;

  constructor(world: WorldView, entity: Entity) {
    this.#world = world;
    this.#entity = entity;
  }

  static entityOf(subject: Subject): Entity {
    return subject.#entity;
  }

  /** A subclass with a field for each trait and each value, since every story may add its own. */
  static withFields(
    own: readonly string[],
    values: ReadonlyMap<string, Value>,
  ): { ctor: typeof Subject; fields: Record<string, string> } {
    class Thing extends Subject {}
    const traits = [...TRAITS, ...own];
    for (const trait of traits) {
      Object.defineProperty(Thing.prototype, trait, {
        get(this: Subject): boolean {
          return this.#world.hasTrait(this.#entity, trait);
        },
      });
    }
    for (const name of values.keys()) {
      Object.defineProperty(Thing.prototype, name, {
        get(this: Subject): unknown {
          const value = this.#world.value(this.#entity, name);
          if (typeof value === 'string') this.#world.effort.spend(value.length);
          return typeof value === 'object' ? this.#another(value) : typeof value === 'number' ? BigInt(value) : value;
        },
      });
    }
    const types = [
      ...traits.map((trait) => [trait, 'bool']),
      ...[...values].map(([name, value]) => [name, typeOfValue(value)]),
    ];
    return { ctor: Thing, fields: { ...FIELDS, ...Object.fromEntries(types) } };
  }

  get id(): string {
    return this.#entity.baseId;
  }

  get name(): string {
    return this.#world.nameOf(this.#entity);
  }

  get holder(): Subject {
    return this.#another(this.#world.holderOf(this.#entity));
  }

  get room(): Subject {
    return this.#another(this.#world.roomOf(this.#entity));
  }

  get contents(): Subject[] {
    const contents = this.#world.contentsOf(this.#entity).filter((thing) => !this.#world.is(thing, 'part'));
    this.#world.effort.spend(contents.length * COST_PER_ITEM);
    return contents.map((thing) => this.#another(thing));
  }

  get carried(): boolean {
    return this.#world.encloses(this.#world.player, this.#entity);
  }

  get visible(): boolean {
    return canSee(this.#world, this.#world.player, this.#entity);
  }

  get reachable(): boolean {
    return canReach(this.#world, this.#world.player, this.#entity);
  }

  get shining(): boolean {
    return shines(this.#world, this.#entity);
  }

  #another(entity: Entity): Subject {
    return new (this.constructor as typeof Subject)(this.#world, entity);
  }
}

export const FIELDS: Readonly<Record<string, string>> = {
  id: 'string',
  name: 'string',
  holder: 'Thing',
  room: 'Thing',
  contents: 'list<Thing>',
  carried: 'bool',
  visible: 'bool',
  reachable: 'bool',
  shining: 'bool',
};
