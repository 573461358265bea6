/** Sets the explored rooms on a grid, a level at a time. Stories do not obey geometry, so it does what it can. */
import { Axis, stretch } from './axis.ts';
import { climbOf, levelsOf } from './levels.ts';
import { ownDirectionOf } from './own-directions.ts';
import { type ExploredMap, type MapRoom, type MapWay, OPPOSITES, type Point } from './protocol.ts';

export const HEADINGS: Readonly<Record<string, Point | undefined>> = {
  north: [0, -1],
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
  northeast: [1, -1],
  northwest: [-1, -1],
  southeast: [1, 1],
  southwest: [-1, 1],
  // A ship is drawn with her bow at the top.
  fore: [0, -1],
  aft: [0, 1],
  port: [-1, 0],
  starboard: [1, 0],
};

/** Settling one clash at a time gives the neatest map, but a tangle has too many. This share goes at once. */
const CLASHES_AT_ONCE = 1 / 4;

type Explored = Pick<ExploredMap, 'rooms' | 'ways'>;

export interface PlacedRoom extends MapRoom {
  at: Point;
  /** Rooms that are drawn joined up share this number. */
  region: number;
  level: number;
}

export interface Layout {
  rooms: Map<string, PlacedRoom>;
  /** Highest first, each with the row that it starts on. */
  levels: { level: number; row: number }[];
}

/** It yields often, so that its caller can let a move in. */
export function* layOut(map: Explored): Generator<undefined, Layout> {
  const levels = levelsOf(map);
  const regions = regionsOf(map, levels);
  const layout: Layout = { rooms: new Map(), levels: [] };
  let top = 0;
  for (const level of [...new Set(levels.values())].sort((a, b) => b - a)) {
    layout.levels.push({ level, row: top });
    let [left, bottom] = [0, top];
    for (const [region, rooms] of regions.entries()) {
      if (levels.get(rooms[0]?.id ?? '') !== level) continue;
      const points = yield* arrange(rooms, map.ways);
      for (const [index, room] of rooms.entries()) {
        const [x = 0, y = 0] = points[index] ?? [];
        layout.rooms.set(room.id, { ...room, at: [left + x, top + y], region, level });
        bottom = Math.max(bottom, top + y);
      }
      left += Math.max(...points.map(([x]) => x)) + 1.5;
    }
    top = bottom + 2;
  }
  return layout;
}

/** On one level, directions join rooms into a region, and so does any way by which a room was first reached. */
function regionsOf({ rooms, ways }: Explored, levels: Map<string, number>): MapRoom[][] {
  const regionOf = new Map(rooms.map((room) => [room.id, [room]]));
  const reached = new Set([rooms[0]?.id]);
  for (const way of ways) {
    const { from, to, direction = '' } = way;
    const joins =
      levels.get(from) === levels.get(to) && (HEADINGS[direction] || ownDirectionOf(way) || !reached.has(to));
    reached.add(to);
    const [kept, merged] = [regionOf.get(from), regionOf.get(to)];
    if (!joins || !kept || !merged || kept === merged) continue;
    kept.push(...merged);
    for (const { id } of merged) regionOf.set(id, kept);
  }
  return [...new Set(regionOf.values())];
}

/** Gives each room of a region a cell of its own, counted from the top left. */
function* arrange(rooms: MapRoom[], allWays: MapWay[]): Generator<undefined, Point[]> {
  const indexOf = new Map(rooms.map(({ id }, index) => [id, index]));
  const ways = allWays.flatMap((way) => {
    const { from, to, direction = '' } = way;
    const isLink = HEADINGS[direction] !== undefined || climbOf(way) !== 0 || ownDirectionOf(way) !== undefined;
    const [a, b] = [indexOf.get(from), indexOf.get(to)];
    return a === undefined || b === undefined ? [] : [{ ends: [a, b] as [number, number], direction, isLink }];
  });
  const axes = [new Axis(rooms.length), new Axis(rooms.length)] as const;
  // Two rooms cannot both be straight out from one side of a third. The one that the story puts there has it.
  const sideIsTaken = ([from, to]: [number, number], direction: string): boolean =>
    ways.some((other) => other.ends[0] === to && other.ends[1] !== from && other.direction === OPPOSITES[direction]);
  // Which side a room is on matters more than its being in line, so all of the one are asked for before the other.
  for (const inLine of [false, true]) {
    for (const { ends, direction } of ways) {
      for (const [axis, order] of HEADINGS[direction]?.entries() ?? []) {
        if (inLine === (order === 0) && !(inLine && sideIsTaken(ends, direction))) axes[axis]?.demand(...ends, order);
      }
      yield;
    }
  }
  const links = ways.filter(({ isLink }) => isLink).map(({ ends }) => ends);
  // Any other way pulls only if it is all that ties its room to the rest: a magic word may cross the whole map.
  const firstWays = ways.filter(
    ({ ends: [, room] }, index) => ways.findIndex(({ ends }) => ends.includes(room)) === index,
  );
  const pulls = [...links, ...firstWays.map(({ ends }) => ends)];
  const pulledTo = rooms.map((): number[] => []);
  for (const [a, b] of pulls) {
    pulledTo[a]?.push(b);
    pulledTo[b]?.push(a);
  }
  const points = (): Point[] => rooms.map((_, room) => [axes[0].at[room] ?? 0, axes[1].at[room] ?? 0]);

  const hopeless = new Set<string>();
  for (let clashes: Clash[] | undefined; clashes?.length !== 0; ) {
    for (const axis of axes) yield* axis.tighten(pulledTo);
    clashes = clashesAmong(points(), links).filter((clash) => !hopeless.has(String(clash)));
    for (const clash of clashes.slice(0, Math.ceil(clashes.length * CLASHES_AT_ONCE))) {
      yield;
      if (stands(clash, points()) && !separate(axes, clash, pulls)) hopeless.add(String(clash));
    }
  }
  return withoutOverlaps(points());
}

/** A room, and the one that it lies on top of, or the ends of the straight way that it lies across. */
type Clash = [room: number, other: number, wayEnd?: number];

function clashesAmong(points: Point[], ways: [number, number][]): Clash[] {
  const cells = points.map(String);
  const stacked = cells.flatMap((cell, room): Clash[] =>
    cells.indexOf(cell) < room ? [[room, cells.indexOf(cell)]] : [],
  );
  const astride = ways.flatMap(([a, b]) => {
    const [from = [0, 0], to = [0, 0]] = [points[a], points[b]];
    if (from[0] !== to[0] && from[1] !== to[1]) return [];
    const between = points.filter((point) => liesBetween(point, from, to));
    return between.map((point): Clash => [points.indexOf(point), a, b]);
  });
  return [...stacked, ...astride];
}

/** Settling one clash may settle others. */
function stands([room, other, wayEnd]: Clash, points: Point[]): boolean {
  const [point = [0, 0], from = [0, 0], to] = [points[room], points[other], points[wayEnd ?? -1]];
  return to ? liesBetween(point, from, to) : String(point) === String(from);
}

export function liesBetween(point: Point, a: Point, b: Point): boolean {
  const ax = point[0] - a[0];
  const ay = point[1] - a[1];
  const bx = point[0] - b[0];
  const by = point[1] - b[1];
  return ax * by === ay * bx && ax * bx + ay * by < 0;
}

/** Moves the room aside in whichever direction stretches the map least. */
function separate(axes: readonly Axis[], [room, other, wayEnd]: Clash, pulls: [number, number][]): boolean {
  const level = axes.filter(({ at }) => at[room] === at[other] && (wayEnd === undefined || at[wayEnd] === at[other]));
  const [best] = level
    .flatMap((axis) =>
      [1, -1].flatMap((order) => {
        const at = axis.positionsIf(other, room, order);
        return at ? [{ axis, order, cost: stretch(at, pulls) - stretch(axis.at, pulls) }] : [];
      }),
    )
    .sort((a, b) => a.cost - b.cost);
  return best?.axis.demand(other, room, best.order) ?? false;
}

/** Closes up empty rows and columns, and shunts along any room that no demand could move. */
function withoutOverlaps(points: Point[]): Point[] {
  const used = ([0, 1] as const).map((axis) => [...new Set(points.map((point) => point[axis]))].sort((a, b) => a - b));
  const rank = (axis: 0 | 1, value: number): number => used[axis]?.indexOf(value) ?? 0;
  const taken = new Set<string>();
  return points.map(([x, y]) => {
    const point: Point = [rank(0, x), rank(1, y)];
    while (taken.has(String(point))) point[0]++;
    taken.add(String(point));
    return point;
  });
}
