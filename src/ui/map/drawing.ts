/** The geometry of the map, in its own units. */
import { type MapWay, OPPOSITES } from '../../engine/playthrough/protocol.ts';
import { HEADINGS, type Layout, liesBetween, type PlacedRoom, type Point } from './layout.ts';

export const CELL = { width: 128, height: 78 };
export const BOX = { width: 100, height: 46 };

const LINE_LENGTH = 14;
const MOST_LINES = 3;
/** A way that is no compass direction is drawn only between rooms this near, in cells. The list has them all. */
const NEAR = 2.3;

const ARROWS: Record<string, string | undefined> = { up: '↑', down: '↓' };
const BOW = 0.75;

export interface Stroke {
  key: string;
  path: string;
  /** Not by a compass direction. */
  indirect: boolean;
  /** It has been taken in one direction only. */
  arrow: boolean;
  oneWay: boolean;
}

export function centreOf({ at: [x, y] }: Pick<PlacedRoom, 'at'>): Point {
  return [x * CELL.width, y * CELL.height];
}

/** One stroke for each pair of rooms. It leaves each by the side that the story names, even if it must then curve. */
export function strokesOf({ rooms }: Layout, ways: readonly MapWay[]): Stroke[] {
  const strokes = new Map<string, Stroke>();
  const compassFirst = ways.toSorted((a, b) => Number(!headingOf(a)) - Number(!headingOf(b)));
  for (const way of compassFirst) {
    const [from, to] = [rooms.get(way.from), rooms.get(way.to)];
    const key = [way.from, way.to].sort().join(' ');
    if (!from || !to || from.region !== to.region || strokes.has(key)) continue;
    const offset: Point = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
    if (!way.direction && Math.hypot(...offset) > NEAR) continue;
    const back = compassFirst.find((other) => other.from === way.to && other.to === way.from);
    const [dx, dy] = offset.map(Math.sign) as Point;
    const leaves = headingOf(way) ?? [dx, dy];
    const arrives = (back && headingOf(back)) ?? freeSide(way, [dx, dy], ways);
    const path = curve(from, leaves, to, arrives, isBlocked(from, to, [...rooms.values()]));
    strokes.set(key, { key, path, indirect: !headingOf(way), arrow: !back, oneWay: way.oneWay ?? false });
  }
  return [...strokes.values()];
}

export function nameLines(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(' ')) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= LINE_LENGTH) lines[lines.length - 1] = joined;
    else lines.push(word.length > LINE_LENGTH ? `${word.slice(0, LINE_LENGTH - 1)}…` : word);
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}

/** Names where a room's one stair leads, or shows only the arrows if it has more. */
export function stairsOf({ id }: PlacedRoom, { rooms }: Layout, ways: readonly MapWay[]): string {
  const stairs = new Map<string, string>();
  for (const { from, to, direction = '', oneWay } of ways) {
    const [arrow, other] = from === id ? [ARROWS[direction], to] : [ARROWS[OPPOSITES[direction] ?? ''], from];
    if (arrow && (from === id || (to === id && !oneWay))) stairs.set(arrow, rooms.get(other)?.name ?? '');
  }
  const [[arrow, name] = ['', ''], ...more] = stairs;
  return more.length > 0 ? [...stairs.keys()].join(' ') : `${arrow} ${nameLines(name)[0]}`.trim();
}

export function levelName(level: number): string {
  if (level === 0) return 'Starting level';
  return `${Math.abs(level)} ${Math.abs(level) === 1 ? 'level' : 'levels'} ${level > 0 ? 'up' : 'down'}`;
}

function headingOf({ direction = '' }: MapWay): Point | undefined {
  return HEADINGS[direction];
}

/** Where a way that has not been taken backwards arrives: opposite where it left, unless another leaves from there. */
function freeSide({ to, direction = '' }: MapWay, [dx, dy]: Point, ways: readonly MapWay[]): Point {
  const taken = new Set(ways.filter(({ from }) => from === to).map((way) => String(headingOf(way))));
  const facing: Point = [-dx, -dy];
  const presumed = HEADINGS[OPPOSITES[direction] ?? ''] ?? facing;
  const sides: Point[] = [presumed, [0, -dy], [-dx, 0]];
  return sides.find((side) => side.some(Boolean) && !taken.has(String(side))) ?? presumed;
}

function isBlocked({ at: [ax, ay] }: PlacedRoom, { at: [bx, by] }: PlacedRoom, rooms: PlacedRoom[]): boolean {
  return rooms.some(({ at: [x, y] }) => liesBetween([x, y], [ax, ay], [bx, by]));
}

/** A way that would run through another room bows out round it. */
function curve(from: PlacedRoom, leaves: Point, to: PlacedRoom, arrives: Point, blocked: boolean): string {
  const port = (room: PlacedRoom, [dx, dy]: Point, beyond = 0, [bowX, bowY]: Point = [0, 0]): Point => {
    const [x, y] = centreOf(room);
    return [x + dx * (BOX.width / 2 + beyond) + bowX, y + dy * (BOX.height / 2 + beyond) + bowY];
  };
  const [start, end] = [port(from, leaves), port(to, arrives)];
  const reach = Math.min(Math.hypot(end[0] - start[0], end[1] - start[1]) / 4, BOX.height);
  const bow: Point = from.at[1] === to.at[1] ? [0, CELL.height * BOW] : [CELL.width * BOW, 0];
  const bend = blocked ? bow : undefined;
  return `M${start} C${port(from, leaves, reach, bend)} ${port(to, arrives, reach, bend)} ${end}`;
}
