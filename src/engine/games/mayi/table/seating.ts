import type { Rules } from '../cards/rules.ts';

export const BOT_LEVELS = ['easy', 'strong', 'model'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export type Sitter = { name: string; control: 'human' | BotLevel };

/** When a person is asked whether they want to call: for every discard, or only for one that helps them. */
export const ASKINGS = ['always', 'helpful'] as const;
export type Asking = (typeof ASKINGS)[number];

/** Who plays, and how. */
export interface Seating {
  sitters: Sitter[];
  rules: Rules;
  ask: Asking;
}

/** The name of a person who plays alone. Sentences about them are in the second person. */
export const YOU = 'You';

export const LONGEST_NAME = 20;

const BOT_NAMES = ['Wren', 'Finch', 'Heron', 'Lark', 'Robin', 'Swift', 'Teal', 'Rook'];

/** People sit first. A name that is left empty is supplied. */
export function namesFor(players: number, humans: number, given: readonly string[]): string[] {
  const taken = new Set(given.map((name) => name.toLowerCase()));
  const birds = BOT_NAMES.filter((name) => !taken.has(name.toLowerCase()));
  return Array.from({ length: players }, (_, seat) => {
    if (given[seat]) return given[seat];
    if (seat >= humans) return birds.shift() ?? `Bot ${seat + 1}`;
    return humans === 1 ? YOU : `Player ${seat + 1}`;
  });
}
