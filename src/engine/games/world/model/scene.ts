import type { Direction } from './directions.ts';
import { type Entity, NOTHING } from './entity.ts';
import type { Reference, Sort, Step } from './story.ts';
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
  if (typeof reference === 'function') return reference(scene);
  if (typeof reference !== 'string') return reference;
  if (reference === 'this') return scene.owner;
  if (reference === 'here') return scene.world.here;
  return reference === 'anything' ? NOTHING : scene[reference];
}

export function isWanted(thing: Entity, wanted: Reference | Sort, scene: Scene): boolean {
  if (wanted === 'anything') return thing !== NOTHING;
  if (typeof wanted === 'object' && 'any' in wanted)
    return thing !== NOTHING && scene.world.hasTrait(thing, wanted.any);
  return referent(wanted, scene).baseId === thing.baseId;
}

/** What a saved game remembers a step, its points or a piece of prose by. Each thing of a kind has its own. */
export function memoryOf(id: string, { owner }: Scene): string {
  return isOfKind(id) ? `${id}@${owner.id}` : id;
}

/** An id is a path in the story file. */
export function isOfKind(id: string): boolean {
  return id.startsWith('kinds.');
}

/** Whether a step could be used now, chance aside. */
export function isOpen(step: Step, scene: Scene): boolean {
  const isSpent = step.once && scene.world.hasUsed(memoryOf(step.id, scene));
  try {
    if (!isSpent && (step.condition?.(scene) ?? true)) return true;
  } catch (error) {
    scene.world.witness?.failed?.(step.excerpt);
    throw error;
  }
  scene.world.witness?.passedOver?.(step.excerpt, isSpent ? 'once' : 'condition');
  return false;
}
