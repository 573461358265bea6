/** Asking a menu, and acting on the answer. */
import { oneLine } from '../../../text.ts';
import { unmarked } from '../language/markup.ts';
import type { Choice } from '../model/differences.ts';
import { isOpen, sceneIn } from '../model/scene.ts';
import type { Menu } from '../model/story.ts';
import type { World } from '../model/world.ts';
import { endMenuAt, rolesOf } from './menu-stack.ts';
import { begin, type Stage } from './perform.ts';
import { respond } from './responses.ts';

export function choose(stage: Stage, { option }: Choice): void {
  const { world } = stage;
  const open = world.menus.at(-1);
  const menu = world.story.menus.get(open?.id ?? '');
  if (!open || !menu) return;
  if (!menu.repeats) endMenuAt(world, world.menus.length - 1);
  // With nothing still to come of it, it need not wait under whatever the option opens.
  if (!menu.repeats && menu.afterwards.length === 0) world.menus = world.menus.slice(0, -1);
  respond(menu.options[option]?.response ?? [], begin(stage, rolesOf(open, world)).act);
}

/** Closes the menu on top if it is over, or has no option left. False if there was nothing to close. */
export function closeSpentMenu(stage: Stage): boolean {
  const { world } = stage;
  const open = world.menus.at(-1);
  if (!open || (!open.isOver && optionsOnOffer(world).length > 0)) return false;
  world.menus = world.menus.slice(0, -1);
  respond(world.story.menus.get(open.id)?.afterwards ?? [], begin(stage, rolesOf(open, world)).act);
  return true;
}

/** The labels are worded once, so that they stay the same until the player has chosen. */
export function choicesIn(world: World): Choice[] {
  const open = world.menus.at(-1);
  if (!open) return [];
  const scene = sceneIn(world, rolesOf(open, world));
  return optionsOnOffer(world).map(([option, { label }]) => ({
    option,
    label: oneLine(unmarked(label(scene))) || '…',
  }));
}

function optionsOnOffer(world: World): [number, Menu['options'][number]][] {
  const open = world.menus.at(-1);
  const options = world.story.menus.get(open?.id ?? '')?.options ?? [];
  const scene = sceneIn(world, open && rolesOf(open, world));
  world.effort.spend(options.length);
  return [...options.entries()].filter(([, { response }]) => response.some((step) => isOpen(step, scene)));
}
