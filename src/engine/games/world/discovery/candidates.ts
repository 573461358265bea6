/** The commands worth offering, as actions with their roles filled. */
import { type Action, carried } from '../actions/action.ts';
import { labelOf, topicsInMind } from '../actions/topics.ts';
import { alike } from '../language/english.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { isWanted, type Scene, SLOTS, type Slot, sceneIn } from '../model/scene.ts';
import { visibleThings } from '../model/scope.ts';
import type { Heading } from '../model/story.ts';
import { waysFrom } from '../model/ways.ts';
import type { WorldView } from '../model/world.ts';
import { blanksOf } from '../parser/grammar.ts';
import { meantAmong } from '../parser/nouns.ts';
import { booksOf } from '../turn/rules.ts';

export interface Candidate {
  action: Action;
  scene: Scene;
}

type Pool = (slot: Slot, scene: Scene) => readonly Entity[];

export function exits(world: WorldView): Candidate[] {
  const action = world.story.actions.get('go');
  if (!action) return [];
  return waysFrom(world, world.here).map(({ direction }) => ({
    action,
    scene: sceneIn(world, { action: action.id, direction }),
  }));
}

/** What evidently fits these things, whether or not it would succeed. */
export function* evident(world: WorldView, things: readonly Entity[]): Generator<Candidate> {
  const { actions, grammar } = world.story;
  for (const action of actions.values()) {
    const scene = sceneIn(world, { action: action.id });
    if (action.prerequisite?.(scene) === false) continue;
    const forms = grammar.linesOf(action).map(({ elements }) => blanksOf(elements));
    if (action.prerequisite && forms.some((blanks) => blanks.length === 0)) yield { action, scene };
    const slots = forms.find(
      (blanks): blanks is Slot[] =>
        blanks.length > 0 && blanks.every((blank) => SLOTS.some((slot) => slot === blank && action[slot]?.fits)),
    );
    if (slots)
      yield* filled(action, scene, slots, (slot, known) =>
        things.filter((thing) => action[slot]?.fits?.(thing, known)),
      );
  }
  const ask = actions.get('ask');
  for (const thing of things) {
    const inHand: Pool = (_, scene) => things.filter((other) => carried(other, scene));
    for (const heading of thing.invites ?? []) yield* fromHeading(world, heading, thing, things, inHand);
    if (!ask) continue;
    for (const topic of topicsInMind(thing, sceneIn(world))) {
      yield { action: ask, scene: sceneIn(world, { action: ask.id, noun: thing, text: labelOf(world, topic) }) };
    }
  }
}

/** Whatever the story has a rule, a verb or a topic for, here and now. */
export function* anticipated(world: WorldView, things: readonly Entity[]): Generator<Candidate> {
  const { actions } = world.story;
  const everything: Pool = () => things;
  for (const { rules, owner } of booksOf([...things, world.here], world)) {
    for (const heading of Object.values(rules).flatMap((book) => book.flatMap((rule) => rule.headings)))
      yield* fromHeading(world, heading, owner, things, everything);
  }
  for (const owner of things) {
    const topics = (owner.character?.topics ?? []).map(
      (topic): Heading => ({ action: 'ask', noun: owner, text: labelOf(world, topic) }),
    );
    for (const heading of topics) yield* fromHeading(world, heading, owner, things, everything);
    for (const heading of (owner.character?.orders ?? []).flatMap((rule) => rule.headings)) {
      yield* fromHeading(world, heading, owner, things, everything, owner);
    }
  }
  for (const action of actions.values())
    if (action.isAuthored) yield* fromHeading(world, { action: action.id }, NOTHING, things, everything);
}

/** Slots that the heading leaves open are filled from the pool, in the shortest grammar line that has room for it. */
function fromHeading(
  world: WorldView,
  heading: Heading,
  owner: Entity,
  things: readonly Entity[],
  pool: Pool,
  actor: Entity = world.player,
): Candidate[] {
  const action = world.story.actions.get(heading.action ?? '');
  const { direction, text = '', number = 0 } = heading;
  const scene = sceneIn(world, { action: heading.action ?? '', actor, owner, direction, text, number });
  if (!action || heading.word !== undefined || action.prerequisite?.(scene) === false) return [];
  const wanted = SLOTS.filter((slot) => (heading[slot] ?? NOTHING) !== NOTHING);
  // A code such as 0451 is a number that has its digits as text.
  const isCode = (blank: string): boolean => blank === 'text' && 'number' in heading;
  const [blanks] = world.story.grammar
    .linesOf(action)
    .map(({ elements }) => blanksOf(elements))
    .filter((form) => wanted.every((slot) => form.includes(slot)))
    .filter((form) =>
      (['direction', 'text', 'number'] as const).every(
        (blank) => form.includes(blank) === blank in heading || isCode(blank),
      ),
    )
    .sort((one, other) => one.length - other.length);
  if (!blanks) return [];
  return filled(
    action,
    scene,
    SLOTS.filter((slot) => blanks.includes(slot)),
    (slot, known) => {
      const reference = heading[slot] ?? 'anything';
      return reference === 'anything' ? pool(slot, known) : things.filter((thing) => isWanted(thing, reference, known));
    },
  );
}

/** Slot by slot, so that each may depend on those before it. Of identical things, only the one that the parser would pick. */
function filled(action: Action, scene: Scene, slots: readonly Slot[], pool: Pool): Candidate[] {
  const { world } = scene;
  const namesakes = new Map(alike(world, visibleThings(world)).map((group) => [world.nameOf(group[0]), group]));
  let scenes = [scene];
  for (const slot of slots) {
    const target = action[slot] ?? { needs: 'sight' };
    scenes = scenes.flatMap((known) => {
      const things = paidFor(pool(slot, known), known);
      const names = [...new Set(things.map((thing) => world.nameOf(thing)))];
      const free = names.filter((name) => !slots.some((other) => world.nameOf(known[other]) === name));
      const meant = new Set(free.map((name) => meantAmong({ scene: known, target }, namesakes.get(name) ?? [])));
      return things.filter((thing) => meant.has(thing)).map((thing) => ({ ...known, [slot]: thing }));
    });
  }
  return scenes.map((each) => ({ action, scene: each }));
}

/** Three slots over a crowded room would never finish, so discovery draws on the same allowance as a turn. */
function paidFor(things: readonly Entity[], { world }: Scene): readonly Entity[] {
  world.effort.spend(things.length * 20);
  return things;
}
