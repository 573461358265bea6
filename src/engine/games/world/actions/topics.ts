import { definite } from '../language/english.ts';
import type { Entity, Topic } from '../model/entity.ts';
import { isOpen, type Scene } from '../model/scene.ts';
import type { WorldView } from '../model/world.ts';
import { answersTo } from '../parser/naming.ts';
import { significant, wordsOf } from '../parser/words.ts';
import { booksOf } from '../turn/rules.ts';

/** The topics that the player's words could mean, the closest first. */
export function topicsMeant(world: WorldView, person: Entity, text: string): Topic[] {
  const words = significant(wordsOf(text));
  return (person.character?.topics ?? [])
    .map((topic) => ({ topic, closeness: closeness(world, topic, words) }))
    .filter(({ closeness }) => closeness > 0)
    .sort((one, other) => other.closeness - one.closeness)
    .map(({ topic }) => topic);
}

const LONGEST_TOPIC = 4;

/** The words in a whole remark that a rule or one of this person's topics is about: "fire", in "the fire is out". */
export function topicWithin(world: WorldView, person: Entity, remark: string): string | undefined {
  const words = significant(wordsOf(remark));
  const ruled = booksOf([person, world.here], world)
    .flatMap(({ rules }) => [...rules.before, ...rules.instead, ...rules.after])
    .flatMap(({ headings }) => headings.filter(({ action }) => action === 'ask' || action === 'tell'))
    .map(({ text = '' }) => significant(wordsOf(text)).join(' '));
  const runs = Array.from({ length: LONGEST_TOPIC }, (_, shorter) => LONGEST_TOPIC - shorter).flatMap((length) =>
    words.slice(length - 1).map((_, from) => words.slice(from, from + length).join(' ')),
  );
  const isTopic = (text: string): boolean => text !== 'of' && topicsMeant(world, person, text).length > 0;
  return runs.find((run) => ruled.includes(run)) ?? [remark, ...runs].find(isTopic);
}

function closeness(world: WorldView, { phrases, things }: Topic, words: readonly string[]): number {
  const said = phrases.filter((phrase) => phrase.every((word) => words.includes(word)));
  const isNamed = things.some((thing) => words.every((word) => answersTo(world, thing, word)));
  // A thing's name gives way to a phrase that the author spelt out.
  return Math.max(isNamed ? words.length - 0.5 : 0, ...said.map((phrase) => phrase.length));
}

export function labelOf(world: WorldView, { label, subject }: Topic): string {
  return subject ? definite(world, [subject]) : label;
}

/** The topics that can be suggested without giving away a thing that the player has yet to see. */
export function topicsInMind(person: Entity, scene: Scene): Topic[] {
  const { world } = scene;
  return (person.character?.topics ?? []).filter(
    ({ subject, response }) =>
      (!subject || world.is(subject, subject.isRoom ? 'visited' : 'seen')) &&
      response.some((step) => isOpen(step, { ...scene, owner: person })),
  );
}
