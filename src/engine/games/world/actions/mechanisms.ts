/** Doors, lids, locks and switches. */

import type { Event } from '../language/narration.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { canReach, looseContentsOf } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';
import { type Act, type Action, anything, type Filter, type Target, telling } from './action.ts';

function keyAtHand(world: WorldView, actor: Entity, { key }: Entity): Entity | undefined {
  return key && world.encloses(actor, key) && canReach(world, actor, key) ? key : undefined;
}

/** Opens something on the way to doing something else, unlocking it if the actor has the key. */
export function openFirst({ world, actor, first }: Act, noun: Entity): boolean {
  const second = world.is(noun, 'locked') ? keyAtHand(world, actor, noun) : undefined;
  return (!second || first('unlock', { noun, second })) && first('open', { noun });
}

const open: Action = {
  id: 'open',
  grammar: ['open/unwrap/uncover [up] {noun}', 'open {noun} up', 'open {noun} with/using {second}'],
  noun: {
    needs: 'touch',
    fits: (thing, { world }) => world.is(thing, 'openable') && !world.is(thing, 'open'),
    all: anything,
  },
  second: { needs: 'hold' },
  validate({ world, noun, second, actor }: Scene): Event | undefined {
    if (!world.is(noun, 'openable')) return 'open.unfit';
    if (world.is(noun, 'open')) return 'open.already';
    if (!world.is(noun, 'locked')) return undefined;
    if (second !== NOTHING) return second.baseId === noun.key?.baseId ? undefined : 'lock.wrongKey';
    return keyAtHand(world, actor, noun) ? undefined : 'open.locked';
  },
  prepare: ({ world, noun, second, first }) =>
    !world.is(noun, 'locked') || first('unlock', { noun, second: second !== NOTHING ? second : (noun.key ?? second) }),
  execute: ({ world, noun }) => world.make(noun, 'open', true),
  report({ world, noun, actor, tell }: Act): void {
    const reveals = !world.is(noun, 'transparent') && !world.encloses(noun, actor);
    tell({ id: 'open.done', items: reveals ? looseContentsOf(world, noun) : [] });
  },
};

const close: Action = {
  id: 'close',
  grammar: ['close/shut {noun}'],
  noun: {
    needs: 'touch',
    fits: (thing, { world }) => world.is(thing, 'openable') && world.is(thing, 'open'),
    all: anything,
  },
  validate({ world, noun }: Scene): Event | undefined {
    if (!world.is(noun, 'openable')) return 'close.unfit';
    return world.is(noun, 'open') ? undefined : 'close.already';
  },
  execute: ({ world, noun }) => world.make(noun, 'open', false),
  report: telling('close.done'),
};

/** Whatever is called a key looks like one, whichever lock it is for. */
const looksLikeKey: Filter = (thing, { world, actor, noun }) =>
  thing !== noun && world.encloses(actor, thing) && world.vocabularyOf(thing).nouns.has('key');

const key: Target = {
  needs: 'hold',
  fits: looksLikeKey,
  implied: (thing, scene) => {
    const right = keyAtHand(scene.world, scene.actor, scene.noun);
    return right ? thing === right : looksLikeKey(thing, scene);
  },
};

const lock: Action = {
  id: 'lock',
  grammar: ['lock {noun} with/using {second}'],
  noun: { needs: 'touch', fits: (thing, { world }) => thing.key !== undefined && !world.is(thing, 'locked') },
  second: key,
  validate({ world, noun, second }: Scene): Event | undefined {
    if (world.is(noun, 'locked')) return 'lock.already';
    if (!noun.key) return 'lock.unfit';
    return second.baseId === noun.key.baseId ? undefined : 'lock.wrongKey';
  },
  prepare: ({ world, noun, first }) => !world.is(noun, 'open') || first('close', { noun }),
  execute: ({ world, noun }) => world.make(noun, 'locked', true),
  report: telling('lock.done'),
};

const unlock: Action = {
  id: 'unlock',
  grammar: ['unlock {noun} with/using {second}'],
  noun: { needs: 'touch', fits: (thing, { world }) => thing.key !== undefined && world.is(thing, 'locked') },
  second: key,
  validate({ world, noun, second }: Scene): Event | undefined {
    if (!noun.key) return 'lock.unfit';
    if (!world.is(noun, 'locked')) return 'unlock.already';
    return second.baseId === noun.key.baseId ? undefined : 'lock.wrongKey';
  },
  execute: ({ world, noun }) => world.make(noun, 'locked', false),
  report: telling('unlock.done'),
};

function switching(way: 'on' | 'off', grammar: string[]): Action {
  const on = way === 'on';
  return {
    id: `switch-${way}`,
    grammar: [`turn/switch ${way} {noun}`, `turn/switch {noun} ${way}`, ...grammar],
    noun: {
      needs: 'touch',
      fits: (thing, { world }) => world.is(thing, 'device') && world.is(thing, 'on') !== on,
      all: anything,
    },
    validate({ world, noun }: Scene): Event | undefined {
      if (!world.is(noun, 'device')) return 'switch.unfit';
      return world.is(noun, 'on') === on ? 'switch.already' : undefined;
    },
    execute: ({ world, noun }) => world.make(noun, 'on', on),
    report: telling('switch.done'),
  };
}

const switchOn = switching('on', ['light/activate/start {noun}', 'switch {noun}']);
const switchOff = switching('off', [
  'extinguish/douse/deactivate/stop/switch {noun}',
  'put/blow out {noun}',
  'put/blow {noun} out',
]);

export const MECHANISMS: Action[] = [open, close, lock, unlock, switchOn, switchOff];
