/** Ink's own words, and the tags that the player acts on. */
import type { Suggestion } from '../../../studio/editing/protocol.ts';

function entries(
  sort: string,
  abouts: Record<string, string>,
  more?: (label: string) => Partial<Suggestion>,
): Suggestion[] {
  return Object.entries(abouts).map(([label, about]) => ({ label, sort, about, ...more?.(label) }));
}

export const ENDINGS = entries('ending', {
  END: 'Ends the story.',
  DONE: 'Ends this thread. If no choice is on offer, the story ends too.',
});

export const STATEMENTS = entries(
  'statement',
  {
    VAR: 'Gives a variable that the whole story shares, with its first value: VAR coins = 3',
    CONST: 'Gives a name to a value that never changes: CONST FARE = 2',
    LIST: 'Gives a set of named states. Those in brackets hold at the start: LIST door = (shut), open',
    INCLUDE: 'Reads another file, named from the main file’s folder: INCLUDE harbour.ink',
    EXTERNAL: 'Names a function of another program’s. Here, the Ink function of the same name runs in its place.',
    TODO: 'A note to yourself, which the outline lists.',
  },
  (label) => ({ insert: label === 'TODO' ? 'TODO: ' : `${label} `, leadsOn: label === 'INCLUDE' }),
);

export const LOGIC_WORDS = entries('keyword', {
  temp: 'Gives a variable that lasts until the story leaves this knot or stitch.',
  return: 'Leaves a function, with a value if one follows.',
  true: 'Yes. As a number it is 1.',
  false: 'No. As a number it is 0.',
  not: 'Holds if what follows does not.',
  and: 'Holds if both sides do.',
  or: 'Holds if either side does.',
  mod: 'What is left over from a division.',
  has: 'Holds if the list on the left has all that is on the right.',
  hasnt: 'Holds unless the list on the left has all that is on the right.',
  else: 'The branch to take if no other is.',
});

export const FUNCTIONS = entries(
  'function',
  {
    RANDOM: 'RANDOM(1, 6) is a whole number from 1 to 6, by chance.',
    SEED_RANDOM: 'SEED_RANDOM(7) makes all later chance the same in every playthrough.',
    TURNS: 'How many choices have been made.',
    TURNS_SINCE: 'TURNS_SINCE(-> hall) is the number of choices since that was last read, or -1.',
    READ_COUNT: 'READ_COUNT(-> hall) is how many times that has been read.',
    CHOICE_COUNT: 'How many choices are on offer so far.',
    INT: 'A number without its fraction.',
    FLOAT: 'A number as a decimal, so that dividing it keeps the fraction.',
    FLOOR: 'A number, rounded down.',
    CEILING: 'A number, rounded up.',
    MIN: 'The lesser of two numbers.',
    MAX: 'The greater of two numbers.',
    POW: 'POW(2, 3) is 2 to the power of 3.',
    LIST_COUNT: 'How many items a list has.',
    LIST_MIN: 'The first item that a list has.',
    LIST_MAX: 'The last item that a list has.',
    LIST_ALL: 'Every item that a list could have.',
    LIST_INVERT: 'The items that a list lacks.',
    LIST_RANDOM: 'One of a list’s items, by chance.',
    LIST_RANGE: 'LIST_RANGE(list, 2, 4) is its items from the second to the fourth.',
    LIST_VALUE: 'The number of an item.',
  },
  (label) => ({ insert: `${label}()`, caret: label.length + 1 }),
);

export const TAGS = entries(
  'tag',
  {
    image: 'Shows a picture above this line.',
    alt: 'Straight after an image tag: what the picture shows, for a player who cannot see it.',
    audio: 'Plays a sound once, in place of the last. With no file, it stops.',
    audioloop: 'Plays a sound over and over, in place of the last loop. With no file, it stops.',
    clear: 'Starts a new page before this line.',
    restart: 'Starts the story again.',
    title: 'At the top of the main file: the story’s title.',
    author: 'At the top of the main file: who wrote it.',
    blurb: 'At the top of the main file: a few words for the library.',
    cover: 'At the top of the main file: the picture that the library shows.',
    ifid: 'At the top of the main file: an id that stays the same from one release to the next.',
  },
  (label) =>
    ['clear', 'restart'].includes(label) ? {} : { insert: `${label}: `, leadsOn: /^(image|audio|cover)/.test(label) },
);

/** Each is tried at the cursor's line, and its group is the mark. */
export const MARKS: readonly [pattern: RegExp, label: string, about: string][] = [
  [/^\s*(==+)/g, 'Knot', 'A named part of the story, which a divert leads to.'],
  [/^\s*(=)/g, 'Stitch', 'A named part of a knot. From outside, it is knot.stitch.'],
  [/^\s*(\*[*\s]*)/g, 'Choice', 'It can be taken once. Each further * nests it one level deeper.'],
  [/^\s*(\+[+\s]*)/g, 'Sticky choice', 'It can be taken any number of times.'],
  [/^\s*(-(?!>))/g, 'Gather', 'The choices above it meet again here. Inside braces, it starts a branch.'],
  [/^\s*(~)/g, 'Logic', 'Sets a variable or calls a function, and prints nothing.'],
  [/(->->)/g, 'Return', 'Goes back to where the story entered this tunnel.'],
  [/(->)/g, 'Divert', 'Goes on at a knot, a stitch or a label.'],
  [/(<-)/g, 'Thread', 'Brings in the text and the choices of another knot.'],
  [/(<>)/g, 'Glue', 'Joins two lines into one.'],
  [/([[\]])/g, 'Brackets', 'What is inside is only on the button. What follows is only in the story.'],
  [/([{}|])/g, 'Braces', '{coins} prints a value, {lit: a|b} chooses by a condition, and {a|b|c} gives each in turn.'],
  [/(#)/g, 'Tag', 'A word to the player program, which is not printed.'],
];
