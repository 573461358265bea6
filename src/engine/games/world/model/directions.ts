/** One of the standard directions, or of the story's own. */
export type Direction = string;

const STANDARD: Readonly<Record<Direction, readonly string[]>> = {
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

export const STANDARD_DIRECTIONS: readonly Direction[] = Object.keys(STANDARD);

/** A story's directions, and the words for them. */
export class Directions {
  /** In the order in which exits are listed. */
  readonly all: readonly Direction[];
  /** Those of the story's own that are not standard. */
  readonly own: readonly Direction[];
  /** In the longest name for any of them. */
  readonly mostWords: number;
  readonly #byWord: ReadonlyMap<string, Direction>;

  /** `own` gives each direction's other words. They win over the standard ones, so that S can be starboard. */
  constructor(own: readonly (readonly [Direction, readonly string[]])[] = []) {
    const named = [...Object.entries(STANDARD), ...own];
    this.all = [...new Set(named.map(([direction]) => direction))];
    this.#byWord = new Map([
      ...named.flatMap(([direction, words]) => words.map((word) => [word, direction] as const)),
      ...this.all.map((direction) => [direction, direction] as const),
    ]);
    this.own = this.all.filter((direction) => !STANDARD_DIRECTIONS.includes(direction));
    this.mostWords = [...this.#byWord.keys()].reduce((most, words) => Math.max(most, words.split(' ').length), 1);
  }

  /** How a step is recorded. The map knows the standard directions by name, and any other by the GO before it. */
  commandFor(direction: Direction): string {
    return STANDARD_DIRECTIONS.includes(direction) ? direction : `go ${direction}`;
  }

  /** Whether these words mean here what they mean in any story. */
  isUsual(words: string): boolean {
    const direction = this.called(words) ?? '';
    return Object.hasOwn(STANDARD, direction) && (words === direction || STANDARD[direction]?.includes(words) === true);
  }

  called(words: string): Direction | undefined {
    return this.#byWord.get(words);
  }
}
