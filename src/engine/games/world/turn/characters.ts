import { Narration } from '../language/narration.ts';
import type { Character, Entity } from '../model/entity.ts';
import { sceneIn } from '../model/scene.ts';
import { canSee } from '../model/scope.ts';
import { perform, type Stage } from './perform.ts';

export function moveCharacters(stage: Stage): void {
  const { world, narration } = stage;
  for (const walker of world.story.walkers) {
    if (!world.roomOf(walker).isRoom || walker === world.player || world.ending) continue;
    const scene = sceneIn(world, { actor: walker, owner: walker });
    const { follows, route } = walker.character ?? {};
    if (follows?.(scene)) {
      if (world.roomOf(walker) === world.here) continue;
      world.move(walker, world.here);
      narration.tell('go.follows', scene);
    } else if (route && (world.turns + 1) % route.every === 0 && (route.walking?.(scene) ?? true)) {
      walk(stage, walker, route);
    }
  }
}

/** Takes the next step of a route by the ordinary GO action, so that doors and rules have their say. */
function walk(stage: Stage, walker: Entity, { rooms }: NonNullable<Character['route']>): void {
  const { world } = stage;
  const from = world.roomOf(walker);
  const last = world.stops.get(walker.id) ?? 0;
  const next = ((rooms[last] === from ? last : rooms.indexOf(from)) + 1) % rooms.length;
  const direction = [...from.exits].find(([, exit]) => exit.to === rooms[next])?.[0];
  const go = world.story.actions.get('go');
  if (rooms[next] === from) world.stops.set(walker.id, next);
  if (!direction || !go) return;

  const { player } = world;
  const wasInView = canSee(world, player, walker);
  const offstage = new Narration();
  if (!perform({ ...stage, narration: offstage }, go, { actor: walker, direction })) return;
  world.stops.set(walker.id, next);
  if (wasInView || canSee(world, player, walker)) stage.narration.say(offstage.toMarked());
}
