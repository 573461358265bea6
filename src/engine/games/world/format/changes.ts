/** The keys of a step that change things: `set`, `move`, `remove`, `make` and `become`. */
import { typeOfValue } from '../language/subject.ts';
import { declaring, type Remedy, replacing, TypeMistake, WritingMistake } from '../language/writing-mistake.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import type { Effect, Expression, Reference } from '../model/story.ts';
import type { Value } from '../model/world.ts';
import type { Draft } from './draft.ts';
import { each, entries, type Path } from './paths.ts';
import { readReference } from './references.ts';
import type { StepData } from './schema-parts.ts';
import { OPPOSITES, readTrait } from './traits.ts';

/** Adds to `destinations` wherever these changes could put the player. */
export function* changesOf(data: StepData, path: Path, draft: Draft, destinations: Set<Entity>): Generator<Effect> {
  for (const [target, source, at] of entries(data.set, [...path, 'set'])) {
    const effect = setting(target, source, at, draft);
    const named = draft.names.entities.get(source);
    if (named) destinations.add(named);
    if (effect) yield effect;
  }
  for (const [id, place, at] of entries(data.move, [...path, 'move'])) {
    const [thing, to] = [movable(id, at, 'key', draft), reference(place, at, 'value', draft)];
    const mayCarryPlayer = typeof thing !== 'object' || thing === draft.cast.player || thing.traits.has('enterable');
    if (mayCarryPlayer && typeof to === 'object') destinations.add(to);
    if (thing && to) yield { type: 'move', thing, to };
  }
  for (const [id, at] of each(data.remove, [...path, 'remove'])) {
    const thing = movable(id, at, 'value', draft);
    if (thing) yield { type: 'move', thing, to: NOTHING };
  }
  for (const [id, traits, at] of entries(data.make, [...path, 'make'])) {
    const thing = reference(id, at, 'key', draft);
    for (const [word, item] of each(traits, at)) {
      const { trait, value } = readTrait(word);
      if (draft.cast.kinds.has(trait))
        draft.source.complain(item, `“${trait}” is a kind or region, which never changes. Use a trait.`);
      else if (draft.trait(trait, item, value ? [...OPPOSITES.keys()] : []) && thing)
        yield { type: 'make', thing, trait, value };
    }
  }
  const character = data.become === undefined ? undefined : playable(data.become, [...path, 'become'], draft);
  if (typeof character === 'object') destinations.add(character);
  if (character) yield { type: 'become', character };
}

/** `target` is a variable, or a thing's value: `dial.setting`. */
function setting(target: string, source: string, path: Path, draft: Draft): Effect | undefined {
  const dot = target.lastIndexOf('.');
  const name = target.slice(dot + 1);
  const { variables, values } = draft.names;
  const declared = dot < 0 ? variables : values;
  const first = declared.get(name);
  if (first === undefined) {
    const [isTrait, isValue] = [draft.traits.includes(name), values.has(name)];
    const fix = isTrait ? 'is a trait. Change it with “make”.' : `is a thing’s value. Say whose, as in “this.${name}”.`;
    if (isTrait || isValue) draft.source.complain(path, `“${name}” ${fix}`, { key: true });
    else
      draft.isOneOf(
        dot < 0 ? 'variable' : 'value',
        name,
        declared.keys(),
        path,
        'key',
        dot < 0 ? declaringVariable(name, source) : undefined,
      );
    return undefined;
  }
  const of = dot < 0 ? undefined : reference(target.slice(0, dot), path, 'key', draft);
  const value = draft.checking(path, () => newValue(target, typeOfValue(first), source, draft));
  return value && { type: 'set', name, of, value };
}

/** Of the type that it is being set to, where that is plain. */
function declaringVariable(name: string, source: string): Remedy | undefined {
  if (/^(true|false)$/.test(source)) return declaring('variable', name, source === 'false');
  if (/^'.*'$/.test(source)) return declaring('variable', name, '');
  return /^([\w.]+ *[-+] *)?-?\d+$/.test(source) ? declaring('variable', name, 0) : undefined;
}

function newValue(target: string, wanted: string, source: string, draft: Draft): Expression<Value> {
  const assignment = `${target}: ${source}`;
  const isName = ['text', 'action', 'direction'].includes(source) || draft.names.variables.has(source);
  if (wanted === 'string' && /^[\w ]+$/.test(source) && !isName)
    throw new TypeMistake(
      `A new value is an expression, so text needs quotes of its own: "'${source}'".`,
      assignment,
      undefined,
      replacing(`'${source}'`),
    );
  const { type, evaluate } = draft.expression(source, true);
  if (type === wanted) return evaluate as Expression<Value>;
  const fix = type === 'Thing' ? ' To hold a thing, declare it as { thing: nothing }.' : '';
  throw new TypeMistake(`“${target}” holds ${wanted} values, but “${source}” is ${type}.${fix}`, assignment);
}

function reference(word: string, path: Path, at: 'key' | 'value', draft: Draft): Reference | undefined {
  return draft.checking(path, () => readReference(word, draft), at);
}

function movable(word: string, path: Path, at: 'key' | 'value', draft: Draft): Reference | undefined {
  const thing = reference(word, path, at, draft);
  if (typeof thing === 'object' && thing.isRoom)
    draft.source.complain(path, `“${word}” is a room, and cannot be moved.`);
  return thing;
}

function playable(word: string, path: Path, draft: Draft): Reference | undefined {
  return draft.checking(path, () => {
    const character = readReference(word, draft);
    if (typeof character === 'object' && !character.traits.has('person'))
      throw new WritingMistake(`Only a person can be played. Give “${word}” the trait “person”.`);
    if (draft.cast.player.id === 'player')
      throw new WritingMistake('The one left behind needs a name. Write them as a character, with “player: their_id”.');
    return character;
  });
}
