/** The second pass over rooms, things and their kinds: their prose, rules and conversation. */
import type { Character, Entity, Topic } from '../model/entity.ts';
import { significant, wordsOf } from '../parser/words.ts';
import type { Entry } from './cast.ts';
import type { Draft } from './draft.ts';
import type { Kind } from './inheritance.ts';
import { each, entries, type Path } from './paths.ts';
import { renamingOf } from './renaming.ts';
import type { Rulebook } from './rulebook.ts';
import type { EntryData } from './schema.ts';
import { readTrait } from './traits.ts';

type Details = Pick<Entity, 'description' | 'appearance' | 'writing' | 'key' | 'capacity' | 'rules' | 'invites'>;

export function furnish(draft: Draft, rulebook: Rulebook): void {
  for (const kind of draft.cast.kinds.values()) {
    const character = characterOf(kind, draft, rulebook);
    Object.assign(kind.entity, detailsOf(kind, draft, rulebook), { character });
  }
  // A kind's scenery is on each of its things, and is compiled once for them all.
  const shared = new Map<string, Details>();
  for (const entry of draft.cast.entries) {
    const { entity, copies, path } = entry;
    if (entity.naming.vocabulary.name === '')
      draft.source.complain([...path, 'name'], 'A name needs a word that the player can type.');
    const key = path[0] === 'kinds' ? path.join('.') : undefined;
    const own = shared.get(key ?? '') ?? detailsOf(entry, draft, rulebook);
    if (key) shared.set(key, own);
    const details: Partial<Entity> = {
      ...entity.kinds.reduce(inheriting, own),
      renaming: renamingOf(entry, draft),
      ...(entity.traits.has('person') && {
        character: entity.kinds.reduce(inheritingTalk, characterOf(entry, draft, rulebook)),
      }),
    };
    for (const copy of copies) Object.assign(copy, details);
  }
}

function detailsOf({ entity, data, path }: Entry | Kind, draft: Draft, rulebook: Rulebook): Details {
  const inherits = path[0] === 'kinds' || path[0] === 'regions' || entity.kinds.length > 0;
  for (const [word, at] of each(data.is, [...path, 'is']))
    if (word !== '') draft.trait(inherits && !draft.traits.includes(word) ? readTrait(word).trait : word, at);
  return {
    description: draft.prose(data.description, path.at(-2) === 'scenery' ? path : [...path, 'description']),
    appearance: draft.prose(data.appearance, [...path, 'appearance']),
    writing: draft.prose(data.text, [...path, 'text']),
    key: draft.entity(data.key, [...path, 'key'], 'thing'),
    capacity: data.capacity,
    rules: rulebook.rules(data, path, entity),
    invites: each(data.invites, [...path, 'invites']).flatMap(([command, at]) =>
      rulebook.readings(command, at, true, 'value').slice(0, 1),
    ),
  };
}

/** Rules stay with the kind, where play looks for them. */
function inheriting(own: Details, kind: Entity): Details {
  return {
    rules: own.rules,
    description: own.description ?? kind.description,
    appearance: own.appearance ?? kind.appearance,
    writing: own.writing ?? kind.writing,
    key: own.key ?? kind.key,
    capacity: own.capacity ?? kind.capacity,
    invites: [...(own.invites ?? []), ...(kind.invites ?? [])],
  };
}

function inheritingTalk(own: Character, { character }: Entity): Character {
  if (!character) return own;
  return {
    greeting: [...(own.greeting ?? []), ...(character.greeting ?? [])],
    topics: [...own.topics, ...character.topics],
    shrug: own.shrug?.length ? own.shrug : character.shrug,
    orders: [...own.orders, ...character.orders],
    route: own.route,
    follows: own.follows ?? character.follows,
  };
}

function characterOf({ entity, data, path }: Entry | Kind, draft: Draft, rulebook: Rulebook): Character {
  const { anything: shrug, ...topics } = data.topics ?? {};
  return {
    greeting: rulebook.response(data.greeting, [...path, 'greeting'], entity),
    topics: entries(topics, [...path, 'topics']).map(([names, response, at]) => ({
      ...subjectOf(names, draft),
      response: rulebook.response(response, at, entity),
    })),
    shrug: rulebook.response(shrug, [...path, 'topics', 'anything'], entity),
    orders: rulebook.book(data.orders, [...path, 'orders'], entity, false),
    route: data.route && routeOf(data.route, [...path, 'route'], draft),
    follows: draft.condition(data.follows, [...path, 'follows']),
  };
}

/** The first name is how the topic is suggested. */
function subjectOf(heading: string, { names: { entities } }: Draft): Omit<Topic, 'response'> {
  const names = heading.split(',').map((name) => name.trim());
  const [label = ''] = names;
  const phrases = names.filter((name) => !entities.has(name)).map((name) => significant(wordsOf(name)));
  return {
    label,
    subject: entities.get(label),
    things: names.flatMap((name) => entities.get(name) ?? []),
    phrases: phrases.filter((phrase) => phrase.length > 0),
  };
}

function routeOf(route: NonNullable<EntryData['route']>, path: Path, draft: Draft): Character['route'] {
  const rooms = each(route.rooms, [...path, 'rooms']).flatMap(([id, at]) => draft.entity(id, at, 'room') ?? []);
  for (const [index, room] of rooms.length === route.rooms.length ? rooms.entries() : []) {
    const next = rooms[(index + 1) % rooms.length];
    if (next === room || [...room.exits.values()].some(({ to }) => to === next)) continue;
    const message = `No exit leads from “${room.id}” to “${next?.id}”. A route is a round trip: list every room on the way.`;
    draft.source.complain([...path, 'rooms', index], message);
  }
  return { rooms, every: route.every ?? 1, walking: draft.condition(route.if, [...path, 'if']) };
}
