/** The second pass over rooms and things: their prose, rules and conversation. */

import type { Character, Entity, Topic } from '../model/entity.ts';
import { significant, wordsOf } from '../parser/words.ts';
import type { Entry } from './cast.ts';
import type { Draft } from './draft.ts';
import { each, entries, type Path } from './paths.ts';
import type { Rulebook } from './rulebook.ts';

export function furnish(entry: Entry, draft: Draft, rulebook: Rulebook): void {
  const { entity, copies, data, path } = entry;
  for (const [trait, at] of each(data.is, [...path, 'is'])) if (trait !== '') draft.trait(trait, at);
  if (entity.naming.vocabulary.name === '')
    draft.source.complain([...path, 'name'], 'A name needs a word that the player can type.');
  const details: Partial<Entity> = {
    description: draft.prose(data.description, path.at(-2) === 'scenery' ? path : [...path, 'description']),
    appearance: draft.prose(data.appearance, [...path, 'appearance']),
    writing: draft.prose(data.text, [...path, 'text']),
    key: draft.entity(data.key, [...path, 'key'], 'thing'),
    capacity: data.capacity,
    rules: rulebook.rules(data, path, entity),
    invites: each(data.invites, [...path, 'invites']).flatMap(
      ([command, at]) => rulebook.heading(command, at, true, 'value') ?? [],
    ),
    ...(entity.traits.has('person') && { character: characterOf(entry, draft, rulebook) }),
  };
  for (const copy of copies) Object.assign(copy, details);
}

function characterOf({ entity, data, path }: Entry, draft: Draft, rulebook: Rulebook): Character {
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
  const [first = ''] = names;
  const thing = entities.get(first);
  const phrases = names.filter((name) => !entities.has(name)).map((name) => significant(wordsOf(name)));
  return {
    label: first,
    subject: thing,
    things: names.flatMap((name) => entities.get(name) ?? []),
    phrases: phrases.filter((phrase) => phrase.length > 0),
  };
}

function routeOf(route: NonNullable<Entry['data']['route']>, path: Path, draft: Draft): Character['route'] {
  const rooms = each(route.rooms, [...path, 'rooms']).flatMap(([id, at]) => draft.entity(id, at, 'room') ?? []);
  for (const [index, room] of rooms.length === route.rooms.length ? rooms.entries() : []) {
    const next = rooms[(index + 1) % rooms.length];
    if (next === room || [...room.exits.values()].some(({ to }) => to === next)) continue;
    const message = `No exit leads from “${room.id}” to “${next?.id}”. A route is a round trip: list every room on the way.`;
    draft.source.complain([...path, 'rooms', index], message);
  }
  return { rooms, every: route.every ?? 1, walking: draft.condition(route.if, [...path, 'if']) };
}
