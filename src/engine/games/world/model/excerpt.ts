import type { Path } from '../format/paths.ts';

/** Something that the author wrote, and that play may or may not reach: a step of a rule, or a piece of prose. */
export interface Excerpt {
  sort: 'rule' | 'prose';
  path: Path;
  /** Its words in the file. One branch of an `{if}` is an excerpt of its own, with the same path as the whole. */
  written: string;
}

/** A whole piece of prose, or a part of one: some plain words, or a pair of braces with all that it governs. */
export interface Phrase {
  /** A standard message has none. */
  path: Path | undefined;
  /** All of the prose that it is part of, and where in that it starts. */
  whole: string;
  offset: number;
  isPlain: boolean;
}

/** Is told what play reaches, for the playtester and the author. Prose comes with what it gave, marks and all. */
export interface Witness {
  reached(excerpt: Excerpt, printed?: string): void;
  /** A step was considered, and did not apply. */
  passedOver?(excerpt: Excerpt, why: 'condition' | 'once' | 'chance'): void;
  /** A step's condition or effects threw. The steps that led to it are told of afterwards. */
  failed?(excerpt: Excerpt): void;
  /** Stands round the wording of each phrase, and must give what `word` gives. */
  wording?(phrase: Phrase, word: () => string): string;
}
