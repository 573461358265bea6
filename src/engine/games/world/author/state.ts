/** The state of things and variables, in the story file's own words. */
import { type Entity, NOTHING, TRAITS } from '../model/entity.ts';
import type { Value, WorldView } from '../model/world.ts';

export type Fact = [name: string, value: string];

export function factsOfThing(world: WorldView, thing: Entity): Fact[] {
  const traits = [...world.story.traits, ...TRAITS].filter((trait) => world.hasTrait(thing, trait));
  const rooms = thing.isShared && !world.is(thing, 'moved') ? 'several rooms' : 'offstage';
  const holder = world.holderOf(thing);
  const values = [...world.story.emptyValues].flatMap(([name, empty]): Fact[] => {
    const value = world.value(thing, name) ?? empty;
    const isGiven = value !== empty || [thing, ...thing.kinds].some(({ values }) => values?.has(name));
    return isGiven ? [[name, written(value)]] : [];
  });
  const facts: Fact[] = [
    ['name', world.nameOf(thing)],
    ['in', thing.isRoom ? '' : holder === NOTHING ? rooms : holder.id],
    ['is', traits.join(', ')],
    ...values,
    ['holds', world.contentsOf(thing).map(written).join(', ')],
  ];
  return facts.filter(([, value]) => value !== '');
}

export function factsOfStory(world: WorldView): Fact[] {
  const { story } = world;
  return [
    ['player', world.player.id],
    ['here', world.here.id],
    ['turns', String(world.turns)],
    ['score', String(world.score)],
    ...[...story.variables].map(([name, first]): Fact => [name, written(world.variable(name) ?? first)]),
    ...[...story.timers.keys()].map((id): Fact => {
      const due = world.timers.get(id);
      return [`timer ${id}`, due === undefined ? 'stopped' : `${due - world.turns} left`];
    }),
    ...[...story.scenes.keys()].map((id): Fact => {
      const progress = world.scenes.get(id);
      return [`scene ${id}`, !progress ? 'not begun' : progress.isOver ? 'over' : 'playing'];
    }),
  ];
}

function written(value: Value): string {
  return typeof value === 'object' ? value.id : JSON.stringify(value);
}
