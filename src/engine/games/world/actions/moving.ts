import type { Event } from '../language/narration.ts';
import type { Direction } from '../model/directions.ts';
import { type Entity, type Exit, NOTHING } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { canSee, isShut } from '../model/scope.ts';
import { isPassable, pathTo, type Way, waysFrom } from '../model/ways.ts';
import type { WorldView } from '../model/world.ts';
import { type Act, type Action, byPlayer, type Filter, telling } from './action.ts';
import { openFirst } from './mechanisms.ts';

function exitOf({ world, actor, direction }: Scene): Exit | undefined {
  return world.roomOf(actor).exits.get(direction ?? '');
}

/** What travels when someone goes: the vehicle that they are in, or themselves. */
function travellerOf(world: WorldView, actor: Entity): Entity {
  return world.holdersOf(actor).findLast((holder) => world.is(holder, 'vehicle')) ?? actor;
}

/** OUT leaves a seat or a box before it leaves a room, and so does UP or DOWN where there are no stairs. */
function meansGettingOut(scene: Scene): boolean {
  const { world, actor, direction } = scene;
  if (world.holderOf(actor).isRoom) return false;
  return direction === 'out' || ((direction === 'up' || direction === 'down') && !exitOf(scene));
}

/** The room's description follows from the player's having moved, however that came about: see `Viewpoint`. */
const go: Action = {
  id: 'go',
  grammar: ['{direction}', 'go/walk/run/head/climb/move [to] [the] {direction}'],
  describes: true,
  validate(scene: Scene): Event | undefined {
    const exit = exitOf(scene);
    const leads = exit && isPassable(scene.world, scene.world.roomOf(scene.actor), exit, scene.actor);
    return leads || meansGettingOut(scene) ? undefined : 'go.nowhere';
  },
  blocked(act: Act, reason: Event): void {
    const refusal = exitOf(act)?.refusal;
    if (refusal) act.narration.say(refusal({ ...act, owner: act.world.roomOf(act.actor) }));
    else act.tell(reason);
  },
  prepare(act: Act): boolean {
    if (meansGettingOut(act)) return true;
    const { world, actor } = act;
    const door = exitOf(act)?.door;
    const isClear = travellerOf(world, actor) !== actor || getOutTo(act, [world.roomOf(actor)]);
    return isClear && (!door || world.is(door, 'open') || openFirst(act, door));
  },
  execute(act: Act): void {
    const { world, actor } = act;
    const exit = exitOf(act);
    if (meansGettingOut(act) || !exit?.to) {
      if (!act.attempt('exit', {})) act.fail();
      return;
    }
    const { player } = world;
    const from = world.roomOf(actor);
    if (byPlayer(act)) act.narration.say(exit.passage?.({ ...act, owner: from }) ?? '');
    else if (canSee(world, player, actor)) act.tell('go.leaves');
    world.move(travellerOf(world, actor), exit.to);
    if (byPlayer(act)) world.cameFrom = from;
    else if (canSee(world, player, actor)) act.tell('go.arrives');
  },
};

function getOutTo({ world, actor, first }: Act, goals: readonly Entity[]): boolean {
  for (const holder of world.holdersOf(actor)) {
    if (goals.includes(holder) || holder.isRoom) break;
    if (!first('exit', { noun: holder })) return false;
  }
  return true;
}

/** The path to a room, or to a thing that is still in a room the player knows. */
export function pathToward(world: WorldView, goal: Entity): Way[] | undefined {
  const room = world.roomOf(goal);
  return pathTo(world, (place) => place === room || world.fixturesOf(place).includes(goal));
}

function follow(act: Act, direction: Direction | undefined): void {
  if (!direction || !act.attempt('go', { direction })) act.fail();
}

/** Takes one step. The command is sent again for the next, so that each step is a turn of its own. */
export const goTo: Action = {
  id: 'go-to',
  grammar: ['go/walk/run/head/return/travel [back] to {noun}', 'find/follow/visit/goto/approach/go {noun}'],
  noun: { needs: 'memory' },
  describes: true,
  validate(scene: Scene): Event | undefined {
    if (!byPlayer(scene)) return 'order.refused';
    const path = pathToward(scene.world, scene.noun);
    if (!path) return 'go-to.unknown';
    if (path.length > 0) return undefined;
    return scene.noun.isRoom || canSee(scene.world, scene.actor, scene.noun) ? 'go-to.already' : 'reach.unseen';
  },
  execute: (act) => follow(act, pathToward(act.world, act.noun)?.[0]?.direction),
};

function wayBack({ world }: Scene): Direction | undefined {
  return waysFrom(world, world.here).find((way) => way.to === world.cameFrom)?.direction;
}

const goBack: Action = {
  id: 'go-back',
  grammar: ['go back', 'back/return'],
  describes: true,
  validate: (scene) => (wayBack(scene) ? undefined : 'go-back.nowhere'),
  execute: (act) => follow(act, wayBack(act)),
};

function wayThrough({ world, actor, noun }: Scene): Direction | undefined {
  if (noun === NOTHING) return 'in';
  return [...world.roomOf(actor).exits].find(([, exit]) => exit.door === noun)?.[0];
}

const invitesEntry: Filter = (thing, { world, actor }) => world.is(thing, 'enterable') && !world.encloses(thing, actor);

const enter: Action = {
  id: 'enter',
  grammar: [
    'enter/board/mount/ride/cross {noun}',
    'get/go/climb/step/hop/jump/hide in/into/inside/on/onto/through {noun}',
    'sit/lie/stand [down] on/in/inside/at {noun}',
    'enter',
  ],
  noun: { needs: 'touch', fits: invitesEntry, implied: invitesEntry },
  validate(scene: Scene): Event | undefined {
    const { world, actor, noun } = scene;
    if (wayThrough(scene)) return undefined;
    if (!world.is(noun, 'enterable')) return 'enter.unfit';
    if (world.holderOf(actor) === noun) return 'enter.already';
    return world.holdersOf(noun).some((holder) => world.is(holder, 'person')) ? 'enter.held' : undefined;
  },
  prepare(act: Act): boolean {
    const { world, actor, noun, first } = act;
    if (wayThrough(act)) return true;
    const holder = world.holderOf(noun);
    if (!getOutTo(act, [noun, ...world.holdersOf(noun)])) return false;
    const isNear = world.encloses(holder, actor) || !world.is(holder, 'enterable') || first('enter', { noun: holder });
    return isNear && (!isShut(world, noun) || first('open', { noun }));
  },
  execute(act: Act): void {
    if (wayThrough(act)) follow(act, wayThrough(act));
    else act.world.move(act.actor, act.noun);
  },
  report(act: Act): void {
    if (act.world.holderOf(act.actor) === act.noun) act.tell('enter.done');
  },
};

/** With no noun and nothing to get out of, EXIT is the direction OUT. */
const exit: Action = {
  id: 'exit',
  grammar: [
    'leave/exit/dismount {noun}',
    'get/climb/step/hop/jump off/out/down [of/from] {noun}',
    'exit/leave/dismount/stand',
    'get out/off/up/down',
    'stand up',
  ],
  noun: { needs: 'touch', fits: (thing, { world, actor }) => world.holderOf(actor) === thing },
  validate({ world, actor, noun }: Scene): Event | undefined {
    const holder = world.holderOf(actor);
    const isIn = noun === NOTHING ? !holder.isRoom || holder.exits.has('out') : world.encloses(noun, actor);
    return isIn ? undefined : 'exit.notIn';
  },
  prepare(act: Act): boolean {
    const { world, noun, first } = act;
    return noun === NOTHING || (getOutTo(act, [noun]) && (!isShut(world, noun) || first('open', { noun })));
  },
  execute(act: Act): void {
    const { world, actor, noun } = act;
    const holder = world.holderOf(actor);
    if (noun !== NOTHING) world.move(actor, world.holderOf(noun));
    else if (holder.isRoom) follow(act, 'out');
    else if (!act.attempt('exit', { noun: holder })) act.fail();
  },
  report(act: Act): void {
    if (act.noun !== NOTHING) act.tell('exit.done');
  },
};

const climb: Action = {
  id: 'climb',
  grammar: ['climb/scale/ascend/descend [up/over/down] {noun}', 'go up/down {noun}'],
  noun: { needs: 'touch' },
  validate: (scene) => (wayThrough(scene) || scene.world.is(scene.noun, 'enterable') ? undefined : 'climb.unfit'),
  execute(act: Act): void {
    if (!act.attempt('enter', { noun: act.noun })) act.fail();
  },
};

const wait: Action = { id: 'wait', grammar: ['wait/z'], prerequisite: () => true, report: telling('wait.done') };

export const MOVING: Action[] = [go, goTo, goBack, enter, exit, climb, wait];
