/** Finding the author's rule for a command. */
import { gistOf } from '../language/typed-text.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { isWanted, type Scene, SLOTS } from '../model/scene.ts';
import type { Heading, Response, Rule, Rules } from '../model/story.ts';
import type { WorldView } from '../model/world.ts';
import { numberCalled } from '../parser/numbers.ts';

export interface Candidate {
  owner: Entity;
  response: Response;
}

export function rulesFor(book: keyof Rules, scene: Scene): Candidate[] {
  const { world, actor } = scene;
  const named = SLOTS.map((slot) => scene[slot]).filter((thing) => !thing.isRoom);
  return booksOf([...new Set([...named, ...world.holdersOf(actor)])], world).flatMap(({ rules, owner }) =>
    matching(rules[book], { ...scene, owner }),
  );
}

/** From the most particular to the most general: each owner's and then its kinds', the scenes', and the story's. */
export function booksOf(owners: readonly Entity[], world: WorldView): { rules: Rules; owner: Entity }[] {
  const { story } = world;
  const playing = [...story.scenes.values()].filter(({ id }) => world.isDuring(id));
  world.effort.spend(story.scenes.size);
  return [
    ...owners.flatMap((owner) => [owner, ...owner.kinds].flatMap(({ rules }) => (rules ? { rules, owner } : []))),
    ...[...playing, story].map(({ rules }) => ({ rules, owner: NOTHING })),
  ];
}

export function matching(rules: readonly Rule[], scene: Scene): Candidate[] {
  scene.world.effort.spend(rules.length);
  return rules
    .filter(({ headings }) => headings.some((heading) => fits(heading, scene)))
    .map(({ response }) => ({ owner: scene.owner, response }));
}

function fits(heading: Heading, scene: Scene): boolean {
  const agrees = (key: 'action' | 'direction' | 'number' | 'word'): boolean =>
    (heading[key] ?? scene[key]) === scene[key];
  return (
    agrees('action') &&
    agrees('direction') &&
    agrees('number') &&
    agrees('word') &&
    (heading.text === undefined || saysTheSame(heading.text, scene.text)) &&
    SLOTS.every((slot) => {
      const wanted = heading[slot];
      return wanted === undefined || isWanted(scene[slot], wanted, scene);
    })
  );
}

/** "37" is the same as "thirty seven", but not as "037". */
function saysTheSame(written: string, typed: string): boolean {
  const [one, other] = [gistOf(written), gistOf(typed)];
  if (one === other || /^0\d/.test(one) || /^0\d/.test(other)) return one === other;
  return numberCalled(one) !== undefined && numberCalled(one) === numberCalled(other);
}
