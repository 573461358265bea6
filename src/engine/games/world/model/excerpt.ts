import type { Path } from '../format/paths.ts';

/** Something that the author wrote, and that play may or may not reach: a step of a rule, or a piece of prose. */
export interface Excerpt {
  sort: 'rule' | 'prose';
  path: Path;
  /** Its words in the file. One branch of an `{if}` is an excerpt of its own, with the same path as the whole. */
  written: string;
}

/** Is told what play reaches, for the playtester and the author. Prose comes with what it gave, marks and all. */
export interface Witness {
  reached(excerpt: Excerpt, printed?: string): void;
  /** A step was considered, and did not apply. */
  passedOver?(excerpt: Excerpt, why: 'condition' | 'once' | 'chance'): void;
}
