/** What an author wants to read on the map, and a player is not told. */
import { wayInWords } from '../../map/labels.ts';
import type { DrawnRoom } from '../../map/protocol.ts';
import type { WholeWay } from './trying.ts';

export function annotated(rooms: readonly DrawnRoom[], ways: readonly WholeWay[]): DrawnRoom[] {
  const names = new Map(rooms.map(({ id, name }) => [id, name]));
  const levels = new Map(rooms.map(({ id, level }) => [id, level]));
  const waysOut = new Map(rooms.map(({ id }): [string, WholeWay[]] => [id, []]));
  for (const way of ways) waysOut.get(way.from)?.push(way);
  return rooms.map((room) => {
    const own = waysOut.get(room.id) ?? [];
    const stairs = own.filter(({ to }) => levels.get(to) !== room.level);
    const words = own.map((way) => [wayInWords(way, names), ...(way.remarks ?? [])].join(', '));
    return { ...room, stairs: room.stairs + oneWayMark(stairs), ways: words.join('; ') };
  });
}

/** A way to another level has no stroke to bear an arrowhead. */
function oneWayMark(stairs: readonly WholeWay[]): string {
  const oneWay = stairs.filter((way) => way.oneWay).map(({ direction, command }) => direction ?? command);
  if (oneWay.length === 0) return '';
  return oneWay.length === stairs.length ? ' (one way)' : ` (${oneWay.join(', ')} one way)`;
}
