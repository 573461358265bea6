/** The braces in prose that speak of things: names with their articles, pronouns, and verbs that agree. */
import type { Entity } from '../model/entity.ts';
import type { Expression, Prose } from '../model/story.ts';
import type { WorldView } from '../model/world.ts';
import { capitalised, definite, indefinite, pronounsFor, takesPluralVerb } from './english.ts';
import type { Compile } from './expressions.ts';
import { literally } from './markup.ts';
import { WritingMistake } from './writing-mistake.ts';

const NAMINGS = new Map<string, (world: WorldView, things: readonly Entity[]) => string>([
  ['the', definite],
  ['a', indefinite],
  ['an', indefinite],
  ['they', (world, things) => pronounsFor(world, things).subject],
  ['them', (world, things) => pronounsFor(world, things).object],
]);

/** Nothing, if what is `inside` the braces is something else. Throws a `WritingMistake`. */
export function compileMention(inside: string, compile: Compile): Prose | undefined {
  const [, subject, singular = '', plural = ''] = /^([\w.]+)\|([^|]*)\|([^|]*)$/.exec(inside) ?? [];
  if (subject) {
    const things = compileThings(subject, compile);
    return (scene) => (takesPluralVerb(scene.world, things(scene)) ? plural : singular);
  }
  const [, word = '', rest = ''] = /^(\w+) +([a-z_].*)$/is.exec(inside) ?? [];
  const naming = NAMINGS.get(word.toLowerCase());
  if (!naming) return undefined;
  const things = compileThings(rest, compile);
  const cased = word === word.toLowerCase() ? String : capitalised;
  return (scene) => literally(cased(naming(scene.world, things(scene))));
}

function compileThings(source: string, compile: Compile): Expression<readonly Entity[]> {
  const { type, evaluate } = compile(source);
  if (type === 'Thing') return (scene) => [evaluate(scene) as Entity];
  if (type === 'list<Thing>') return evaluate as Expression<Entity[]>;
  throw new WritingMistake(`“${source}” must be a thing or a list of things here.`, source);
}
