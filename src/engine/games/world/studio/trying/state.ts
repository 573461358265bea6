/** What `/show` would say of everything. */
import type { Game } from '../../../../game.ts';
import { Problem } from '../../../../problem.ts';
import type { StateEntry } from '../../../../studio/trying/protocol.ts';
import { type Fact, factsOfStory, factsOfThing } from '../../author/state.ts';
import type { Entity } from '../../model/entity.ts';
import type { World } from '../../model/world.ts';
import type { WorldGame } from '../../world-game.ts';
import { spotOf, spotOfEntry, type WorldBuild } from './spots.ts';

/** `factsOfStory` begins with so many facts that every story has. */
const GENERAL_FACTS = 4;

export function stateOf(build: WorldBuild, game: Game): StateEntry[] {
  const { world } = game as WorldGame;
  const facts = factsOfStory(world);
  const entities = [...world.story.entities.values()];
  const declared = facts.slice(GENERAL_FACTS).map(([label, value]): StateEntry => {
    const [, sort, name = label] = /^(timer|scene) (.*)$/s.exec(label) ?? [];
    const key = `${sort ?? 'variable'}s`;
    const section = key.replace(/^./, (initial) => initial.toUpperCase());
    return { section, name, spot: spotOf(build, [key, name]), facts: [{ name: '', value }] };
  });
  const entry = (entity: Entity): StateEntry => ({
    section: entity.isRoom ? 'Rooms' : 'Things',
    name: entity.id,
    spot: spotOfEntry(build, entity),
    facts: unlessItFails(world, () => factsOfThing(world, entity), []).map(named),
  });
  return [
    ...facts.slice(0, GENERAL_FACTS).map(([name, value]) => ({ section: 'Story', name, facts: [{ name: '', value }] })),
    ...declared,
    ...entities.filter(({ isRoom }) => !isRoom).map(entry),
    ...entities.filter(({ isRoom }) => isRoom).map(entry),
  ];
}

export function nameIn(world: World, entity: Entity): string {
  return unlessItFails(world, () => world.nameOf(entity), entity.id);
}

/** A name that changes is a rule of the author's, and may fail. */
function unlessItFails<Result>(world: World, work: () => Result, otherwise: Result): Result {
  world.effort.renew();
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) return otherwise;
    throw error;
  }
}

function named([name, value]: Fact): StateEntry['facts'][number] {
  return { name, value };
}
