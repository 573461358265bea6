/** What a typed noun might be in the other number. A wrong guess does no harm, since no thing will answer to it. */

/** The endings of a singular and its plural. */
const ENDINGS = [
  ...['/s', 's/ses', 'x/xes', 'z/zes', 'ch/ches', 'sh/shes', 'o/oes', 'y/ies', 'f/ves', 'fe/ves', 'us/i', 'um/a'],
  ...['man/men', 'foot/feet', 'tooth/teeth', 'goose/geese', 'mouse/mice', 'child/children', 'person/people'],
  ...['die/dice', 'penny/pence', 'ox/oxen'],
].map((pair) => pair.split('/'));

/** Shorter words are the parser's own: "it" is not one of the "its". */
const SHORTEST = 3;

export function singularsOf(word: string): string[] {
  // "Glass" and "moss" are no plurals.
  return word.endsWith('ss') ? [] : ENDINGS.flatMap(([one = '', many = '']) => swapped(word, many, one));
}

export function otherNumbersOf(word: string): string[] {
  const plurals = ENDINGS.flatMap(([one = '', many = '']) => swapped(word, one, many));
  return [...plurals.filter((plural) => !plural.endsWith('ss')), ...singularsOf(word)];
}

function swapped(word: string, ending: string, other: string): string[] {
  return word.length >= SHORTEST && word.endsWith(ending) ? [word.slice(0, word.length - ending.length) + other] : [];
}
