import type { Event } from '../language/narration.ts';
import { NOTHING } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { bearerOf, canReach, isPortable, isShut, looseContentsOf } from '../model/scope.ts';
import { type Act, type Action, anything, byPlayer, carried, type Filter, having, inHand, telling } from './action.ts';

const take: Action = {
  id: 'take',
  grammar: [
    'take/get/grab/carry/hold/fetch/collect/steal/lift/remove {noun}',
    'pick [up] {noun}',
    'pick/lift {noun} up',
    'take/get {noun} out',
    'take/get out {noun}',
  ],
  noun: {
    needs: 'touch',
    fits: (thing, scene) => whyNotTake({ ...scene, noun: thing }) === undefined,
    all: (thing, { world, actor }) => canReach(world, actor, thing) && !bearerOf(world, thing),
  },
  validate: whyNotTake,
  execute: ({ world, noun, actor }) => world.move(noun, actor),
  report: (act) => act.tell(byPlayer(act) ? 'take.done' : 'take.seen'),
};

export function whyNotTake({ world, noun, actor }: Scene): Event | undefined {
  const bearer = bearerOf(world, noun);
  if (noun === actor) return 'take.self';
  if (world.is(noun, 'part')) return 'take.part';
  if (world.holderOf(noun) === actor) return 'take.already';
  if (world.is(noun, 'person')) return 'take.person';
  if (!isPortable(world, noun)) return 'take.fixed';
  if (bearer && bearer !== actor) return { id: 'take.theirs', second: bearer };
  return world.encloses(noun, actor) ? 'take.inside' : undefined;
}

const drop: Action = {
  id: 'drop',
  grammar: [
    'drop/discard/release/leave {noun}',
    'put/set/lay down {noun}',
    'put/set/lay {noun} down',
    'let go of {noun}',
    'put/drop/place/set/lay {noun} on [the] floor/ground',
  ],
  noun: { needs: 'hold', fits: carried, all: inHand },
  validate: ({ world, noun, actor }) => (world.encloses(actor, noun) ? undefined : 'drop.notHeld'),
  prepare: takeOffIfWorn,
  execute: ({ world, noun, actor }) => world.move(noun, world.holderOf(actor)),
  report: (act) => act.tell(byPlayer(act) ? 'drop.done' : 'drop.seen'),
};

export function takeOffIfWorn({ world, noun, first }: Act): boolean {
  return !world.is(noun, 'worn') || first('take-off', { noun });
}

function putting(id: 'put-in' | 'put-on', holds: 'container' | 'supporter', grammar: string[]): Action {
  const receives: Filter = (holder, { world, noun }) =>
    world.is(holder, holds) && holder !== noun && holder !== world.holderOf(noun) && !world.encloses(noun, holder);
  return {
    id,
    grammar,
    noun: { needs: 'hold', fits: carried, all: inHand },
    second: { needs: 'touch', fits: receives },
    validate({ world, noun, second }: Scene): Event | undefined {
      if (noun === second) return 'put.itself';
      if (!world.is(second, holds)) return `${id}.unfit`;
      if (world.encloses(noun, second)) return 'put.loop';
      if (world.holderOf(noun) === second) return 'put.already';
      return looseContentsOf(world, second).length >= (second.capacity ?? Infinity) ? 'put.full' : undefined;
    },
    prepare: (act) => takeOffIfWorn(act) && (!isShut(act.world, act.second) || act.first('open', { noun: act.second })),
    execute: ({ world, noun, second }) => world.move(noun, second),
    report: telling(`${id}.done`),
  };
}

const putIn = putting('put-in', 'container', ['put/place/insert/drop/stow/hide {noun} in/into/inside {second}']);
const putOn = putting('put-on', 'supporter', [
  'put/place/drop/set/lay/hang {noun} on/onto/upon {second}',
  'put/place {noun} on top of {second}',
]);

const empty: Action = {
  id: 'empty',
  grammar: ['empty [out] {noun}', 'empty/tip {noun} out', 'empty/tip {noun} in/into/on/onto {second}'],
  noun: { needs: 'touch' },
  second: { needs: 'touch' },
  validate({ world, noun }: Scene): Event | undefined {
    if (world.is(noun, 'person')) return 'search.person';
    return isShut(world, noun) || looseContentsOf(world, noun).length > 0 ? undefined : 'empty.nothing';
  },
  prepare: ({ world, noun, first }) => !isShut(world, noun) || first('open', { noun }),
  execute({ world, noun, second, tell, attempt, narration }: Act): void {
    const how = second === NOTHING ? 'drop' : world.is(second, 'supporter') ? 'put-on' : 'put-in';
    const contents = looseContentsOf(world, noun);
    if (contents.length === 0) tell('empty.nothing');
    for (const thing of contents) {
      tell({ id: 'each.label', noun: thing });
      narration.runOn(' ');
      if (attempt('take', { noun: thing })) {
        narration.runOn(' ');
        attempt(how, { noun: thing, second });
      }
      narration.runOn('\n');
    }
    narration.endParagraph();
  },
};

const wear: Action = {
  id: 'wear',
  grammar: ['wear/don {noun}', 'put on {noun}', 'put {noun} on'],
  noun: {
    needs: 'hold',
    fits: (thing, { world, actor }) =>
      world.is(thing, 'wearable') && !world.is(thing, 'worn') && (bearerOf(world, thing) ?? actor) === actor,
    all: carried,
  },
  validate({ world, noun, actor }: Scene): Event | undefined {
    if (!world.is(noun, 'wearable')) return 'wear.unfit';
    return world.is(noun, 'worn') && world.holderOf(noun) === actor ? 'wear.already' : undefined;
  },
  execute: ({ world, noun }) => world.make(noun, 'worn', true),
  report: telling('wear.done'),
};

const wornByActor: Filter = (thing, scene) => carried(thing, scene) && scene.world.is(thing, 'worn');

const takeOff: Action = {
  id: 'take-off',
  grammar: ['take off {noun}', 'take {noun} off', 'remove/doff/shed {noun}'],
  noun: { needs: 'touch', fits: wornByActor, all: anything },
  validate: (scene) => (wornByActor(scene.noun, scene) ? undefined : 'take-off.notWorn'),
  execute: ({ world, noun }) => world.make(noun, 'worn', false),
  report: telling('take-off.done'),
};

const eat: Action = {
  id: 'eat',
  grammar: ['eat/bite/chew/devour {noun}'],
  noun: { needs: 'hold', fits: having('edible'), all: carried },
  validate: ({ world, noun }) => (world.is(noun, 'edible') ? undefined : 'eat.unfit'),
  execute: ({ world, noun }) => world.move(noun, NOTHING),
  report: telling('eat.done'),
};

const drink: Action = {
  id: 'drink',
  grammar: ['drink/sip/swallow [from] {noun}'],
  noun: { needs: 'touch', fits: having('drinkable') },
  validate: ({ world, noun }) => (world.is(noun, 'drinkable') ? undefined : 'drink.unfit'),
  execute({ world, noun }: Act): void {
    // A river is still there after a mouthful.
    if (isPortable(world, noun)) world.move(noun, NOTHING);
  },
  report: telling('drink.done'),
};

export const HANDLING: Action[] = [take, drop, putIn, putOn, empty, wear, takeOff, eat, drink];
