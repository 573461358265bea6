/** The nouns in a piece of prose that a player would take for things that are there. */
import nlp from 'compromise/two';

export interface NounPhrase {
  /** The word that a player would examine. */
  noun: string;
  /** Words of the phrase that may be its head instead, where a verb could have been taken for a plural. */
  rivals: string[];
  /** It is brought in as a player would expect to find it: “a key lies”, “there is a key”, “you see a key”. */
  isIntroduced: boolean;
}

interface Term {
  normal: string;
  post: string;
  tags: string[];
}

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** From one of these to the end of the clause, nothing is said to be there. */
const UNREAL =
  words(`like as than if unless though whether no not never nor without nobody nothing none would could might
  should must may will can cannot once ago used need needs want wants wish imagine remember remembers seem seems resembles
  smell smells taste tastes sound sounds reminds for until since`);

/** Nouns that name no thing. After most of them, "of" leads to the thing that is meant. */
const NOT_THINGS =
  words(`side end edge top bottom middle centre center front back rear foot head base corner part piece bit
  half rest lot pair couple row line set number handful bunch pile heap stack length stretch patch sheet strip layer group
  kind sort type way direction distance place spot space area point position angle gap surface height depth width inch yard
  mile metre meter pound ounce ton dozen north south east west northeast northwest southeast southwest left right inside
  outside exit room world thing something anything everything one other time moment minute second hour day night morning
  afternoon evening dawn dusk noon midnight week month year century age while season spring summer autumn winter today past
  future turn start beginning air dark cold heat warmth quiet gloom light shadow shade glow gleam glint shine sparkle weather
  wind breeze draught draft smell scent odour odor stink whiff taste sound noise voice echo hum click creak thud bang sigh
  breath whisper roar rumble look glance sight view smile grin frown nod word name idea thought mind sense feeling fact
  matter reason purpose chance luck hope fear doubt use work job life death love care effort trouble deal hint trace sign
  touch order state condition case story answer question rule secret truth mistake habit attention business help hand arm
  leg feet finger thumb eye ear face knee ankle wrist waist shoulder neck nose mouth lip tooth teeth heart skin hair
  people person man men folk generation course ground floor ceiling has have does snore purr hiss groan moan cough laugh cry shout scream clang crash splash snap chill draw`);

/** After these, "of" leads to a comparison or a quality. */
const MEASURES = words(
  'size shape colour color weight speed look smell scent sound taste air manner memory years centuries generations',
);
const ABSTRACT = /(ness|ity|tion|sion|ism|ship|hood|ence|ance|ment|ing)$/;
/** Things that those endings would hide. */
const CONCRETE = words(`fence entrance lance balance ship hood harness station partition mansion cushion prism monument
  instrument document garment ornament parchment pavement battlement compartment basement ring string spring wing swing king
  painting building railing awning drawing carving stocking earring opening clearing inscription potion television safe chest orange`);
const REVEALS = /^(is|was|see|saw|find|found|noticed?|reveal(s|ed|ing)?|uncover(s|ed|ing)?|lies|lay)$/;
const POINTERS = words('a an the some several each every another');

export function concreteNouns(prose: string): NounPhrase[] {
  // Speech, asides to the player, and words quoted from a page.
  const narration = prose
    .replace(/“[^”]*”?|"[^"]*"?|(?<!\p{L})‘.*?’(?!\p{L})|\([^)]*\)|\*+[^*]*\*+/gsu, ' , ')
    .replace(/\\(.)/g, '$1');
  const sentences: { terms: Term[] }[] = nlp(narration).json();
  return sentences.flatMap(({ terms }) => (terms.at(-1)?.post.includes('?') ? [] : phrasesIn(terms)));
}

function phrasesIn(terms: readonly Term[]): NounPhrase[] {
  const is = (index: number, ...tags: string[]): boolean => tags.some((tag) => terms[index]?.tags.includes(tag));
  const wordAt = (index: number): string => terms[index]?.normal ?? '';
  const endsClause = (index: number): boolean => /[,;:—–]/.test(terms[index]?.post ?? '');
  const isNoun = (index: number): boolean =>
    is(index, 'Noun') &&
    !is(index, 'Pronoun', 'Possessive', 'ProperNoun', 'Date') &&
    /^\p{L}{3,}$/u.test(wordAt(index));
  const isModifier = (index: number): boolean =>
    is(index, 'Adjective', 'Adverb', 'Gerund', 'Participle', 'PastTense', 'Hyphenated') || isNoun(index);

  const phrases: NounPhrase[] = [];
  let isUnreal = false;
  for (let index = 0; index < terms.length; index++) {
    isUnreal ||=
      UNREAL.has(wordAt(index)) || is(index, 'Negative', 'Modal') || (wordAt(index) === 'had' && !isNoun(index));
    if (MEASURES.has(wordAt(index)) && wordAt(index + 1) === 'of') isUnreal = true;
    const runsOn = isNoun(index + 1) && !endsClause(index);
    if (isNoun(index) && !runsOn && !isUnreal) {
      let first = index;
      while (isNoun(first - 1) && !endsClause(first - 1)) first--;
      let opener = first - 1;
      while (isModifier(opener) && (!endsClause(opener) || is(opener, 'Adjective'))) opener--;
      const run = terms.slice(first, index + 1).map(({ normal }) => normal);
      const isPointedAt = POINTERS.has(wordAt(opener)) || is(opener, 'Cardinal');
      // "A settle stands", "pigeons mutter": the last word is a verb.
      const isSingle = /^(an?|each|every|another|one)$/.test(wordAt(opener));
      const endsInVerb = run.length > 1 && (is(index - 1, 'Plural') || (isSingle && is(index, 'Plural')));
      const head = endsInVerb ? index - 1 : index;
      const isPresent =
        isPointedAt || (is(head, 'Plural') && !is(opener, 'Possessive') && (opener < 0 || is(opener, 'Connector')));
      // "It is a start" says what something is, where "there is a rope" says that something is there.
      const isPredicate =
        is(opener - 1, 'Copula') && is(opener - 2, 'Pronoun', 'Noun') && wordAt(opener - 2) !== 'there';
      const isIntroduced = /^an?$/.test(wordAt(opener)) && (opener === 0 || REVEALS.test(wordAt(opener - 1)));
      if (isPresent && !isPredicate && isThing(wordAt(head)))
        phrases.push({
          noun: wordAt(head),
          rivals: is(head, 'Plural') && head > first ? [wordAt(head - 1)] : [],
          isIntroduced,
        });
    }
    if (/[;:]/.test(terms[index]?.post ?? '') || (endsClause(index) && /^(and|but)$/.test(wordAt(index + 1))))
      isUnreal = false;
  }
  return phrases;
}

/** The word, and what it may be the plural of. */
export function formsOf(noun: string): string[] {
  return [noun, noun.replace(/s$/, ''), noun.replace(/es$/, ''), noun.replace(/ies$/, 'y'), `${noun}s`];
}

function isThing(noun: string): boolean {
  const forms = formsOf(noun);
  if (forms.some((form) => NOT_THINGS.has(form) || MEASURES.has(form))) return false;
  // “The wet” and “the unpunctual” are tagged as nouns only for their article.
  if (nlp(noun).has('#Adjective') && !CONCRETE.has(noun)) return false;
  return forms.some((form) => CONCRETE.has(form)) || !forms.some((form) => ABSTRACT.test(form));
}
