import type { World, WorldView } from './world.ts';

/** An achievement is remembered as a used step is, by its path in the story file. */
const pathOf = (id: string): string => `achievements.${id}`;

export function hasEarned(world: WorldView, id: string): boolean {
  return world.hasUsed(pathOf(id));
}

export function earn(world: World, id: string): void {
  world.use(pathOf(id));
}

export function earnedIn(world: WorldView): string[] {
  return [...world.story.achievements.keys()].filter((id) => hasEarned(world, id));
}
