/** Finding the author's rule for a command. */
import { type Entity, NOTHING } from '../model/entity.ts';
import { referent, type Scene, SLOTS } from '../model/scene.ts';
import type { Heading, Response, Rule, Rules } from '../model/story.ts';
import { significant, wordsOf } from '../parser/words.ts';

export interface Candidate {
  owner: Entity;
  response: Response;
}

/** From the most particular to the most general: the things named, what the actor is in, the room, the story. */
export function rulesFor(book: keyof Rules, scene: Scene): Candidate[] {
  const { world, actor } = scene;
  const named = SLOTS.map((slot) => scene[slot]).filter((thing) => !thing.isRoom);
  const owners = new Set([...named, ...world.holdersOf(actor)]);
  return [
    ...[...owners].flatMap((owner) => matching(owner.rules?.[book] ?? [], { ...scene, owner })),
    ...matching(world.story.rules[book], { ...scene, owner: NOTHING }),
  ];
}

export function matching(rules: readonly Rule[], scene: Scene): Candidate[] {
  scene.world.effort.spend(rules.length);
  return rules
    .filter(({ headings }) => headings.some((heading) => fits(heading, scene)))
    .map(({ response }) => ({ owner: scene.owner, response }));
}

function fits(heading: Heading, scene: Scene): boolean {
  const agrees = (key: 'action' | 'direction' | 'number'): boolean => (heading[key] ?? scene[key]) === scene[key];
  return (
    agrees('action') &&
    agrees('direction') &&
    agrees('number') &&
    (heading.text === undefined || gist(heading.text) === gist(scene.text)) &&
    SLOTS.every((slot) => {
      const wanted = heading[slot];
      if (wanted === undefined) return true;
      return wanted === 'anything' ? scene[slot] !== NOTHING : referent(wanted, scene).baseId === scene[slot].baseId;
    })
  );
}

function gist(text: string): string {
  return significant(wordsOf(text)).join(' ');
}
