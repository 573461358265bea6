/** The words on the map. */
import type { Layout, PlacedRoom } from './layout.ts';
import { climbOf } from './levels.ts';
import { ownDirectionOf } from './own-directions.ts';
import { type MapRoom, type MapWay, OPPOSITES } from './protocol.ts';

const LINE_LENGTH = 14;
const MOST_LINES = 3;
/** The marks above a room are in smaller type. */
const MARKS_LENGTH = 18;
const ARROWS: Record<string, string | undefined> = {
  ...{ up: '↑', down: '↓', north: 'N', south: 'S', east: 'E', west: 'W' },
  ...{ northeast: 'NE', northwest: 'NW', southeast: 'SE', southwest: 'SW' },
};

export function nameLines(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(word.length > LINE_LENGTH ? `${word.slice(0, LINE_LENGTH - 1)}…` : word);
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}

/**
 * Names where a room's one stair leads, or shows only the arrows if it has more. A sloping passage counts as one.
 * The story's own directions are named here too, since a stroke alone cannot show what to type.
 */
export function stairsOf({ id }: PlacedRoom, { rooms }: Layout, ways: readonly MapWay[]): string {
  const stairs = new Map<string, string>();
  for (const way of ways) {
    const { from, to, oneWay } = way;
    const climb = climbOf(way);
    if (climb === 0 && rooms.get(from)?.level === rooms.get(to)?.level) continue;
    const direction = way.direction ?? ['down', '', 'up'][climb + 1] ?? '';
    const [arrow, other] = from === id ? [ARROWS[direction], to] : [ARROWS[OPPOSITES[direction] ?? ''], from];
    if (arrow && (from === id || !oneWay)) stairs.set(arrow, rooms.get(other)?.name ?? '');
  }
  const [[arrow, name] = ['', ''], ...more] = stairs;
  const own = new Map(ways.flatMap((way) => (way.from === id ? [[ownDirectionOf(way), way.to] as const] : [])));
  const words = [...own.keys()].filter((word) => word !== undefined);
  if (words.length > 0) return marksOf(words, [...stairs.keys()], rooms.get(own.get(words[0]) ?? '')?.name ?? '');
  return more.length > 0 ? [...stairs.keys()].join(' ') : `${arrow} ${nameLines(name)[0]}`.trim();
}

/** `beyond` is where the first word leads. It is named if it is the only way, and words are cut short to fit. */
function marksOf(words: readonly string[], arrows: readonly string[], beyond: string): string {
  const alone = `${words[0]}: ${beyond}`;
  if (words.length + arrows.length === 1 && alone.length <= MARKS_LENGTH) return alone;
  const cutTo = (length: number): string => [...arrows, ...words.map((word) => word.slice(0, length))].join(' ');
  let length = MARKS_LENGTH;
  while (length > 1 && cutTo(length).length > MARKS_LENGTH) length--;
  return cutTo(length);
}

export function levelName(level: number): string {
  if (level === 0) return 'Starting level';
  return `${Math.abs(level)} ${Math.abs(level) === 1 ? 'level' : 'levels'} ${level > 0 ? 'up' : 'down'}`;
}

/** By id. Rooms that share a name are numbered in the order that they were found. */
export function distinctNames(rooms: readonly MapRoom[]): Map<string, string> {
  return new Map(
    rooms.map((room) => {
      const alike = rooms.filter(({ name }) => name === room.name);
      return [room.id, alike.length > 1 ? `${room.name} (${alike.indexOf(room) + 1})` : room.name];
    }),
  );
}

export function wayInWords(way: MapWay, names: Map<string, string>): string {
  const { to, direction = ownDirectionOf(way), command, oneWay, shut } = way;
  const remark = shut ? ' (shut when last tried)' : oneWay ? ' (one way)' : '';
  return `${direction ?? (command ? `“${command}”` : 'carried')} to ${names.get(to)}${remark}`;
}
