/** Reads a game's options, which arrive as strings. docs/may-i.md lists them. */
import { Problem } from '../../problem.ts';
import { count } from '../../text.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, STANDARD_RULES } from './cards/rules.ts';
import {
  ASKINGS,
  BOT_LEVELS,
  type BotLevel,
  namesFor,
  type Seating,
  tidiedName,
  whyNotName,
  whyNotNameApart,
} from './table/seating.ts';
import { quoted } from './words/phrases.ts';

const KEYS = [
  'players',
  'humans',
  'bots',
  'names',
  'ask',
  'seventh-hand',
  'joker-points',
  'touching-runs',
  'joker-swaps',
  'may-i-limit',
  'apart',
] as const;

export type Options = Partial<Record<(typeof KEYS)[number], string>>;

const SWITCH = { on: true, off: false, yes: true, no: false, true: true, false: false };

export function readOptions(options: Options): Seating {
  const unknown = Object.keys(options).find((key) => !KEYS.some((known) => known === key));
  if (unknown !== undefined) throw new Problem(`May I? has no option ${quoted(unknown)}. It has ${KEYS.join(', ')}.`);

  const players = wholeNumber(options, 'players', FEWEST_PLAYERS, MOST_PLAYERS) ?? 4;
  const humans = wholeNumber(options, 'humans', 0, players) ?? 1;
  const levels = botLevels(options.bots ?? 'strong', players - humans);
  const names = readNames(options.names ?? '', players, humans);
  return {
    sitters: names.map((name, seat) => ({ name, control: levels[seat - humans] ?? 'human' })),
    ask: oneOf(options, 'ask', Object.fromEntries(ASKINGS.map((ask) => [ask, ask]))) ?? 'always',
    apart: readSecret(options.apart, names.slice(0, humans)),
    rules: {
      seventhHand: oneOf(options, 'seventh-hand', SWITCH) ?? STANDARD_RULES.seventhHand,
      jokerPoints: oneOf(options, 'joker-points', { 15: 15, 25: 25, 50: 50 }) ?? STANDARD_RULES.jokerPoints,
      touchingRuns: oneOf(options, 'touching-runs', SWITCH) ?? STANDARD_RULES.touchingRuns,
      jokerSwaps: oneOf(options, 'joker-swaps', SWITCH) ?? STANDARD_RULES.jokerSwaps,
      mayILimit: oneOf(options, 'may-i-limit', { 3: 3, off: null }) ?? STANDARD_RULES.mayILimit,
    },
  };
}

function wholeNumber(options: Options, key: keyof Options, least: number, most: number): number | undefined {
  const text = options[key]?.trim();
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Problem(`The option ${key} must be a whole number from ${least} to ${most}, not ${quoted(text)}.`);
}

function oneOf<Value>(options: Options, key: keyof Options, choices: Record<string, Value>): Value | undefined {
  const text = options[key]?.trim().toLowerCase();
  if (text === undefined) return undefined;
  if (Object.hasOwn(choices, text)) return choices[text];
  throw new Problem(`The option ${key} must be one of ${Object.keys(choices).join(', ')}, not ${quoted(text)}.`);
}

/** One level for all the bots, or one for each. */
function botLevels(text: string, bots: number): BotLevel[] {
  const levels = text.split(',').map((word) => {
    const name = word.trim().toLowerCase();
    const level = BOT_LEVELS.find((known) => known === (name === 'baseline' ? 'easy' : name));
    if (!level) throw new Problem(`The option bots must be one of ${BOT_LEVELS.join(', ')}, not ${quoted(word)}.`);
    return level;
  });
  if (levels.length === 1) return Array.from({ length: bots }, () => levels).flat();
  if (levels.length === bots) return levels;
  throw new Problem(`The option bots gives ${levels.length} levels for ${count(bots, 'bot')}.`);
}

function readNames(text: string, players: number, humans: number): string[] {
  const given = text.split(',').map(tidiedName);
  if (given.length > players) throw new Problem(`The option names gives ${given.length} names for ${players} players.`);
  const names = namesFor(players, humans, given);
  for (const [seat, name] of names.entries()) {
    const fault = whyNotName(name, names.slice(0, seat));
    if (fault) throw new Problem(fault);
  }
  return names;
}

function readSecret(text: string | undefined, people: readonly string[]): string | undefined {
  if (text === undefined) return undefined;
  if (!/^[\da-f]{32}$/.test(text)) throw new Problem('The option apart must be a secret of 32 hexadecimal digits.');
  if (people.length === 0) throw new Problem('A table across devices needs a person to be its host.');
  const fault = people.map(whyNotNameApart).find(Boolean);
  if (fault) throw new Problem(fault);
  return text;
}
