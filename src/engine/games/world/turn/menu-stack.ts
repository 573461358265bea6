/** Opening and leaving menus. Those that are open form a stack, and the last is the one that is asked. */
import type { Act } from '../actions/action.ts';
import type { OpenMenu } from '../model/differences.ts';
import type { Scene } from '../model/scene.ts';
import type { World, WorldView } from '../model/world.ts';

/** To open a menu that is open already is to go back to it, so passages that lead round in a circle do not pile up. */
export function openMenu(id: string, act: Act): void {
  const { world, actor, noun, second, third, owner, action, direction, text, number } = act;
  const things = { actor: actor.id, noun: noun.id, second: second.id, third: third.id, owner: owner.id };
  const earlier = world.menus.findIndex((menu) => menu.id === id && menu.things.owner === owner.id);
  const words = { action, text, number, ...(direction && { direction }) };
  world.effort.spend(world.menus.length);
  world.menus = [...world.menus.slice(0, earlier < 0 ? undefined : earlier), { id, things, words, isOver: false }];
}

/** Ends the innermost menu that would have been asked again. */
export function leaveMenu(world: World): void {
  const innermost = world.menus.findLastIndex(({ id, isOver }) => !isOver && world.story.menus.get(id)?.repeats);
  endMenuAt(world, innermost);
}

export function endMenuAt(world: World, depth: number): void {
  world.menus = world.menus.map((menu, index) => (index === depth ? { ...menu, isOver: true } : menu));
}

/** The command that opened a menu, which its options speak of as `noun` and `this`. */
export function rolesOf({ things, words }: OpenMenu, world: WorldView): Partial<Omit<Scene, 'world'>> {
  return { ...words, ...Object.fromEntries(Object.entries(things).map(([role, id]) => [role, world.entity(id)])) };
}
