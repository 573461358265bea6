/** The first pass over a story: every room and thing gets its identity, so that the second can refer to any of them. */
import { capitalised } from '../language/english.ts';
import { RESERVED_NAMES } from '../language/expressions.ts';
import { createEntity, type Entity, type Trait } from '../model/entity.ts';
import { headOf, namingOf } from '../model/naming.ts';
import { wordsOf } from '../parser/words.ts';
import { each, entries, type Path } from './paths.ts';
import type { RoomData, StoryData, ThingData } from './schema.ts';
import type { Source } from './source.ts';

/** One entry in the file. `copies` has more than one entity if it gives a `count`. */
export interface Entry {
  entity: Entity;
  copies: Entity[];
  data: ThingData & RoomData;
  path: Path;
  /** The entry that it was written inside. */
  within: Entity | undefined;
}

export interface Cast {
  entries: Entry[];
  entities: Map<string, Entity>;
  player: Entity;
}

const MOST_THINGS = 100_000;

const IMPLIED: [Trait, Trait][] = [
  ['male', 'person'],
  ['female', 'person'],
  ['obedient', 'person'],
  ['accepting', 'person'],
  ['vehicle', 'enterable'],
  ['worn', 'wearable'],
  ['on', 'device'],
  ['locked', 'openable'],
  ['distant', 'fixed'],
];

export function castOf(story: StoryData, source: Source): Cast {
  const cast: Entry[] = [];
  const entities = new Map<string, Entity>();

  const add = (
    id: string,
    data: Entry['data'],
    path: Path,
    within: Entity | undefined,
    isRoom: boolean = false,
  ): void => {
    const count = data.count ?? 1;
    const objection = objectionTo(id, path, count, entities);
    if (objection) {
      source.complain(path, objection, { key: true });
      return;
    }
    const entity = identify(id, data, isRoom, entities.size);
    const copies = Array.from({ length: count }, (_, index) =>
      index === 0 ? entity : { ...entity, id: `${id}#${index + 1}`, order: entity.order + index, startsWith: [] },
    );
    for (const copy of copies) entities.set(copy.id, copy);
    cast.push({ entity, copies, data, path, within });
    for (const [inner, thing, at] of entries(data.things, [...path, 'things'])) add(inner, thing, at, entity);
    for (const [names, description, at] of entries(data.scenery, [...path, 'scenery'])) {
      const [name = '', ...aka] = names.split(',').map((name) => name.trim());
      const is = [
        'scenery',
        ...(isRoom ? [] : ['part']),
        ...(/[^sui]s$/.test(headOf(wordsOf(name))) ? ['plural'] : []),
      ];
      add(`${id}/${name.replace(/\s+/g, '_')}`, { name, aka, is, description }, at, entity);
    }
  };

  const given = typeof story.player === 'object' ? story.player : {};
  const you = { ...given, name: given.name ?? 'you', aka: ['yourself', ...[given.aka ?? []].flat()] };
  add('player', you, ['player'], undefined);
  for (const [id, room, path] of entries(story.rooms, ['rooms'])) add(id, room, path, undefined, true);
  for (const [id, thing, path] of entries(story.things, ['things'])) add(id, thing, path, undefined);

  const player = entities.get('player') as Entity;
  for (const trait of ['person', 'proper', 'seen']) player.traits.add(trait);
  return { entries: cast, entities, player };
}

function objectionTo(id: string, path: Path, count: number, entities: Map<string, Entity>): string | undefined {
  if (entities.has(id))
    return `There is already a room or thing called “${id}”. Give this one another id, and a “name”.`;
  if (path.length > 1 && RESERVED_NAMES.includes(id)) {
    return `“${id}” has a meaning of its own in rules. Use another id, with “name: ${id}”.`;
  }
  if (path.at(-2) !== 'scenery' && !/^[\p{L}\p{N}_-]+$/u.test(id)) {
    return `An id is one word of letters, digits and underscores. Try “${wordsOf(id).join('_')}”, with a “name”.`;
  }
  return entities.size + count > MOST_THINGS
    ? `A story can have at most ${MOST_THINGS.toLocaleString('en')} rooms and things.`
    : undefined;
}

function identify(id: string, data: Entry['data'], isRoom: boolean, order: number): Entity {
  const spaced = id.replace(/[_-]+/g, ' ');
  const name = data.name ?? (isRoom ? spaced.split(' ').map(capitalised).join(' ') : spaced);
  const traits = new Set(each(data.is, []).map(([trait]) => trait));
  for (const [given, implied] of IMPLIED) if (traits.has(given)) traits.add(implied);
  if (data.key !== undefined) traits.add('openable');
  if (data.topics ?? data.greeting ?? data.orders ?? data.route ?? data.follows) traits.add('person');
  if (traits.has('enterable') && !traits.has('supporter')) traits.add('container');
  if (traits.has('container') && !traits.has('openable')) traits.add('open');
  if (/^the /i.test(name) || (traits.has('person') && /^\p{Lu}/u.test(name))) traits.add('proper');
  const naming = namingOf(name, [data.aka ?? []].flat(), data.plural ?? (traits.has('plural') ? name : undefined));
  return createEntity({ id, order, isRoom, naming, article: data.article, traits });
}
