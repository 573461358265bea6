/** The map: what has been explored, and the drawing of it that the page is given. */

export interface MapRoom {
  id: string;
  name: string;
  /** What the story has called it before. */
  otherNames?: string[];
  /** It had no light when the player was last in it. */
  dark?: boolean;
}

export interface MapWay {
  from: string;
  to: string;
  /** What to type to go this way. Empty if the story moved the player by itself. */
  command: string;
  /** In full, such as `northeast` or `up`, if the command is a direction. */
  direction?: string;
  /** The opposite direction was tried from the far end, and did not lead back. */
  oneWay?: boolean;
  /** It failed when last tried. Once the player has done something at either end, that may have opened it. */
  shut?: 'still' | 'perhaps';
  /** The same command has led from here to somewhere else too. */
  erratic?: boolean;
}

/** What the player has explored on the current branch, in the order that they found it. */
export interface ExploredMap {
  rooms: MapRoom[];
  ways: MapWay[];
  /** Ways that nobody has taken, but that should lead back from where one was. */
  presumed: MapWay[];
  here?: string;
  inTheDark?: boolean;
}

export const OPPOSITES: Readonly<Record<string, string | undefined>> = {
  north: 'south',
  south: 'north',
  east: 'west',
  west: 'east',
  northeast: 'southwest',
  southwest: 'northeast',
  northwest: 'southeast',
  southeast: 'northwest',
  up: 'down',
  down: 'up',
  in: 'out',
  out: 'in',
  fore: 'aft',
  aft: 'fore',
  port: 'starboard',
  starboard: 'port',
};

export type Point = [x: number, y: number];

/** A room's size, in the drawing's units. */
export const BOX = { width: 100, height: 46 };

export interface DrawnRoom {
  id: string;
  /** Rooms that share a name are numbered in the order that they were found. */
  name: string;
  /** The name as it fits the box, a line to each line break. */
  label: string;
  otherNames: string;
  centre: Point;
  level: number;
  /** Marks the ways that lead off this level, and those that go by a name of the story's own. */
  stairs: string;
  /** Its ways out, in words. */
  ways: string;
}

/** All the strokes of one look are one path, which costs the page far less than an element each. */
export type Strokes = Record<'direct' | 'indirect' | 'oneWay' | 'arrowheads', string>;

export interface DrawnMap {
  rooms: DrawnRoom[];
  /** Highest first, each with the height of the rule above it. */
  levels: { level: number; name: string; y: number }[];
  strokes: Strokes;
  extent: { x: number; y: number; width: number; height: number };
  here?: string;
}
