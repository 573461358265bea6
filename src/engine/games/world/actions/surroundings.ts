import type { Narration } from '../language/narration.ts';
import type { Entity } from '../model/entity.ts';
import { type Scene, sceneIn } from '../model/scene.ts';
import { isOpaque, looseContentsOf, scopeOf } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';

/** Says where the player is and what is there. `briefly` leaves out the room's own description. */
export function describeSurroundings(world: WorldView, narration: Narration, briefly: boolean = false): void {
  const { lit, ceiling, things } = scopeOf(world);
  const scene = sceneIn(world, { noun: ceiling, owner: ceiling });
  if (!lit) {
    narration.tell('look.dark', scene);
    return;
  }
  narration.tell(ceiling.isRoom ? 'look.heading' : 'look.inside', scene);
  narration.runOn('\n');
  if (ceiling.isRoom && !briefly) narration.say(ceiling.description?.(scene) ?? '');
  narration.endParagraph();

  const introduced = new Set<Entity>();
  for (const thing of things) {
    const paragraph = keepsAppearance(world, thing) ? thing.appearance?.({ ...scene, owner: thing }) : undefined;
    if (!paragraph) continue;
    narration.say(paragraph);
    introduced.add(thing);
  }
  const fixtures = world.fixturesOf(ceiling).filter((fixture) => !world.is(fixture, 'scenery'));
  const loose = [...looseContentsOf(world, ceiling), ...fixtures].filter(
    (thing) => !introduced.has(thing) && !world.encloses(thing, world.player),
  );
  const objects = loose.filter((thing) => !world.is(thing, 'person'));
  const people = loose.filter((thing) => world.is(thing, 'person'));
  if (objects.length > 0) narration.tell({ id: 'look.things', items: objects }, scene);
  narration.runOn(' ');
  if (objects.length === 0) narration.endParagraph();
  describeContents(scene, narration, [...world.contentsOf(ceiling), ...world.fixturesOf(ceiling)], introduced);
  narration.endParagraph();
  if (people.length > 0) narration.tell({ id: 'look.people', items: people }, scene);
}

/** A sentence for each of these things that shows something in or on it, and so on inwards. */
export function describeContents(
  scene: Scene,
  narration: Narration,
  outermost: readonly Entity[],
  introduced: ReadonlySet<Entity> = new Set(),
): void {
  const { world } = scene;
  const holders = [...outermost];
  for (const holder of holders) {
    if (world.is(holder, 'person') || isOpaque(world, holder)) continue;
    const items = looseContentsOf(world, holder).filter((thing) => !introduced.has(thing));
    if (items.length > 0) {
      narration.tell({ id: 'look.contents', noun: holder, items }, scene);
      narration.runOn(' ');
    }
    for (const thing of world.contentsOf(holder)) holders.push(thing);
  }
}

function keepsAppearance(world: WorldView, thing: Entity): boolean {
  if (thing === world.player || world.holdersOf(thing).some((holder) => world.is(holder, 'person'))) return false;
  return world.is(thing, 'person') || world.is(thing, 'fixed') || !world.is(thing, 'moved');
}
