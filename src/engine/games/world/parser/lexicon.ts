/** The parser's verbs and words, as the player program asks for them. */
import type { Slot, Verb } from '../../../offers/protocol.ts';
import type { Direction } from '../model/directions.ts';
import type { Story } from '../model/story.ts';
import type { Blank, Element, Line } from './grammar.ts';
import { PHRASE_WORDS } from './nouns.ts';
import { WORDS_IN_NUMBERS } from './numbers.ts';
import { otherNumbersOf } from './plurals.ts';
import type { Verb as Meaning } from './reading.ts';
import { REPHRASED_WORDS } from './rephrasing.ts';
import { isFiller, wordsOf } from './words.ts';

const OF_ANY_LINE = ['and', 'then', 'of', 'please', 'again', 'g', 'oops', 'o'];

/** Words that have the same forms are synonyms. */
export function verbsOf({ grammar, directions }: Story): Verb[] {
  const verbs = new Map<string, Verb>();
  for (const word of grammar.firstWords) {
    const all: readonly Line<Meaning>[] = grammar.linesStarting(word);
    const lines = all.every(({ verb }) => verb.givesWay) ? all : all.filter(({ verb }) => !verb.givesWay);
    const forms = [...new Set(lines.flatMap(({ verb, elements }) => formsOf(verb, elements.slice(1), directions.own)))];
    const verb = verbs.get(forms.join('\n')) ?? { words: [], forms };
    verb.words.push(word);
    verbs.set(forms.join('\n'), verb);
  }
  return [...verbs.values(), ...directions.own.map((direction) => ({ words: [direction], forms: [''] }))];
}

/** One with each optional word, and one without. The page knows only the standard directions, so `own` are spelt out. */
function formsOf(verb: Meaning, elements: readonly Element[], own: readonly Direction[]): string[] {
  const forms = elements.reduce(
    (starts, element) =>
      starts.flatMap((start) => {
        if ('blank' in element) {
          const fillers = [`{${slotOf(verb, element.blank)}}`, ...(element.blank === 'direction' ? own : [])];
          return fillers.map((filler) => `${start} ${filler}`);
        }
        const longer = `${start} ${element.words.join('/')}`;
        return element.optional ? [start, longer] : longer;
      }),
    [''],
  );
  return forms.map((form) => form.trim());
}

function slotOf(verb: Meaning, blank: Blank): Slot {
  if (blank === 'text') return 'topic';
  if (blank === 'number' || blank === 'direction') return blank;
  const target = verb[blank];
  return target?.person ? 'person' : target?.needs === 'hold' ? 'held' : 'thing';
}

/** Gives a test of whether the parser has a word, wherever the player is. */
export function knownTo({ grammar, dictionary, entities, directions }: Story): (word: string) => boolean {
  const ofGrammar = [...grammar.firstWords]
    .flatMap((word) => grammar.linesStarting(word))
    .flatMap(({ elements }) => elements.flatMap((element) => ('words' in element ? element.words : [])));
  const ofTopics = [...entities.values()].flatMap(
    ({ character }) => character?.topics.flatMap(({ phrases }) => phrases.flat()) ?? [],
  );
  const known = new Set([
    ...ofGrammar,
    ...ofTopics,
    ...PHRASE_WORDS,
    ...WORDS_IN_NUMBERS,
    ...REPHRASED_WORDS,
    ...OF_ANY_LINE,
  ]);
  const knows = (word: string): boolean =>
    known.has(word) ||
    [word, ...otherNumbersOf(word)].some((form) => dictionary.has(form)) ||
    isFiller(word) ||
    directions.called(word) !== undefined;
  return (word) => wordsOf(word).every(knows);
}
