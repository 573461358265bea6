/** The first pass over a story: every room and thing gets its identity, so that the second can refer to any of them. */
import { capitalised } from '../language/english.ts';
import { RESERVED_NAMES } from '../language/expressions.ts';
import { replacing, unknown } from '../language/writing-mistake.ts';
import { createEntity, type Entity } from '../model/entity.ts';
import { headOf, isProper, type Naming, namingOf } from '../model/naming.ts';
import { wordsOf } from '../parser/words.ts';
import { MOST_THINGS, TOO_MANY_THINGS } from './census.ts';
import { type Kind, Kinds } from './inheritance.ts';
import { describePlace } from './mistakes.ts';
import { entries, type Path } from './paths.ts';
import type { EntryData, StoryData } from './schema.ts';
import type { Source } from './source.ts';
import { traitsOf } from './traits.ts';

/** One entry in the file. `copies` has more than one entity if it gives a `count`. */
export interface Entry {
  entity: Entity;
  copies: Entity[];
  data: EntryData;
  path: Path;
  /** The entry that it was written inside. */
  within: Entity | undefined;
  kinds: readonly Kind[];
}

export interface Cast {
  entries: Entry[];
  entities: Map<string, Entity>;
  kinds: ReadonlyMap<string, Kind>;
  player: Entity;
}

export function castOf(story: StoryData, source: Source): Cast {
  const cast: Entry[] = [];
  const entities = new Map<string, Entity>();
  const paths = new Map<string, Path>();
  const allKinds = new Kinds(story, source);

  const add = (id: string, data: EntryData, path: Path, within?: Entity, isRoom: boolean = false): void => {
    const count = data.count ?? 1;
    const earlier = paths.get(id);
    const objection = earlier
      ? `There is already a room or thing called “${id}”, at ${describePlace(source.placeOf(earlier, { key: true }))}. Give this one another id, and a “name”.`
      : objectionTo(id, path, entities.size + count);
    if (objection) {
      const plain = wordsOf(id).join('_');
      const isBetter = /\s/.test(id) && plain !== '' && !entities.has(plain);
      source.complain(path, objection, { key: true, remedy: replacing(isBetter ? plain : undefined) });
      return;
    }
    paths.set(id, path);
    const kinds = allKinds.of(id, data, path, isRoom);
    const entity = identify(id, data, kinds, isRoom, entities.size);
    const copies = Array.from({ length: count }, (_, index) =>
      index === 0 ? entity : { ...entity, id: `${id}#${index + 1}`, order: entity.order + index, startsWith: [] },
    );
    for (const copy of copies) {
      entities.set(copy.id, copy);
      for (const { members } of kinds) members.push(copy);
    }
    cast.push({ entity, copies, data, path, within, kinds });
    for (const [inner, thing, at] of entries(data.things, [...path, 'things'])) add(inner, thing, at, entity);
    for (const scenery of sceneryOf(id, data, path, isRoom)) add(...scenery, entity);
    for (const scenery of isRoom ? [] : kinds.flatMap((kind) => sceneryOf(id, kind.data, kind.path, false)))
      if (!entities.has(scenery[0])) add(...scenery, entity);
  };

  if (typeof story.player !== 'string') {
    const { name = 'you', aka = [] } = story.player ?? {};
    add('player', { ...story.player, name, aka: ['yourself', aka].flat() }, ['player']);
    entities.get('player')?.traits.add('proper');
  }
  for (const [id, room, path] of entries(story.rooms, ['rooms'])) add(id, room, path, undefined, true);
  for (const [id, thing, path] of entries(story.things, ['things'])) add(id, thing, path);
  for (const { entity, data, path, members } of allKinds.all.values()) {
    for (const [id, scenery, at] of entity.isRoom ? sceneryOf(entity.id, data, path, true) : [])
      add(id, { ...scenery, in: members.map((room) => room.id) }, at);
  }

  const player = playerAmong(entities, typeof story.player === 'string' ? story.player : 'player', source);
  for (const trait of ['person', 'seen']) player.traits.add(trait);
  if (isProper(player.naming.name, player.traits)) player.traits.add('proper');
  return { entries: cast, entities, kinds: allKinds.all, player };
}

function playerAmong(entities: ReadonlyMap<string, Entity>, id: string, source: Source): Entity {
  const player = entities.get(id);
  if (player && !player.isRoom) return player;
  const things = [...entities.values()].filter(({ isRoom }) => !isRoom).map(({ baseId }) => baseId);
  const { message, remedy } = unknown('character', id, things);
  source.complain(['player'], message, { remedy });
  return createEntity({ id: 'player' });
}

function sceneryOf(owner: string, data: EntryData, path: Path, isRoom: boolean): [string, EntryData, Path][] {
  return entries(data.scenery, [...path, 'scenery']).map(([names, description, at]) => {
    const [name = '', ...aka] = names.split(',').map((name) => name.trim());
    const is = ['scenery', ...(isRoom ? [] : ['part']), ...(/[^sui]s$/.test(headOf(wordsOf(name))) ? ['plural'] : [])];
    return [`${owner}/${name.replace(/\s+/g, '_')}`, { name, aka, is, description }, at];
  });
}

function objectionTo(id: string, path: Path, counted: number): string | undefined {
  if (path.length > 1 && RESERVED_NAMES.includes(id)) {
    return `“${id}” has a meaning of its own in rules. Use another id, with “name: ${id}”.`;
  }
  if (path.at(-2) !== 'scenery' && !/^[\p{L}\p{N}_-]+$/u.test(id)) {
    return `An id is one word of letters, digits and underscores. Try “${wordsOf(id).join('_')}”, with a “name”.`;
  }
  return counted > MOST_THINGS ? TOO_MANY_THINGS : undefined;
}

function identify(id: string, data: EntryData, kinds: readonly Kind[], isRoom: boolean, order: number): Entity {
  const spaced = id.replace(/[_-]+/g, ' ');
  const name = data.name ?? (isRoom ? spaced.split(' ').map(capitalised).join(' ') : spaced);
  const traits = traitsOf(data, kinds);
  if (!mayChange(name) && isProper(name, traits)) traits.add('proper');
  return createEntity({
    id,
    order,
    isRoom,
    naming: namer({ data, kinds }, traits)(name),
    article: data.article ?? kinds.find((kind) => kind.data.article !== undefined)?.data.article,
    traits,
    kinds: kinds.map(({ entity }) => entity),
  });
}

export function mayChange(name: string): boolean {
  return name.includes('{');
}

/** Gives an entry's naming under any name. */
export function namer(
  { data, kinds }: Pick<Entry, 'data' | 'kinds'>,
  traits: ReadonlySet<string>,
): (name: string) => Naming {
  const aka = [data, ...kinds.map((kind) => kind.data)].flatMap((each) => each.aka ?? []);
  return (name) => namingOf(name, aka, data.plural ?? (traits.has('plural') ? name : undefined));
}
