/** What someone can see, and what they can reach. */
import { type Entity, inStoryOrder, NOTHING } from './entity.ts';
import type { WorldView } from './world.ts';

export interface Scope {
  lit: boolean;
  /** The room, or the closed box that they cannot see out of. */
  ceiling: Entity;
  /** In story order. In the dark: themselves, what they carry, and what they are in. */
  things: ReadonlySet<Entity>;
}

const lastWorkedOut = new WeakMap<WorldView, { revision: number; viewer: Entity; scope: Scope }>();

export function scopeOf(world: WorldView, viewer: Entity = world.player): Scope {
  const last = lastWorkedOut.get(world);
  if (last?.revision === world.revision && last.viewer === viewer) return last.scope;
  const holders = [viewer, ...world.holdersOf(viewer)];
  const ceiling = holders.find((holder) => holder.isRoom || (holder !== viewer && isOpaque(world, holder))) ?? viewer;
  const around = onShowIn(world, ceiling);
  const lit = (ceiling.isRoom && !world.is(ceiling, 'dark')) || around.some((thing) => shines(world, thing));
  const found = lit ? around : [...onShowIn(world, viewer), ...holders.slice(0, holders.indexOf(ceiling) + 1)];
  const scope = { lit, ceiling, things: new Set(found.filter((thing) => !thing.isRoom).sort(inStoryOrder)) };
  world.effort.spend(around.length);
  lastWorkedOut.set(world, { revision: world.revision, viewer, scope });
  return scope;
}

/** Whoever asks goes through them all, and so pays by their number. */
export function visibleThings(world: WorldView): Entity[] {
  const { things } = scopeOf(world);
  world.effort.spend(things.size / 10);
  return [...things];
}

export function canSee(world: WorldView, viewer: Entity, thing: Entity): boolean {
  return scopeOf(world, viewer).things.has(thing);
}

/** The closed container, if any, that stands between someone and a thing in view. */
export function barrierBetween(world: WorldView, actor: Entity, thing: Entity): Entity | undefined {
  const [inner, outer] = [wrappingsOf(world, actor), wrappingsOf(world, thing)];
  return (
    inner.find((box) => box !== thing && !outer.includes(box) && !isPartOf(world, thing, box)) ??
    outer.findLast((box) => !inner.includes(box))
  );
}

export function isFarOff(world: WorldView, thing: Entity): boolean {
  return [thing, ...world.holdersOf(thing)].some((entity) => world.is(entity, 'distant'));
}

export function canReach(world: WorldView, actor: Entity, thing: Entity): boolean {
  return canSee(world, actor, thing) && !isFarOff(world, thing) && !barrierBetween(world, actor, thing);
}

export function isPortable(world: WorldView, thing: Entity): boolean {
  const rooted = (['fixed', 'scenery', 'part', 'person'] as const).some((trait) => world.is(thing, trait));
  return !rooted && !thing.isRoom && thing !== NOTHING;
}

/** The person who has a thing about them, at any depth. */
export function bearerOf(world: WorldView, thing: Entity): Entity | undefined {
  return world.holdersOf(thing).find((holder) => world.is(holder, 'person'));
}

export function shines(world: WorldView, thing: Entity): boolean {
  return world.is(thing, 'light') && (world.is(thing, 'on') || !world.is(thing, 'device'));
}

export function isShut(world: WorldView, thing: Entity): boolean {
  return world.is(thing, 'container') && !world.is(thing, 'open');
}

export function isOpaque(world: WorldView, thing: Entity): boolean {
  return isShut(world, thing) && !world.is(thing, 'transparent');
}

/** What a holder has in or on it, as a list would give it: no parts, no scenery, and not the player. */
export function looseContentsOf(world: WorldView, holder: Entity): Entity[] {
  return world
    .contentsOf(holder)
    .filter((thing) => thing !== world.player && !world.is(thing, 'part') && !world.is(thing, 'scenery'));
}

function isPartOf(world: WorldView, thing: Entity, whole: Entity): boolean {
  return world.is(thing, 'part') && world.holderOf(thing) === whole;
}

/** The closed containers around a thing, innermost first. A lid is on the outside of its box. */
function wrappingsOf(world: WorldView, thing: Entity): Entity[] {
  const chain = [thing, ...world.holdersOf(thing)];
  return chain.slice(1).filter((box, index) => isShut(world, box) && !isPartOf(world, chain[index] ?? thing, box));
}

function onShowIn(world: WorldView, root: Entity): Entity[] {
  const found = [root, ...world.fixturesOf(root)];
  for (const holder of found) {
    const hides = holder !== root && isOpaque(world, holder);
    for (const thing of world.contentsOf(holder)) if (!hides || world.is(thing, 'part')) found.push(thing);
  }
  return found;
}
