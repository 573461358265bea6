/** Rooms and things as the author wrote them. Nothing here changes in play: the `World` holds what does. */
import type { Direction } from './directions.ts';
import { type Naming, namingOf } from './naming.ts';
import type { Condition, Expression, Heading, Prose, Response, Rules } from './story.ts';
import type { Value } from './world.ts';

export const TRAITS = [
  ...['fixed', 'scenery', 'part', 'distant', 'dark', 'light'],
  ...['container', 'supporter', 'enterable', 'vehicle', 'transparent', 'door', 'openable', 'open', 'locked'],
  ...['wearable', 'worn', 'edible', 'drinkable', 'device', 'on'],
  ...['person', 'male', 'female', 'obedient', 'accepting', 'plural', 'proper'],
  ...['seen', 'visited', 'moved', 'examined'],
] as const;

export type Trait = (typeof TRAITS)[number];

/** How many holders a thing may have, counting its room. */
export const DEEPEST_NESTING = 50;

export interface Entity {
  /** Unique. The second of three identical coins is `coin#2`. */
  readonly id: string;
  /** The id in the story file, which identical things share. */
  readonly baseId: string;
  /** Its place in the story file, which is the order of every list. */
  readonly order: number;
  readonly isRoom: boolean;
  /** Unless it has `renaming`. Ask the world, which knows what it is called now. */
  readonly naming: Naming;
  renaming?: Expression<Naming> | undefined;
  readonly article?: string | undefined;
  /** The traits it starts with, the story's own among them. */
  readonly traits: Set<string>;
  /** Its kinds or regions, the most particular first. Each is an entity that is never in play. */
  kinds: readonly Entity[];
  values?: ReadonlyMap<string, Value> | undefined;
  /** Where it starts: nowhere for a room, a fixture, or a thing that waits offstage. */
  home?: Entity;
  /** A door or backdrop: a fixture of several rooms at once. */
  isShared?: boolean;
  readonly startsWith: Entity[];
  /** In a room: the doors and backdrops that it shares with other rooms. */
  readonly fixtures: Entity[];
  readonly exits: Map<Direction, Exit>;
  key?: Entity | undefined;
  /** How many things fit in or on it. */
  capacity?: number | undefined;
  description?: Prose | undefined;
  /** Its own paragraph in a room's description, until it is moved. */
  appearance?: Prose | undefined;
  writing?: Prose | undefined;
  rules?: Rules;
  /** Commands that evidently fit it, beyond those that its traits suggest. */
  invites?: Heading[];
  character?: Character;
}

export interface Exit {
  to?: Entity | undefined;
  door?: Entity | undefined;
  passable?: Condition | undefined;
  refusal?: Prose | undefined;
  passage?: Prose | undefined;
}

export interface Character {
  greeting?: Response | undefined;
  topics: Topic[];
  /** For a topic that is not listed. */
  shrug?: Response | undefined;
  orders: Rules['instead'];
  route?: { rooms: Entity[]; every: number; walking?: Condition | undefined } | undefined;
  follows?: Condition | undefined;
}

export interface Topic {
  /** How it is suggested, unless it has a `subject`. */
  label: string;
  /** The thing that the label names, if it names one. */
  subject: Entity | undefined;
  phrases: string[][];
  things: Entity[];
  response: Response;
}

type Identity = Pick<Entity, 'id'> & Partial<Entity>;

export function createEntity(identity: Identity): Entity {
  return {
    baseId: identity.id,
    order: -1,
    isRoom: false,
    naming: namingOf(identity.id, []),
    traits: new Set(),
    kinds: [],
    startsWith: [],
    fixtures: [],
    exits: new Map(),
    ...identity,
  };
}

/** Fills an empty role in a command, and holds whatever is offstage. */
export const NOTHING: Entity = createEntity({ id: 'nothing', traits: new Set(['proper']) });

export function inStoryOrder(one: Entity, other: Entity): number {
  return one.order - other.order;
}
