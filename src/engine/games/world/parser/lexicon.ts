/** The parser's verbs and words, as the player program asks for them. */
import type { Slot, Verb } from '../../../offers/protocol.ts';
import { NUMBER_WORDS } from '../language/english.ts';
import type { Story } from '../model/story.ts';
import type { Blank, Element } from './grammar.ts';
import { PHRASE_WORDS } from './nouns.ts';
import type { Verb as Meaning } from './reading.ts';
import { isFiller, wordsOf } from './words.ts';

const OF_ANY_LINE = ['and', 'then', 'of', 'please', 'again', 'g', 'oops', 'o'];

/** Words that have the same forms are synonyms. */
export function verbsOf({ grammar }: Story): Verb[] {
  const verbs = new Map<string, Verb>();
  for (const word of grammar.firstWords) {
    const lines = grammar.linesStarting(word);
    const forms = [...new Set(lines.flatMap(({ verb, elements }) => formsOf(verb, elements.slice(1))))];
    const verb = verbs.get(forms.join('\n')) ?? { words: [], forms };
    verb.words.push(word);
    verbs.set(forms.join('\n'), verb);
  }
  return [...verbs.values()];
}

/** One with each optional word, and one without. */
function formsOf(verb: Meaning, elements: readonly Element[]): string[] {
  const forms = elements.reduce(
    (starts, element) =>
      starts.flatMap((start) => {
        if ('blank' in element) return `${start} {${slotOf(verb, element.blank)}}`;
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
  const known = new Set([...ofGrammar, ...ofTopics, ...PHRASE_WORDS, ...NUMBER_WORDS, ...OF_ANY_LINE]);
  const knows = (word: string): boolean =>
    known.has(word) || dictionary.has(word) || isFiller(word) || directions.called(word) !== undefined;
  return (word) => wordsOf(word).every(knows);
}
