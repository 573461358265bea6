/** Reads the table of verbs. The Standard does not cover it: each compiler has its own layout. */
import type { Machine } from '../machine.ts';
import type { Memory } from '../memory.ts';
import type { Entry, Lexicon } from './lexicon.ts';

/** A place for a thing, or a word that may be any of these. */
export type Token = { slot: 'thing' | 'held' } | { anyOf: Entry[] };

export interface GrammarLine {
  verbs: Entry[];
  action: number;
  tokens: Token[];
}

/** `undefined` is a token that discovery cannot fill, such as a number or a topic. */
interface RawLine {
  action: number;
  tokens: (Token | undefined)[];
  end: number;
}

interface Dialect {
  /** Verbs are numbered down from 255. */
  verbNumber(entry: Entry): number | undefined;
  /** Gives `undefined` for bytes that are no line of this dialect. */
  readLine(memory: Memory, address: number, lexicon: Lexicon): RawLine | undefined;
}

const FIRST_VERB = 255;
const FEWEST_VERBS = 8;
const PREPOSITION_FLAG = 0x08;

/** Infocom: an entry has room for two parts of speech, and its low bits say which comes first. */
const Infocom = {
  verbFlag: 0x40,
  first: 0x03,
  verbFirst: 1,
  prepositionFirst: 0,
  mustHave: 0x02,
  shortPreposition: 0xc0,
};
const Inform = { verbFlag: 0x01, metaFlag: 0x02, firstPreposition: 180, end: 15, alternative: 0x10, action: 0x3ff };
/** Inform's elementary tokens: noun, held, multi, multiheld, multiexcept, multiinside, creature. */
const ELEMENTARY = ['thing', 'held', 'thing', 'held', 'held', 'thing', 'thing'] as const;
const Inform2Type = { elementary: 1, preposition: 2, last: 6 };
const FIRST_FILTER = 16;

function infocomValue(
  { data: [flags = 0, first, second] }: Entry,
  flag: number,
  whenFirst: number,
): number | undefined {
  if ((flags & flag) === 0) return undefined;
  return (flags & Infocom.first) === whenFirst ? first : second;
}

function infocomObject(lexicon: Lexicon, preposition: number, flags: number): Token[] {
  const slot: Token = { slot: flags & Infocom.mustHave ? 'held' : 'thing' };
  if (preposition === 0) return [slot];
  const isIt = (entry: Entry): boolean =>
    infocomValue(entry, PREPOSITION_FLAG, Infocom.prepositionFirst) === preposition;
  return [{ anyOf: lexicon.entries.filter(isIt) }, slot];
}

const infocomVerb = (entry: Entry): number | undefined => infocomValue(entry, Infocom.verbFlag, Infocom.verbFirst);
const informVerb = ({ data: [flags = 0, number] }: Entry): number | undefined =>
  flags & Inform.verbFlag ? number : undefined;

const DIALECTS: readonly Dialect[] = [
  {
    // Infocom, eight bytes a line.
    verbNumber: infocomVerb,
    readLine: (memory, address, lexicon) => {
      const [objects = 0, before1 = 0, before2 = 0, , , flags1 = 0, flags2 = 0, action = 0] = memory.slice(address, 8);
      const parts = [infocomObject(lexicon, before1, flags1), infocomObject(lexicon, before2, flags2)];
      return objects > 2 ? undefined : { action, tokens: parts.slice(0, objects).flat(), end: address + 8 };
    },
  },
  {
    // Infocom's later games, in two, four or seven bytes.
    verbNumber: infocomVerb,
    readLine: (memory, address, lexicon) => {
      const [first = 0, action = 0, , flags1 = 0, second = 0, , flags2 = 0] = memory.slice(address, 7);
      const preposition = (byte: number): number => byte & ~Infocom.shortPreposition && byte | Infocom.shortPreposition;
      const parts = [
        infocomObject(lexicon, preposition(first), flags1),
        infocomObject(lexicon, preposition(second), flags2),
      ];
      const size = [2, 4, 7][first >> 6];
      return size ? { action, tokens: parts.slice(0, first >> 6).flat(), end: address + size } : undefined;
    },
  },
  {
    // Inform's grammar version 2: an action, then three bytes a token.
    verbNumber: informVerb,
    readLine: (memory, address, lexicon) => {
      const tokens: RawLine['tokens'] = [];
      let at = address + 2;
      for (; memory.byte(at) !== Inform.end; at += 3) {
        const [type, value] = [memory.byte(at) & 0x0f, memory.word(at + 1)];
        if (type === 0 || type > Inform2Type.last || tokens.length > 32) return undefined;
        const word = type === Inform2Type.preposition ? lexicon.at(value) : undefined;
        const previous = tokens.at(-1);
        const slot = type === Inform2Type.elementary ? ELEMENTARY[value] : 'thing';
        if (word && memory.byte(at) & Inform.alternative && previous && 'anyOf' in previous) previous.anyOf.push(word);
        else tokens.push(word ? { anyOf: [word] } : slot && { slot });
      }
      return { action: memory.word(address) & Inform.action, tokens, end: at + 1 };
    },
  },
  {
    // Inform's grammar version 1: the number of things, six tokens and an action.
    verbNumber: informVerb,
    readLine: (memory, address, lexicon) => {
      let things = memory.byte(address);
      if (things > 6) return undefined;
      const tokens: RawLine['tokens'] = [];
      for (const token of memory.slice(address + 1, 6)) {
        const isIt = ({ data: [flags = 0, , number] }: Entry): boolean =>
          (flags & PREPOSITION_FLAG) !== 0 && number === token;
        const slot = token < FIRST_FILTER ? ELEMENTARY[token] : 'thing';
        if (token >= Inform.firstPreposition) tokens.push({ anyOf: lexicon.entries.filter(isIt) });
        else if (things-- > 0) tokens.push(slot && { slot });
      }
      return { action: memory.byte(address + 7), tokens, end: address + 8 };
    },
  },
];

/** Gives nothing if the story has no table in a known layout. Inform's out-of-world verbs are left out. */
export function readGrammar(m: Machine, lexicon: Lexicon): GrammarLine[] {
  for (const dialect of DIALECTS) {
    const lines = readAs(dialect, m, lexicon);
    if (lines) return lines;
  }
  return [];
}

/** The table starts static memory: a pointer for each verb, to a count and that many lines, which end at the next. */
function readAs(dialect: Dialect, { memory }: Machine, lexicon: Lexicon): GrammarLine[] | undefined {
  const table = memory.dynamic.length;
  const verbCount = (memory.word(table) - table) / 2;
  if (!Number.isInteger(verbCount) || verbCount < FEWEST_VERBS || verbCount > FIRST_VERB + 1) return undefined;
  const isMeta = ({ data: [flags = 0] }: Entry): boolean =>
    dialect.verbNumber === informVerb && (flags & Inform.metaFlag) !== 0;
  const lines: GrammarLine[] = [];
  let named = 0;
  for (let index = 0; index < verbCount; index++) {
    const verbs = lexicon.entries.filter((entry) => dialect.verbNumber(entry) === FIRST_VERB - index);
    if (verbs.length > 0) named++;
    let address = memory.word(table + 2 * index);
    for (let left = memory.byte(address++); left > 0; left--) {
      const line = dialect.readLine(memory, address, lexicon);
      if (!line) return undefined;
      const { action, tokens, end } = line;
      if (!verbs.some(isMeta) && tokens.every((token) => token !== undefined)) lines.push({ verbs, action, tokens });
      address = end;
    }
    if (index + 1 < verbCount && address !== memory.word(table + 2 * index + 2)) return undefined;
  }
  // Infocom's fixed lines and Inform's first kind are the same size, but only one finds the verbs in the dictionary.
  return named >= 0.9 * verbCount ? lines : undefined;
}
