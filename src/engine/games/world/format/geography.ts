/** Where everything starts, and how the rooms join. */
import { nearestSpelling } from '../../../spelling.ts';
import { declaring, replacing } from '../language/writing-mistake.ts';
import { DEEPEST_NESTING, type Entity, type Exit, inStoryOrder } from '../model/entity.ts';
import type { Entry } from './cast.ts';
import type { Draft } from './draft.ts';
import { each, entries as entriesOf, type Path } from './paths.ts';
import type { StoryData } from './schema.ts';

export function layOut(story: StoryData, draft: Draft): void {
  const { entries, entities, player } = draft.cast;
  for (const [, { rooms }, path] of entriesOf(story.regions, ['regions']))
    for (const [id, at] of each(rooms, [...path, 'rooms'])) draft.entity(id, at, 'room');
  for (const entry of entries) if (entry.entity.isRoom) addExits(entry, draft);
  for (const entry of entries) if (!entry.entity.isRoom) place(entry, draft);
  const start =
    story.start === undefined
      ? (player.home ?? firstRoom(entries, draft))
      : draft.entity(story.start, ['start'], 'room or thing');
  if (start) player.home = start;
  for (const entry of entries) breakLoop(entry, draft);
  if (start && !outermost(player).isRoom)
    draft.source.complain(['start'], 'The player must start somewhere in a room.');
  for (const entity of entities.values()) entity.home?.startsWith.push(entity);
  for (const entity of entities.values()) entity.fixtures.sort(inStoryOrder);
}

function firstRoom(entries: readonly Entry[], { source }: Draft): Entity | undefined {
  const rooms = entries.map(({ entity }) => entity).filter(({ isRoom }) => isRoom);
  if (rooms.length === 0) source.complain(['rooms'], 'A story needs at least one room.');
  const [first] = source.keysAt(['rooms']);
  return rooms.find(({ id }) => id === first) ?? rooms[0];
}

function addExits({ entity: room, data, path }: Entry, draft: Draft): void {
  for (const key of Object.keys(data.exits ?? {})) {
    if (draft.directions.all.includes(key)) continue;
    const guess = draft.directions.called(key) ?? nearestSpelling(key, draft.directions.all);
    const advice = guess ? `Did you mean “${guess}”?` : 'Add it under “directions”.';
    draft.source.complain([...path, 'exits', key], `“${key}” is not a direction. ${advice}`, {
      key: true,
      remedy: replacing(guess, draft.directions.called(key) ? undefined : declaring('direction', key, null)),
    });
  }
  for (const direction of draft.directions.all) {
    const [exit, at] = [data.exits?.[direction], [...path, 'exits', direction]];
    if (exit === undefined) continue;
    if (typeof exit === 'string') {
      room.exits.set(direction, plainExit(exit, at, draft));
      continue;
    }
    if (exit.to === undefined && exit.else === undefined)
      draft.source.complain(at, 'An exit needs “to”, or “else” to say why not.');
    const to = draft.entity(exit.to, [...at, 'to'], 'room');
    const door = draft.entity(exit.door, [...at, 'door'], 'thing');
    if (door) {
      for (const trait of ['door', 'openable']) door.traits.add(trait);
      for (const side of to ? [room, to] : [room]) share(door, side);
    }
    room.exits.set(direction, {
      to,
      door,
      passable: draft.condition(exit.if, [...at, 'if']),
      refusal: draft.prose(exit.else, [...at, 'else']),
      passage: draft.prose(exit.say, [...at, 'say']),
    });
  }
}

/** A room's id, or a sentence that says why the player cannot go. */
function plainExit(written: string, path: Path, draft: Draft): Exit {
  const { entities } = draft.names;
  const isId = entities.has(written) || /^[\p{L}\p{N}_-]*$/u.test(written);
  if (isId) return { to: draft.entity(written, path, 'room') };
  if (/[.!?…”"*})]\s*$/.test(written)) return { refusal: draft.text(written, path) };
  const meant = [...entities.values()].find(
    ({ isRoom, naming }) => isRoom && naming.name.toLowerCase() === written.toLowerCase(),
  );
  const fix = meant ? `Did you mean “${meant.id}”?` : 'If it says why the player cannot go, put it under “else”.';
  draft.source.complain(path, `There is no room called “${written}”. ${fix}`, { remedy: replacing(meant?.id) });
  return {};
}

function share(thing: Entity, room: Entity): void {
  thing.isShared = true;
  thing.traits.add('fixed');
  if (!room.fixtures.includes(thing)) room.fixtures.push(thing);
}

function place({ entity, copies, data, path, within }: Entry, draft: Draft): void {
  const at = [...path, 'in'];
  if (within && data.in !== undefined)
    draft.source.complain(at, `“${entity.id}” is written inside “${within.id}”, so it needs no “in”.`, { key: true });
  if (entity.traits.has('door') && !entity.isShared)
    draft.source.complain(path, `No exit has “door: ${entity.id}”.`, { key: true }, 'warning');
  const places = each(data.in, at);
  const isBackdrop = places.length > 1 || places.some(([id]) => regionCalled(id, draft));
  for (const [id, item] of isBackdrop ? places : []) {
    for (const room of regionCalled(id, draft) ?? [draft.entity(id, item, 'room')]) if (room) share(entity, room);
  }
  const home =
    entity.isShared || isBackdrop ? undefined : (within ?? draft.entity([data.in].flat()[0], at, 'room or thing'));
  if (!home) return;
  const holds = home.isRoom || ['container', 'supporter', 'person'].some((trait) => home.traits.has(trait));
  if (!holds && !entity.traits.has('part')) {
    const fix = `Make “${home.id}” a container or supporter, or “${entity.id}” a part.`;
    draft.source.complain(within ? path : at, `“${home.id}” cannot hold things. ${fix}`, within ? { key: true } : {});
  }
  for (const copy of copies) copy.home = home;
}

/** Its rooms. A room or thing with the same id comes first. */
function regionCalled(id: string, { cast }: Draft): Entity[] | undefined {
  const kind = cast.entities.has(id) ? undefined : cast.kinds.get(id);
  return kind?.entity.isRoom ? kind.members : undefined;
}

function breakLoop({ entity, path }: Entry, draft: Draft): void {
  const chain = [entity];
  const isTooDeep = (): boolean => chain.length - 1 > DEEPEST_NESTING;
  for (let holder = entity.home; holder && !isTooDeep(); holder = holder.home) {
    // A loop further out is reported for one of its own members.
    if (chain.includes(holder) && holder !== entity) return;
    chain.push(holder);
    if (holder === entity) break;
  }
  const isLoop = chain.length > 1 && chain.at(-1) === entity;
  if (!isLoop && !isTooDeep()) return;
  const message = isLoop
    ? `Containment loop: ${chain.map(({ id }) => id).join(' is in ')}. Put one of them in a room.`
    : `Things can be nested only ${DEEPEST_NESTING} deep.`;
  draft.source.complain([...path, 'in'], message);
  delete entity.home;
}

function outermost(thing: Entity): Entity {
  return thing.home ? outermost(thing.home) : thing;
}

/** `destinations` are the places to which some rule moves a thing, which may be or carry the player. A variable may hold one too. */
export function warnOfUnreachableRooms(destinations: ReadonlySet<Entity>, draft: Draft): void {
  const { entries, player } = draft.cast;
  const held = [draft.names.variables, ...entries.map(({ entity }) => entity.values)].flatMap((values) =>
    [...(values?.values() ?? [])].filter((value) => typeof value === 'object'),
  );
  const reached = new Set([player, ...destinations, ...held].map(outermost));
  if (!outermost(player).isRoom) return;
  for (const room of reached) for (const { to } of room.exits.values()) if (to) reached.add(to);
  // An exit that is a mistake may well be the way to the rest.
  const hasBrokenExit = ({ entity, data }: Entry): boolean =>
    Object.keys(data.exits ?? {}).some((key) => !entity.exits.get(key)?.to && !entity.exits.get(key)?.refusal);
  if (entries.some((entry) => reached.has(entry.entity) && hasBrokenExit(entry))) return;
  for (const { entity, path } of entries) {
    if (!entity.isRoom || reached.has(entity)) continue;
    const message = `The room “${entity.id}” is unreachable. Add an exit that leads to it from a room the player can get to.`;
    draft.source.complain(path, message, { key: true }, 'warning');
  }
}
