/** The things that a typed command names, so that it can be typed again when one has a new name or has been lost. */
import type { Entity } from '../model/entity.ts';
import { hasWord } from '../model/naming.ts';
import { isPortable, visibleThings } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';
import { wordsOf } from '../parser/words.ts';

export interface Mention {
  thing: Entity;
  words: string[];
}

/** Another thing of the same kind, to use in place of the walkthrough's. */
export interface StandIn {
  original: Entity;
  other: Entity;
}

const MOST_STAND_INS = 2;

export function typedName(world: WorldView, thing: Entity): string {
  return world.nameOf(thing).replace(/[.,;!?"“”]/g, '');
}

export function mentionsIn(world: WorldView, command: string): Mention[] {
  const [, ...typed] = wordsOf(command);
  const all = visibleThings(world).flatMap((thing) => {
    const words = typed.filter((word) => hasWord(world.vocabularyOf(thing), word));
    return words.length > 0 ? { thing, words } : [];
  });
  // “Red can” does not name the blue can.
  const isOutdone = ({ words }: Mention): boolean =>
    all.some((other) => other.words.length > words.length && words.every((word) => other.words.includes(word)));
  return all.filter((mention) => !isOutdone(mention));
}

/** With each thing called what it is called now, and the stand-in in place of its original. */
export function retyped(world: WorldView, command: string, mentions: readonly Mention[], standIn?: StandIn): string {
  let typed = command;
  for (const { thing, words } of mentions) {
    const meant = thing === standIn?.original ? standIn.other : thing;
    if (meant === thing && words.every((word) => hasWord(world.vocabularyOf(thing), word))) continue;
    const [verb, ...rest] = wordsOf(typed);
    const first = rest.findIndex((word) => words.includes(word));
    const others = rest.flatMap((word, at) =>
      at === first ? typedName(world, meant) : words.includes(word) ? [] : word,
    );
    typed = [verb, ...others].join(' ');
  }
  return typed;
}

export function standInsFor(world: WorldView, original: Entity): StandIn[] {
  if (original.kinds.length === 0 || !isPortable(world, original)) return [];
  const isAlike = (other: Entity): boolean => other !== original && other.kinds.includes(original.kinds[0] as Entity);
  return [...world.story.entities.values()]
    .filter((other) => isAlike(other) && isPortable(world, other) && world.roomOf(other).isRoom)
    .slice(0, MOST_STAND_INS)
    .map((other) => ({ original, other }));
}
