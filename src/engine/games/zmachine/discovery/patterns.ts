import { slotsOf } from '../../../offers/template.ts';
import { COMMON_COMMANDS, DIRECTIONS, OUT_OF_WORLD, PREFERRED_WORDS } from '../../../parser-games/english.ts';
import type { Machine } from '../machine.ts';
import { type GrammarLine, readGrammar } from './grammar-table.ts';
import type { Entry, Lexicon } from './lexicon.ts';

/** A command with up to two slots, such as `unlock {thing} with {held}`. A slot's name says what may fill it. */
export interface Pattern {
  template: string;
  slots: string[];
}

interface Worded {
  words: string;
  /** Lower is more familiar. */
  rank: number;
}

const UNLISTED = PREFERRED_WORDS.length;
const CLIPPED = 4 * UNLISTED;

/** Those of the templates whose every word the story knows. */
export function knownPatterns(templates: readonly string[], lexicon: Lexicon): Pattern[] {
  return templates
    .filter((template) => template.split(' ').every((word) => word.startsWith('{') || lexicon.find(word)))
    .map(patternOf);
}

/** One pattern for each action that the story's grammar has, in its most familiar words, the most familiar first. */
export function grammarPatterns(m: Machine, lexicon: Lexicon): Pattern[] {
  const whole = new Map<Entry | undefined, Worded>();
  for (const [rank, words] of [...PREFERRED_WORDS.entries()].reverse()) whole.set(lexicon.find(words), { words, rank });
  const word = (entry: Entry): Worded =>
    whole.get(entry) ?? { words: entry.text, rank: entry.maybeClipped || entry.text.length < 3 ? CLIPPED : UNLISTED };
  const shunned = new Set([...OUT_OF_WORLD, ...DIRECTIONS.flat()].map((name) => lexicon.find(name)));

  const best = new Map<string, Worded>();
  for (const line of readGrammar(m, lexicon)) {
    const slotCount = line.tokens.filter((token) => 'slot' in token).length;
    const worded = slotCount > 2 || line.verbs.some((verb) => shunned.has(verb)) ? undefined : wordLine(line, word);
    const key = `${line.action} ${slotCount}`;
    if (worded && worded.rank < (best.get(key)?.rank ?? Infinity)) best.set(key, worded);
  }
  if (best.size === 0) return knownPatterns(COMMON_COMMANDS, lexicon);
  const templates = [...best.values()].sort((a, b) => a.rank - b.rank).map(({ words }) => words);
  return [...new Set(templates)].map(patternOf);
}

function wordLine({ verbs, tokens }: GrammarLine, word: (entry: Entry) => Worded): Worded | undefined {
  const parts: Worded[] = [];
  for (const token of [{ anyOf: verbs }, ...tokens]) {
    if ('slot' in token) {
      const taken = parts.some(({ words }) => words === `{${token.slot}}`);
      // Two things with no word between them ("give troll axe") are only another way to put a line that has one.
      if (parts.at(-1)?.words.startsWith('{')) return undefined;
      parts.push({ words: `{${taken ? 'other' : token.slot}}`, rank: 0 });
      continue;
    }
    const typeable = token.anyOf.filter(({ text }) => /^[\p{L}][\p{L}-]*$/u.test(text));
    const [familiar] = typeable.map(word).sort((a, b) => a.rank - b.rank);
    if (!familiar) return undefined;
    parts.push(parts.length === 0 ? familiar : { ...familiar, rank: UNLISTED + familiar.rank / UNLISTED });
  }
  return { words: parts.map(({ words }) => words).join(' '), rank: parts.reduce((sum, { rank }) => sum + rank, 0) };
}

function patternOf(template: string): Pattern {
  return { template, slots: slotsOf(template) };
}
