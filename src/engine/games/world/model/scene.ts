import type { Direction } from './directions.ts';
import { type Entity, NOTHING } from './entity.ts';
import type { Reference, Step } from './story.ts';
import type { WorldView } from './world.ts';

export const SLOTS = ['noun', 'second', 'third'] as const;
export type Slot = (typeof SLOTS)[number];

/** Who does something, and to what. */
export interface Roles extends Record<Slot, Entity> {
  actor: Entity;
  direction: Direction | undefined;
  text: string;
  number: number;
  /** The word that the player began the command with, if the player typed it. */
  word: string;
}

/** All that a condition or a piece of prose can refer to. */
export interface Scene extends Roles {
  world: WorldView;
  action: string;
  /** The room or thing whose rule or prose this is. */
  owner: Entity;
  /** The things that a message lists. */
  items: readonly Entity[];
  /** A number from 0 up to, but not including, `sides`. Only a turn has dice. */
  roll?: (sides: number) => number;
}

export function sceneIn(world: WorldView, details: Partial<Omit<Scene, 'world'>> = {}): Scene {
  return {
    action: '',
    actor: world.player,
    noun: NOTHING,
    second: NOTHING,
    third: NOTHING,
    direction: undefined,
    text: '',
    number: 0,
    word: '',
    owner: NOTHING,
    items: [],
    ...details,
    world,
  };
}

export function referent(reference: Reference, scene: Scene): Entity {
  if (typeof reference !== 'string') return reference;
  if (reference === 'this') return scene.owner;
  if (reference === 'here') return scene.world.here;
  return reference === 'anything' ? NOTHING : scene[reference];
}

/** Whether a step could be used now, chance aside. */
export function isOpen(step: Step, scene: Scene): boolean {
  return !(step.once && scene.world.hasUsed(step.id)) && (step.condition?.(scene) ?? true);
}
