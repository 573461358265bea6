/** Which things some words name. */
import type { Entity } from '../model/entity.ts';
import { significant } from './words.ts';

export interface Named {
  things: Entity[];
  /** The words were a plural, and so mean all of these things and not one of them. */
  plural: boolean;
}

export function answersTo({ vocabulary }: Entity, word: string): boolean {
  return vocabulary.words.has(word) || vocabulary.plurals.has(word);
}

/** Of the things that answer to every word, those that answer best: by their whole name, or else by a noun. */
export function thingsNamed(typed: readonly string[], among: readonly Entity[]): Named {
  const words = significant(typed);
  const found = words.length === 0 ? [] : among.filter((thing) => words.every((word) => answersTo(thing, word)));
  const many = found.filter(({ vocabulary }) => words.some((word) => !vocabulary.words.has(word)));
  const name = words.join(' ');
  const exactly = found.filter(({ vocabulary }) => vocabulary.name === name);
  if (exactly.length > 0) return { things: exactly, plural: false };
  if (many.length > 0) return { things: many, plural: true };
  const byNoun = found.filter(({ vocabulary }) => words.some((word) => vocabulary.nouns.has(word)));
  return { things: byNoun.length > 0 ? byNoun : found, plural: false };
}
