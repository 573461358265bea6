/** The geometry of the map, in its own units. */
import { distinctNames, levelName, nameLines, stairsOf, wayInWords } from './labels.ts';
import { HEADINGS, type Layout, layOut, liesBetween, type PlacedRoom } from './layout.ts';
import { ownDirectionOf } from './own-directions.ts';
import {
  BOX,
  type DrawnMap,
  type DrawnRoom,
  type ExploredMap,
  type MapWay,
  OPPOSITES,
  type Point,
  type Strokes,
} from './protocol.ts';

const CELL = { width: 128, height: 78 };
/** How far above its first row a level's rule lies, in rows, and the room that its name takes above that. */
const RULE = { rows: 0.62, name: 24 };
const ARROWHEAD = { length: 8, halfWidth: 4 };

/** A way that is no direction is drawn only between rooms this near, in cells. The list has them all. */
const NEAR = 2.3;

const BOW = 0.75;

/** A cubic Bézier curve. */
type Curve = [start: Point, leaving: Point, arriving: Point, end: Point];

interface Stroke {
  key: string;
  curve: Curve;
  look: Exclude<keyof Strokes, 'arrowheads'>;
  /** It has been taken in one direction only. */
  arrow: boolean;
}

/** It yields often, as the layout does. */
export function* drawingOf(map: ExploredMap): Generator<undefined, DrawnMap> {
  const { rooms, ways } = map;
  const layout = yield* layOut(map);
  const names = distinctNames(rooms);
  const drawn: DrawnRoom[] = [];
  for (const { id, otherNames = [] } of rooms) {
    const room = layout.rooms.get(id);
    if (!room) continue;
    const own = ways.filter(({ from, to }) => from === id || to === id);
    drawn.push({
      id,
      name: names.get(id) ?? '',
      label: nameLines(room.name).join('\n'),
      otherNames: otherNames.join(', '),
      centre: centreOf(room),
      level: room.level,
      stairs: stairsOf(room, layout, own),
      ways: own.flatMap((way) => (way.from === id ? wayInWords(way, names) : [])).join('; '),
    });
    yield;
  }
  const strokes: Strokes = { direct: '', indirect: '', oneWay: '', arrowheads: '' };
  for (const { curve, look, arrow } of strokesOf(layout, ways)) {
    const [start, ...rest] = curve.map(rounded);
    strokes[look] += `M${start}C${rest.join(' ')}`;
    if (arrow) strokes.arrowheads += arrowheadOf(curve);
    yield;
  }
  const levels = layout.levels.map(({ level, row }) => ({
    level,
    name: levelName(level),
    y: (row - RULE.rows) * CELL.height,
  }));
  const furthest = (axis: 0 | 1): number => Math.max(0, ...drawn.map(({ centre }) => centre[axis]));
  const [x, y] = [-BOX.width / 2, -RULE.rows * CELL.height - RULE.name];
  const extent = { x, y, width: furthest(0) + BOX.width, height: furthest(1) + BOX.height / 2 - y };
  return { rooms: drawn, levels, strokes, extent };
}

function centreOf({ at: [x, y] }: Pick<PlacedRoom, 'at'>): Point {
  return [x * CELL.width, y * CELL.height];
}

/** One stroke for each pair of rooms. It leaves each by the side that the story names, even if it must then curve. */
function* strokesOf({ rooms }: Layout, ways: readonly MapWay[]): Generator<Stroke> {
  const drawn = new Set<string>();
  const cells = Array.from(rooms.values(), ({ at }) => at);
  const compassFirst = ways.toSorted((a, b) => Number(!headingOf(a)) - Number(!headingOf(b)));
  for (const way of compassFirst) {
    const [from, to] = [rooms.get(way.from), rooms.get(way.to)];
    const key = [way.from, way.to].sort().join(' ');
    if (!from || !to || from.region !== to.region || drawn.has(key)) continue;
    const offset: Point = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
    if (!way.direction && !ownDirectionOf(way) && Math.hypot(...offset) > NEAR) continue;
    const back = compassFirst.find((other) => other.from === way.to && other.to === way.from);
    const [dx, dy] = offset.map(Math.sign) as Point;
    const leaves = headingOf(way) ?? [dx, dy];
    const arrives = (back && headingOf(back)) ?? freeSide(way, [dx, dy], ways);
    const curve = curveOf(
      from,
      leaves,
      to,
      arrives,
      cells.some((cell) => liesBetween(cell, from.at, to.at)),
    );
    const look = way.oneWay ? 'oneWay' : headingOf(way) ? 'direct' : 'indirect';
    drawn.add(key);
    yield { key, curve, look, arrow: !back };
  }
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

/** A way that would run through another room bows out round it. */
function curveOf(from: PlacedRoom, leaves: Point, to: PlacedRoom, arrives: Point, blocked: boolean): Curve {
  const port = (room: PlacedRoom, [dx, dy]: Point, beyond = 0, [bowX, bowY]: Point = [0, 0]): Point => {
    const [x, y] = centreOf(room);
    return [x + dx * (BOX.width / 2 + beyond) + bowX, y + dy * (BOX.height / 2 + beyond) + bowY];
  };
  const [start, end] = [port(from, leaves), port(to, arrives)];
  const reach = Math.min(Math.hypot(end[0] - start[0], end[1] - start[1]) / 4, BOX.height);
  const bow: Point = from.at[1] === to.at[1] ? [0, CELL.height * BOW] : [CELL.width * BOW, 0];
  const bend = blocked ? bow : undefined;
  return [start, port(from, leaves, reach, bend), port(to, arrives, reach, bend), end];
}

function arrowheadOf([, , [fromX, fromY], [x, y]]: Curve): string {
  const angle = Math.atan2(y - fromY, x - fromX);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const { length, halfWidth } = ARROWHEAD;
  const barb = (side: number): string => rounded([x - length * cos - side * sin, y - length * sin + side * cos]);
  return `M${rounded([x, y])} ${barb(halfWidth)} ${barb(-halfWidth)}z`;
}

function rounded(point: Point): string {
  return String(point.map(Math.round));
}
