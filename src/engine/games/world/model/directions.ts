export const DIRECTIONS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
  'up',
  'down',
  'in',
  'out',
] as const;

export type Direction = (typeof DIRECTIONS)[number];

const OTHER_WORDS: Record<Direction, string[]> = {
  north: ['n'],
  northeast: ['ne', 'north east'],
  east: ['e'],
  southeast: ['se', 'south east'],
  south: ['s'],
  southwest: ['sw', 'south west'],
  west: ['w'],
  northwest: ['nw', 'north west'],
  up: ['u', 'upstairs', 'upwards'],
  down: ['d', 'downstairs', 'downwards'],
  in: ['inside', 'indoors'],
  out: ['outside', 'outdoors'],
};

const BY_WORD = new Map(
  DIRECTIONS.flatMap((direction) => [direction, ...OTHER_WORDS[direction]].map((word) => [word, direction] as const)),
);

export function directionCalled(word: string): Direction | undefined {
  return BY_WORD.get(word);
}
