import type { OfferColours } from '../../../offers/protocol.ts';
import type { MessageId } from '../language/messages.ts';
import type { Event, Narration } from '../language/narration.ts';
import type { Entity, Trait } from '../model/entity.ts';
import type { Roles, Scene, Slot } from '../model/scene.ts';
import type { Response } from '../model/story.ts';
import type { World } from '../model/world.ts';

export type Filter = (thing: Entity, scene: Scene) => boolean;

/** What an action asks of one of its slots. */
export interface Target {
  /** `hold` takes the thing first if need be. `memory` is any room or thing that the player has seen. */
  needs: 'sight' | 'touch' | 'hold' | 'memory';
  /** The things that the action evidently suits. The parser prefers them, and discovery offers them. */
  fits?: Filter;
  /** What ALL means here, among the things that fit. A slot without it takes one thing at a time. */
  all?: Filter;
  /** If the player leaves the slot out and only one thing passes this, that thing is meant. */
  implied?: Filter;
  /** The question for a missing one is "whom?". */
  person?: boolean;
}

/** An action runs in four phases: `validate`, then `execute` and `report`, or else `blocked`. */
export interface Action extends Partial<Record<Slot, Target>> {
  path?: 'turn';
  id: string;
  /** The first line that has the right slots is how the action is written back to the player. */
  grammar: string[];
  /** Whether the action is worth offering at all just now. An action with no slots is offered only if it has this. */
  prerequisite?(scene: Scene): boolean;
  /** Its report is a description, which an `after` rule adds to and does not replace. */
  describes?: boolean;
  /** The story defines it, so it may do something with no rule in sight. */
  isAuthored?: boolean;
  /**
   * It is tried only on what no other verb or name can read, and a story's verb of the same id takes its place whole.
   * Stories that were written without it then play as their authors meant.
   */
  givesWay?: boolean;
  colours?: OfferColours | undefined;
  validate?(scene: Scene): Event | undefined;
  /** The implicit actions that clear the way. False if one of them failed, and has said why. */
  prepare?(act: Act): boolean;
  execute?(act: Act): void;
  report?(act: Act): void;
  blocked?(act: Act, reason: Event): void;
}

/** An action under way, in a turn. */
export interface Act extends Scene {
  world: World;
  narration: Narration;
  roll(sides: number): number;
  tell(event: Event): void;
  /** Has the same actor do something else as part of this action, rules and all. */
  attempt(action: string, roles: Partial<Roles>): boolean;
  /** As `attempt`, but announced as "(first …)" and otherwise silent unless it fails. */
  first(action: Implicit, roles: Partial<Roles>): boolean;
  /** Carries out an author's response. False if no part of it applied. */
  respond(response: Response, owner: Entity): boolean;
  /** Marks the action as having come to nothing, after all. */
  fail(): void;
}

export type Implicit = 'take' | 'take-off' | 'open' | 'close' | 'unlock' | 'enter' | 'exit';

export function byPlayer({ actor, world }: Scene): boolean {
  return actor === world.player;
}

export function having(trait: Trait): Filter {
  return (thing, { world }) => world.is(thing, trait);
}

export const anything: Filter = () => true;

export const carried: Filter = (thing, { world, actor }) => world.holderOf(thing) === actor && !world.is(thing, 'part');

export const inHand: Filter = (thing, scene) => carried(thing, scene) && !scene.world.is(thing, 'worn');

export const someoneElse: Filter = (thing, { world, actor }) => thing !== actor && world.is(thing, 'person');

export function telling(id: MessageId): (act: Act) => void {
  return (act) => act.tell(id);
}

/** Words that are addressed to the player make no sense of a character who was ordered to act. */
export function tellingPlayer(id: MessageId): (act: Act) => void {
  return (act) => act.tell(byPlayer(act) ? id : 'order.idle');
}
