export interface Token {
  /** In lower case, without accents. A quotation is one token, and keeps its quotes. A number has no sign. */
  word: string;
  /** As the player typed it. */
  typed: string;
}

const TOKEN =
  /["“„«][^"“”»]*["”“»]?|(?:mrs?|ms|dr|st)\.|(?<!\S)[-−]\d+(?![\p{L}\p{N}]|[.:]\d)|\d+(?:[.:]\d+)+|[\p{L}\p{N}\p{M}]+(?:['’][\p{L}]+)*|[.,;!?&]/giu;
const FILLERS = new Set([
  'the',
  'a',
  'an',
  'some',
  'my',
  'your',
  'this',
  'that',
  'these',
  'those',
  'his',
  'her',
  'their',
]);

/** Hyphens part words, so "oak-door" and "oak door" read alike. */
export function tokenize(text: string): Token[] {
  return (text.normalize('NFKC').match(TOKEN) ?? []).map((typed) => ({ typed, word: fold(typed) }));
}

function fold(typed: string): string {
  // Most words need nothing done, and each step of a chain reads all the rest of it again.
  if (/^(?:[a-z]+|[.,])$/.test(typed)) return typed;
  if (typed === '&') return 'and';
  if (/^["“„«]/.test(typed)) return `"${unquoted(typed)}"`;
  return typed
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|^[-−]|(?<=\w)\.$/gu, '')
    .replaceAll('’', "'");
}

export function unquoted(text: string): string {
  return text.replace(/^["“„«]|["”“»]$/g, '');
}

/** The words of a name or a passage, with no punctuation. */
export function wordsOf(text: string): string[] {
  return tokenize(text.replace(/["“”„«»]/g, ' '))
    .map(({ word }) => word)
    .filter((word) => !/^[.,;!?]$/.test(word));
}

export function asTyped(tokens: readonly Token[]): string {
  return tokens.map(({ typed }, index) => (index === 0 || /^[.,;!?]$/.test(typed) ? typed : ` ${typed}`)).join('');
}

/** Without articles and the like, unless they are all there is: a thing may be called "A". */
export function significant(words: readonly string[]): string[] {
  const kept = words.filter((word) => !isFiller(word));
  return kept.length > 0 ? kept : words.slice(-1);
}

export function isFiller(word: string): boolean {
  return FILLERS.has(word);
}

export function endsSentence({ word }: Token): boolean {
  return word === 'then' || /^[.;!?]$/.test(word);
}

export function isConjunction({ word }: Token): boolean {
  return word === 'and' || word === ',';
}
