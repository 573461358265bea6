/** The turn path: the action, then characters, timers and scenes, then the count and the pronouns. */
import type { Action } from '../actions/action.ts';
import type { Narration } from '../language/narration.ts';
import type { Choice } from '../model/differences.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { type Roles, sceneIn } from '../model/scene.ts';
import type { World } from '../model/world.ts';
import type { Command } from '../parser/reading.ts';
import { narrate, passTime, settle } from './course.ts';
import { choose } from './menus.ts';
import { begin, firstResponse, perform, type Stage } from './perform.ts';
import { matching } from './rules.ts';

export interface Turn {
  narration: Narration;
  succeeded: boolean;
}

export function openStory(world: World): Narration {
  const { story } = world;
  return narrate(world, false, (stage) => {
    const { narration, viewpoint } = stage;
    const scene = sceneIn(world);
    narration.say(story.intro?.(scene) ?? '');
    narration.tell({ id: 'story.banner', text: story.title }, scene);
    narration.runOn('\n');
    if (story.author) narration.tell({ id: 'story.byline', text: story.author }, scene);
    narration.endParagraph();
    viewpoint.describe();
    settle(stage);
  });
}

export function takeTurn(world: World, command: Command<Action>, brief: boolean): Turn {
  const { question, here } = world;
  const belongings = world.contentsOf(world.player);
  let succeeded = false;
  const narration = narrate(world, brief, (stage) => {
    world.isMidTurn = true;
    for (const note of command.notes) {
      stage.narration.tell(note, sceneIn(world));
      stage.narration.runOn('\n');
    }
    succeeded = actOnEach(stage, command);
    // A question lapses once the player walks away from it.
    if (world.question === question && here !== world.here) world.question = undefined;
    passTime(stage);
    notePronouns(world, command, belongings);
  });
  return { narration, succeeded };
}

/** The whole of a conversation is one turn by the story's clock, so nobody walks off in the middle of it. */
export function takeChoice(world: World, choice: Choice, brief: boolean): Narration {
  return narrate(world, brief, (stage) => {
    choose(stage, choice);
    passTime(stage);
  });
}

/** Several things are one turn, with a line each. It has succeeded if any of them did. */
function actOnEach(stage: Stage, { verb, roles, nouns, listed }: Command<Action>): boolean {
  const { world, narration } = stage;
  let succeeded = false;
  for (const noun of nouns.length > 0 ? nouns : [NOTHING]) {
    if (world.ending) break;
    if (listed) {
      narration.tell({ id: 'each.label', noun }, sceneIn(world));
      narration.runOn(' ');
    }
    const each = { ...roles, noun };
    if (roles.actor === world.player ? perform(stage, verb, each) : order(stage, verb, each)) succeeded = true;
    narration.runOn('\n');
  }
  narration.endParagraph();
  return succeeded;
}

function order(stage: Stage, action: Action, roles: Roles): boolean {
  const { actor } = roles;
  const attempt = begin(stage, { ...roles, action: action.id, owner: actor });
  const { act } = attempt;
  const step = firstResponse(matching(actor.character?.orders ?? [], act), act);
  if (step) return !attempt.failed && step.effects.some(({ type }) => type !== 'say');
  if (stage.world.is(actor, 'obedient')) return perform(stage, action, roles);
  act.tell('order.refused');
  return false;
}

function notePronouns(world: World, { nouns, roles }: Command<Action>, belongings: readonly Entity[]): void {
  const named = [roles.actor, roles.third, roles.second, ...nouns].filter(
    (thing) => thing !== NOTHING && thing !== world.player && !thing.isRoom,
  );
  for (const thing of named) {
    const isNoun = nouns.includes(thing);
    if (isNoun || thing === roles.second) world.make(thing, 'seen', true);
    if (world.is(thing, 'male')) world.pronouns.set('him', [thing]);
    else if (world.is(thing, 'female')) world.pronouns.set('her', [thing]);
    else if (isNoun && nouns.length === 1) world.pronouns.set('it', [thing]);
    if (world.is(thing, 'plural')) world.pronouns.set('them', [thing]);
  }
  if (nouns.length > 1) world.pronouns.set('them', nouns);
  // When a command uses up what it named and leaves something new in hand, "it" is the new thing.
  const gained = world.contentsOf(world.player).filter((thing) => !belongings.includes(thing));
  if (gained.length === 1 && nouns.every((noun) => world.holderOf(noun) === NOTHING)) world.pronouns.set('it', gained);
}
