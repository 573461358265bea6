/** The names that a story declares for its conditions to use: variables, traits, and the values of things. */
import { type Names, RESERVED_NAMES } from '../language/expressions.ts';
import { FIELDS, typeOfValue } from '../language/subject.ts';
import { unknown } from '../language/writing-mistake.ts';
import { NOTHING, TRAITS } from '../model/entity.ts';
import type { Value } from '../model/world.ts';
import type { Cast } from './cast.ts';
import { each, entries, type Path } from './paths.ts';
import { objectionToName } from './plain-name.ts';
import type { StoryData } from './schema.ts';
import type { ValueData } from './schema-parts.ts';
import type { Source } from './source.ts';

export interface Declarations extends Names {
  snippets: ReadonlySet<string>;
  pictures: ReadonlySet<string>;
  /** Where a variable or value was declared as text that looks like a number or a truth value. */
  quoted: ReadonlyMap<string, Path>;
}

const MOST_VALUES = 200;
const EMPTY = { bool: false, int: 0, string: '', Thing: NOTHING };

export function declarationsOf(data: StoryData, cast: Cast, source: Source): Declarations {
  const { entities } = cast;
  const quoted = new Map<string, Path>();
  const isFree = (name: string, path: Path, isTaken: boolean): boolean => {
    const objection = objectionToName(name, isTaken || name === '__proto__');
    if (objection) source.complain(path, objection, { key: true });
    return !objection;
  };
  const read = (name: string, value: ValueData, path: Path): Value => {
    if (typeof value === 'string' && /^(-?\d+|true|false)$/.test(value)) quoted.set(name, path);
    if (typeof value !== 'object') return value;
    const thing = { nothing: NOTHING, player: cast.player }[value.thing];
    const found = entities.get(value.thing) ?? (typeof thing === 'object' ? thing : undefined);
    if (found) return found;
    const { message, remedy } = unknown('room or thing', value.thing, entities.keys());
    source.complain([...path, 'thing'], message, { remedy });
    return NOTHING;
  };

  const isId = (name: string): boolean => entities.has(name) || RESERVED_NAMES.includes(name);
  const variables = new Map(
    entries(data.variables, ['variables'])
      .filter(([name, , path]) => isFree(name, path, isId(name)))
      .map(([name, value, path]) => [name, read(name, value, path)]),
  );
  const snippets = entries(data.snippets, ['snippets'])
    .filter(([name, , path]) => isFree(name, path, isId(name) || variables.has(name) || /^(br|end|else)$/.test(name)))
    .map(([name]) => name);

  const fields = new Set([...Object.keys(FIELDS), 'constructor']);
  const ownTraits = each(data.traits, ['traits'])
    .filter(([name, path]) => isFree(name, path, fields.has(name)))
    .map(([name]) => name)
    // A story keeps working if one of its own traits later becomes standard.
    .filter((name) => !TRAITS.some((trait) => trait === name));
  const traits = [...new Set(ownTraits), ...cast.kinds.keys()];
  for (const trait of [...TRAITS, ...traits]) fields.add(trait);

  const values = new Map<string, Value>();
  const holders = [...[...cast.kinds.values()].map((kind) => ({ ...kind, copies: [kind.entity] })), ...cast.entries];
  for (const { data, path, copies } of holders.filter((holder) => holder.data.values)) {
    const own = new Map<string, Value>();
    for (const [name, given, at] of entries(data.values, [...path, 'values'])) {
      if (!isFree(name, at, fields.has(name))) continue;
      const value = read(name, given, at);
      const objection = objectionToValue(name, value, values);
      if (objection) source.complain(at, objection);
      else values.set(name, EMPTY[typeOfValue(value)]);
      own.set(name, value);
    }
    for (const copy of copies) copy.values = own;
  }

  const idsOf = (mapping: object | undefined): Set<string> => new Set(Object.keys(mapping ?? {}));
  return {
    ...{ entities, variables, values, traits, quoted },
    snippets: new Set(snippets),
    pictures: idsOf(data.pictures),
    timers: idsOf(data.timers),
    scenes: idsOf(data.scenes),
    achievements: idsOf(data.achievements),
  };
}

function objectionToValue(name: string, value: Value, values: ReadonlyMap<string, Value>): string | undefined {
  const earlier = values.get(name);
  if (earlier === undefined)
    return values.size < MOST_VALUES ? undefined : `Things can have at most ${MOST_VALUES} different values.`;
  const [type, wanted] = [typeOfValue(value), typeOfValue(earlier)];
  if (type === wanted) return undefined;
  const fix = wanted === 'Thing' ? `Write { thing: ${String(value)} }.` : 'Give it the same type, or another name.';
  return `“${name}” holds ${wanted} values elsewhere in the story, but this is ${type}. ${fix}`;
}
