/** Exits, and paths through them. */
import type { Direction } from './directions.ts';
import type { Entity, Exit } from './entity.ts';
import { sceneIn } from './scene.ts';
import type { WorldView } from './world.ts';

export interface Way extends Exit {
  direction: Direction;
  to: Entity;
}

export function isPassable(world: WorldView, room: Entity, exit: Exit, actor: Entity = world.player): boolean {
  return exit.to !== undefined && (exit.passable?.(sceneIn(world, { actor, owner: room })) ?? true);
}

/** The exits that a player could notice. One whose condition fails, with nothing to say why, is a secret. */
export function waysFrom(world: WorldView, room: Entity): Way[] {
  return [...room.exits].flatMap(([direction, exit]) =>
    exit.to && (exit.refusal || isPassable(world, room, exit)) ? [{ ...exit, direction, to: exit.to }] : [],
  );
}

/** The shortest path by visited rooms. One that is clear is preferred; a barred one leads the player to the bar. */
export function pathTo(world: WorldView, isGoal: (room: Entity) => boolean): Way[] | undefined {
  const isClear = (room: Entity, way: Way): boolean =>
    isPassable(world, room, way) && !(way.door && isLockedAgainstPlayer(world, way.door));
  return search(world, isGoal, isClear) ?? search(world, isGoal, () => true);
}

function isLockedAgainstPlayer(world: WorldView, door: Entity): boolean {
  return world.is(door, 'locked') && !(door.key && world.encloses(world.player, door.key));
}

function search(
  world: WorldView,
  isGoal: (room: Entity) => boolean,
  allows: (room: Entity, way: Way) => boolean,
): Way[] | undefined {
  const reached = new Map<Entity, { from: Entity; by: Way } | undefined>([[world.here, undefined]]);
  for (const room of reached.keys()) {
    if (isGoal(room)) {
      const path: Way[] = [];
      for (let step = reached.get(room); step; step = reached.get(step.from)) path.push(step.by);
      return path.reverse();
    }
    for (const way of waysFrom(world, room)) {
      if (reached.has(way.to) || !world.is(way.to, 'visited') || !allows(room, way)) continue;
      reached.set(way.to, { from: room, by: way });
    }
  }
  return undefined;
}
