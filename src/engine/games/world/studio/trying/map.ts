/** Every room and exit that the source gives, whatever play would make of them. */
import { OPPOSITES } from '../../../../map/protocol.ts';
import type { WholeMap, WholeWay } from '../../../../studio/trying/trying.ts';
import { STANDARD_DIRECTIONS } from '../../model/directions.ts';
import type { Entity } from '../../model/entity.ts';
import { World } from '../../model/world.ts';
import { spotOfEntry, type WorldBuild } from './spots.ts';
import { nameIn } from './state.ts';

export function mapOf(build: WorldBuild): WholeMap {
  const { story, mistakes } = build.compiled;
  const world = new World(story, 1);
  const rooms = asExplored([world.here, ...[...story.entities.values()].filter(({ isRoom }) => isRoom)]);
  const ways = rooms.flatMap((room) =>
    [...room.exits].flatMap(([direction, { to, door, passable }]): WholeWay[] => {
      if (!to) return [];
      const isKnown = STANDARD_DIRECTIONS.includes(direction) || Object.hasOwn(OPPOSITES, direction);
      const oneWay = ![...to.exits.values()].some((back) => back.to === room);
      const command = story.directions.commandFor(direction);
      const remarks = [door && `by the door “${door.id}”`, passable && 'on a condition'].filter(
        (each) => each !== undefined,
      );
      return [{ from: room.id, to: to.id, command, direction: isKnown ? direction : undefined, oneWay, remarks }];
    }),
  );
  // Only the checker knows where rules may carry the player, and it warns at the room's own key.
  const warned = new Set(
    mistakes
      .filter(({ message }) => message.includes('is unreachable'))
      .map(({ file = build.source.main, line, column }) => JSON.stringify({ file, line, column })),
  );
  const about = rooms.map((room) => {
    const spot = spotOfEntry(build, room);
    return [room.id, { spot, unreachable: warned.has(JSON.stringify(spot)), command: `/goto ${room.id}` }];
  });
  return {
    rooms: rooms.map((room) => ({ id: room.id, name: nameIn(world, room) })),
    ways,
    about: Object.fromEntries(about),
  };
}

/** The layout expects each room to come after the one that leads to it. */
function asExplored(starts: readonly Entity[]): Entity[] {
  const found = new Set<Entity>();
  for (const start of starts) {
    const reached = found.has(start) ? [] : [start];
    found.add(start);
    for (const room of reached) {
      for (const { to } of room.exits.values()) {
        if (!to || found.has(to)) continue;
        found.add(to);
        reached.push(to);
      }
    }
  }
  return [...found];
}
