/** Which things some words name. */
import type { Entity } from '../model/entity.ts';
import type { WorldView } from '../model/world.ts';
import { significant } from './words.ts';

export interface Named {
  things: Entity[];
  /** The words were a plural, and so mean all of these things and not one of them. */
  plural: boolean;
}

export function answersTo(world: WorldView, thing: Entity, word: string): boolean {
  const vocabulary = world.vocabularyOf(thing);
  return vocabulary.words.has(word) || vocabulary.plurals.has(word);
}

/** Of the things that answer to every word, those that answer best: by their whole name, or else by a noun. */
export function thingsNamed(world: WorldView, typed: readonly string[], among: readonly Entity[]): Named {
  const words = significant(typed);
  const found = words.length === 0 ? [] : among.filter((thing) => words.every((word) => answersTo(world, thing, word)));
  const many = found.filter((thing) => words.some((word) => !world.vocabularyOf(thing).words.has(word)));
  const name = words.join(' ');
  const exactly = found.filter((thing) => world.vocabularyOf(thing).name === name);
  if (exactly.length > 0) return { things: exactly, plural: false };
  if (many.length > 0) return { things: many, plural: true };
  const byNoun = found.filter((thing) => words.some((word) => world.vocabularyOf(thing).nouns.has(word)));
  return { things: byNoun.length > 0 ? byNoun : found, plural: false };
}
