/** Which things some words name. */
import type { Entity } from '../model/entity.ts';
import { hasWord, headOf } from '../model/naming.ts';
import type { WorldView } from '../model/world.ts';
import { otherNumbersOf, singularsOf } from './plurals.ts';
import { significant } from './words.ts';

export interface Named {
  things: Entity[];
  /** The words were a plural, and so mean all of these things and not one of them. */
  plural: boolean;
}

export function answersTo(world: WorldView, thing: Entity, word: string): boolean {
  return hasWord(world.vocabularyOf(thing), word);
}

/** "Stool" for the stools, and "shelves" for a shelf. Only a noun changes its number. */
export function answersInOtherNumber(world: WorldView, thing: Entity, word: string): boolean {
  const { nouns } = world.vocabularyOf(thing);
  return otherNumbersOf(word).some((other) => nouns.has(other));
}

/**
 * Of the things that answer to every word, those that answer best: by their whole name, by a noun, by a noun in the
 * other number, or else by any word.
 */
export function thingsNamed(world: WorldView, typed: readonly string[], among: readonly Entity[]): Named {
  const words = significant(typed);
  if (words.length === 0) return { things: [], plural: false };
  const found = among.filter((thing) => words.every((word) => answersTo(world, thing, word)));
  const many = found.filter((thing) => words.some((word) => !world.vocabularyOf(thing).words.has(word)));
  const name = words.join(' ');
  const exactly = found.filter((thing) => world.vocabularyOf(thing).name === name);
  if (exactly.length > 0) return { things: exactly, plural: false };
  if (many.length > 0) return { things: many, plural: true };
  const byNoun = found.filter((thing) => words.some((word) => world.vocabularyOf(thing).nouns.has(word)));
  if (byNoun.length > 0) return { things: byNoun, plural: false };

  const head = headOf(words);
  const others = otherNumbersOf(head);
  const inOtherNumber = among.filter(
    (thing) =>
      others.some((other) => world.vocabularyOf(thing).nouns.has(other)) &&
      words.every((word) => word === head || answersTo(world, thing, word)),
  );
  if (inOtherNumber.length === 0) return { things: found, plural: false };
  const singulars = singularsOf(head);
  const isOneOfThem = (thing: Entity): boolean => singulars.some((one) => world.vocabularyOf(thing).nouns.has(one));
  return { things: inOtherNumber, plural: inOtherNumber.every(isOneOfThem) };
}
