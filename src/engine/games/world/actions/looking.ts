import type { Event } from '../language/narration.ts';
import type { Entity } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { isOpaque, looseContentsOf, scopeOf } from '../model/scope.ts';
import { waysFrom } from '../model/ways.ts';
import { type Act, type Action, anything, byPlayer } from './action.ts';
import { describeContents, describeSurroundings } from './surroundings.ts';

/** What a character sees is not told to the player. */
function forPlayer(report: (act: Act) => void): (act: Act) => void {
  return (act) => (byPlayer(act) ? report(act) : act.tell('order.idle'));
}

const look: Action = {
  id: 'look',
  grammar: ['look/l', 'look/l around/about/round', 'look/l/examine/x [at] room/here/surroundings', 'where am i'],
  prerequisite: () => true,
  describes: true,
  report: forPlayer((act) => describeSurroundings(act.world, act.narration)),
};

const lookToward: Action = {
  id: 'look-toward',
  grammar: ['look/l [to] [the] {direction}'],
  report: forPlayer(({ world, direction, tell }) => {
    const way = waysFrom(world, world.here).find((way) => way.direction === direction);
    if (!way) tell('look-toward.nothing');
    else tell(world.is(way.to, 'visited') ? { id: 'look-toward.room', noun: way.to } : 'look-toward.way');
  }),
};

const examine: Action = {
  id: 'examine',
  grammar: [
    'examine/x/inspect/describe/study/watch/check {noun}',
    'look/l [at/through] {noun}',
    'look/l out [of] {noun}',
    'what/who is/are {noun}',
  ],
  noun: { needs: 'sight', fits: anything, all: (thing, { world }) => !world.is(thing, 'scenery') },
  describes: true,
  validate: ({ world, actor }) => (scopeOf(world, actor).lit ? undefined : 'examine.dark'),
  execute(act: Act): void {
    if (byPlayer(act)) act.world.make(act.noun, 'examined', true);
  },
  report: forPlayer((act) => {
    const { world, noun, narration } = act;
    const before = narration.said;
    const description = (noun.description ?? noun.writing)?.({ ...act, owner: noun });
    if (description) narration.say(description);
    else {
      const [opens, switches] = [world.is(noun, 'openable'), world.is(noun, 'device')];
      act.tell(noun === act.actor ? 'examine.self' : 'examine.plain');
      narration.runOn(' ');
      if (opens || switches) act.tell(opens ? 'examine.openable' : 'examine.device');
    }
    if (narration.said > before) narration.runOn(' ');
    const items = looseContentsOf(world, noun);
    if (!world.is(noun, 'person')) describeContents(act, narration, [noun]);
    else if (noun !== act.actor && items.length > 0) act.tell({ id: 'examine.carrying', items });
    narration.endParagraph();
  }),
};

export const PARTS_OF_ANY_ROOM: readonly string[] = ['floor', 'ground', 'ceiling', 'wall', 'walls', 'sky'];

/** For a room that has no floor or sky of its own. */
const glance: Action = {
  id: 'glance',
  givesWay: true,
  grammar: ['examine/x/inspect/study/check/search', 'look/l [at/on]'].map(
    (verbs) => `${verbs} [the] ${PARTS_OF_ANY_ROOM.join('/')}`,
  ),
  validate: ({ world, actor }) => (scopeOf(world, actor).lit ? undefined : 'examine.dark'),
  report: forPlayer((act) => act.tell('glance.done')),
};

const read: Action = {
  id: 'read',
  grammar: ['read {noun}'],
  noun: { needs: 'sight', fits: (thing) => thing.writing !== undefined },
  describes: true,
  validate: ({ world, actor }) => (scopeOf(world, actor).lit ? undefined : 'examine.dark'),
  report: forPlayer((act) => {
    const { noun } = act;
    if (noun.writing) act.narration.say(noun.writing({ ...act, owner: noun }));
    else act.attempt('examine', { noun });
  }),
};

const search: Action = {
  id: 'search',
  grammar: ['search {noun}', 'look/l in/inside/into/on {noun}', 'rummage [in/through] {noun}'],
  noun: { needs: 'sight' },
  describes: true,
  validate({ world, noun, actor }: Scene): Event | undefined {
    if (!scopeOf(world, actor).lit) return 'examine.dark';
    if (world.is(noun, 'person') && noun !== actor) return 'search.person';
    return isOpaque(world, noun) && !world.encloses(noun, actor) ? 'search.shut' : undefined;
  },
  report: forPlayer((act) => {
    const { world, noun } = act;
    const items = looseContentsOf(world, noun);
    if (noun === act.actor) act.attempt('inventory', {});
    else if (items.length > 0) act.tell({ id: 'look.contents', items });
    else act.tell(world.is(noun, 'container') || world.is(noun, 'supporter') ? 'search.empty' : 'search.nothing');
  }),
};

const inventory: Action = {
  id: 'inventory',
  grammar: ['inventory/i/inv', 'take inventory'],
  prerequisite: () => true,
  describes: true,
  report(act: Act): void {
    const { world, narration } = act;
    const belongings = looseContentsOf(world, act.actor);
    const isWorn = (thing: Entity): boolean => world.is(thing, 'worn');
    const [held, worn] = [belongings.filter((thing) => !isWorn(thing)), belongings.filter(isWorn)];
    act.tell(held.length > 0 ? { id: 'inventory.carried', items: held } : 'inventory.empty');
    narration.runOn(' ');
    if (worn.length > 0) act.tell({ id: 'inventory.worn', items: worn });
    narration.runOn(' ');
    describeContents(act, narration, belongings);
    narration.endParagraph();
  },
};

export const LOOKING: Action[] = [look, lookToward, examine, read, search, inventory, glance];
