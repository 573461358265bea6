import type { Rules } from '../cards/rules.ts';

export const BOT_LEVELS = ['easy', 'strong', 'model'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** `hasStandIn` is of a person whose seat the strong bot is playing. */
export type Sitter = { name: string; control: 'human' | BotLevel; hasStandIn?: boolean };

/** When a person is asked whether they want to call: for every discard, or only for one that helps them. */
export const ASKINGS = ['always', 'helpful'] as const;
export type Asking = (typeof ASKINGS)[number];

/** Who plays, and how. */
export interface Seating {
  sitters: Sitter[];
  rules: Rules;
  ask: Asking;
  /** Present if each person has a device of their own. The cards are shuffled by this secret, in place of the seed. */
  apart?: string;
}

/** The name of a person who plays alone. Sentences about them are in the second person. */
export const YOU = 'You';

export const LONGEST_NAME = 20;

const BOT_NAMES = ['Wren', 'Finch', 'Heron', 'Lark', 'Robin', 'Swift', 'Teal', 'Rook'];

/** Left open in a name, one of these would turn round the rest of every sentence that names the player. */
const DIRECTION_CODES = /[\u202a-\u202e\u2066-\u2069]/g;

export function tidiedName(name: string): string {
  return name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(DIRECTION_CODES, '\ufffd')
    .trim();
}

export function whyNotName(name: string, others: readonly string[]): string | undefined {
  if (name.length > LONGEST_NAME) return `A name may have ${LONGEST_NAME} characters at most.`;
  if (/^\d+$/.test(name)) return `The name “${name}” would be taken for the number of a seat.`;
  return others.some((other) => isSameName(other, name)) ? `Two players are named “${name}”.` : undefined;
}

/** Where each has a device, every screen has the same sentences, so nobody can be “You”. */
export function whyNotNameApart(name: string): string | undefined {
  if (name === '' || name === YOU) return 'Give a name that the others will know you by.';
  return name.includes(',') ? 'A name cannot have a comma in it.' : undefined;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** With a new sitter in one seat. A bot that had the name takes another. */
export function reseated(sitters: readonly Sitter[], seat: number, sitter: Sitter): Sitter[] {
  const all = sitters.with(seat, sitter);
  const mustYield = (each: Sitter): boolean =>
    each.control !== 'human' && all.some((other) => other.control === 'human' && isSameName(other.name, each.name));
  const names = namesFor(
    all.length,
    0,
    all.map((each) => (mustYield(each) ? '' : each.name)),
  );
  return all.map((each, at) => ({ ...each, name: names[at] ?? each.name }));
}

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
