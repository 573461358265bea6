/** What may come next within one key or value, given its role and the part of it that is before the cursor. */
import type { Suggestion } from '../../../../studio/editing/protocol.ts';
import { BRACES, FUNCTIONS, OPPOSITE_TRAITS, SLOTS, VOICES } from './glossary.ts';
import type { Role, Shape } from './shapes.ts';
import { listed, type Vocabulary } from './vocabulary.ts';

export interface Phrase {
  /** The start of the word, which is already there. */
  typed: string;
  options: Suggestion[];
  /** A mark such as `.` or `{` has just been typed, so the options are wanted before any letter is. */
  isPrompted?: boolean;
  /** What is being typed may as well be a sentence. */
  mayBeProse?: boolean;
}

export interface Setting {
  words: Vocabulary;
  shape: Shape;
  paths: string[];
  /** What follows the cursor in this key or value. */
  after: string;
}

const ID = /[\p{L}\p{N}_/-]*$/u;
const WORD = /\w*$/;
/** No word is longer, and a pattern that is tied to the end of a text is tried from every place in it. */
const TAIL = 200;

export function phraseFor(role: Role, before: string, setting: Setting): Phrase | undefined {
  const { words, shape, paths } = setting;
  const tail = before.slice(-TAIL);
  const last = (options: Suggestion[], pattern: RegExp = ID): Phrase => ({ typed: endOf(tail, pattern), options });
  // A rule is run with things of its own in hand, and the story's layout is not.
  const roles = shape.name.startsWith('step.') ? words.roles : words.roles.filter(({ label }) => label === 'player');
  switch (role) {
    case 'room':
    case 'timer':
    case 'routine':
    case 'achievement':
      return last(words.named(role));
    case 'thing':
    case 'place':
      if (tail.includes('.')) return inExpression(tail, words);
      return last([...(role === 'thing' ? words.named('thing') : words.named('room', 'thing', 'region')), ...roles]);
    case 'exit':
      return /[\s{]/.test(before) ? inProse(tail, setting) : { ...last(words.named('room')), mayBeProse: true };
    case 'topic':
      return { ...last([...words.named('thing'), { label: 'anything', about: 'Any other topic.' }]), mayBeProse: true };
    case 'trait':
      return last([...words.traits, ...(shape.name.startsWith('step.') ? listed(OPPOSITE_TRAITS, 'trait') : [])]);
    case 'direction':
      return last(words.directions);
    case 'message':
      return last(words.messages, /[\w.-]*$/);
    case 'voice':
      return last(VOICES.map((label) => ({ label })));
    case 'source file':
    case 'picture file':
      return last(
        paths.map((label) => ({ label })),
        /.*$/,
      );
    case 'expression':
      return inExpression(tail, words);
    case 'target':
      if (tail.includes('.')) return { ...last(words.named('value'), WORD), isPrompted: true };
      return last([...words.named('variable'), ...[...words.roles, ...words.named('thing')].map(beforeDot)]);
    case 'command':
      if (/\bany\s+\w*$/.test(tail)) return { ...last(words.traits), isPrompted: true };
      return last(/(^|,)\s*[^\s,]*$/.test(tail) ? words.verbs : words.nouns);
    case 'grammar':
      if (!/\{\w*$/.test(tail)) return undefined;
      return {
        ...last(
          listed(SLOTS, 'slot').map((slot) => closing(slot, '}', setting)),
          WORD,
        ),
        isPrompted: true,
      };
    case 'prose':
      return inProse(tail, setting);
  }
}

function endOf(text: string, pattern: RegExp): string {
  return pattern.exec(text)?.[0] ?? '';
}

function beforeDot(name: Suggestion): Suggestion {
  return { ...name, insert: `${name.label}.`, leadsOn: true };
}

function inExpression(before: string, words: Vocabulary): Phrase | undefined {
  const [, call = '', quoted] = /(\w+)\(\s*['"]+([^'"]*)$/.exec(before) ?? [];
  if (quoted !== undefined && Object.hasOwn(FUNCTIONS, call) && !/^\s*\)/.test(quoted)) {
    const [sort] = FUNCTIONS[call as keyof typeof FUNCTIONS];
    const options = sort === 'place' ? words.named('thing', 'room', 'scenery') : words.named(sort);
    return { typed: quoted, options, isPrompted: true };
  }
  const typed = endOf(before, WORD);
  const isInText = /['"]/.test(before.replace(/'[^']*'|"[^"]*"/g, ''));
  if (isInText || /^\d/.test(typed)) return undefined;
  return /\.\w*$/.test(before) ? { typed, options: words.fields, isPrompted: true } : { typed, options: words.terms };
}

/** Outside its braces, prose is the author's own. */
function inProse(before: string, setting: Setting): Phrase | undefined {
  const { words } = setting;
  const [, inside] = /(?<!\\)\{\s*([^{}]*)$/.exec(before) ?? [];
  if (inside === undefined || /^(tense|person)\s|[^|]\|(?!\|)/.test(inside)) return undefined;
  const [, picture] = /^picture\s+(\S*)$/.exec(inside) ?? [];
  if (picture !== undefined) return { typed: picture, options: words.named('picture'), isPrompted: true };
  if (!/^\w*$/.test(inside) && !BRACES.some(([word]) => word.startsWith(inside))) {
    const phrase = inExpression(inside, words);
    return phrase && { ...phrase, isPrompted: phrase.isPrompted || /^(else )?\w+ $/.test(inside) };
  }
  const options = [
    ...BRACES.map(([label, rest, about]) =>
      closing({ label, about, leadsOn: rest === ' ‸}' || label === 'if' }, rest, setting),
    ),
    ...words.named('snippet', 'variable').map((name) => closing(name, '}', setting)),
    ...words.terms,
  ];
  return { typed: inside, options, isPrompted: true };
}

/** A `}` that is already there serves as the last one. */
function closing(option: Suggestion, rest: string, { after }: Setting): Suggestion {
  const whole = option.label + (after.startsWith('}') ? rest.slice(0, -1) : rest);
  const caret = whole.indexOf('‸');
  return { ...option, insert: whole.replace('‸', ''), caret: caret < 0 ? option.label.length + 1 : caret };
}
