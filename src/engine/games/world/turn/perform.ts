/** One action, from the author's first rule to the report. */
import type { Act, Action, Implicit } from '../actions/action.ts';
import { whyNotTake } from '../actions/handling.ts';
import type { Event, Narration } from '../language/narration.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { isOpen, type Roles, type Scene, SLOTS, sceneIn } from '../model/scene.ts';
import { barrierBetween, canSee, isFarOff } from '../model/scope.ts';
import type { Step } from '../model/story.ts';
import type { World } from '../model/world.ts';
import { respond } from './responses.ts';
import { type Candidate, rulesFor } from './rules.ts';
import type { Viewpoint } from './viewpoint.ts';

export interface Stage {
  world: World;
  narration: Narration;
  viewpoint: Viewpoint;
}

/** An act, and whether it has come to nothing. */
export interface Attempt {
  act: Act;
  failed: boolean;
}

export function begin(stage: Stage, details: Partial<Omit<Scene, 'world'>>): Attempt {
  const { world, narration } = stage;
  const other = (id: string, roles: Partial<Roles>, silently: boolean): boolean => {
    const action = world.story.actions.get(id);
    return action !== undefined && perform(stage, action, { actor: act.actor, ...roles }, silently);
  };
  const act: Act = {
    ...sceneIn(world, details),
    world,
    narration,
    roll: (sides) => world.roll(sides),
    tell: (event) => narration.tell(event, act),
    attempt: (id, roles) => other(id, roles, false),
    first(id: Implicit, roles: Partial<Roles>): boolean {
      act.tell({ id: `first.${id}`, ...roles });
      narration.runOn('\n');
      return other(id, roles, true) && !world.ending;
    },
    respond: (response, owner) => respond(response, { ...act, owner }) !== undefined,
    fail(): void {
      attempt.failed = true;
    },
  };
  const attempt: Attempt = { act, failed: false };
  return attempt;
}

/** True if the action succeeded. `silently` leaves out its standard report. */
export function perform(stage: Stage, action: Action, roles: Partial<Roles>, silently: boolean = false): boolean {
  return stage.world.effort.nested(action.id, () => {
    const attempt = begin(stage, { ...roles, action: action.id });
    const succeeded = runPhases(stage, action, attempt, silently);
    if (!silently) stage.viewpoint.catchUp();
    return succeeded && !attempt.failed;
  });
}

function runPhases(stage: Stage, action: Action, attempt: Attempt, silently: boolean): boolean {
  const { act } = attempt;
  const { world, narration } = stage;
  for (const { response, owner } of rulesFor('before', act)) {
    act.respond(response, owner);
    if (attempt.failed || world.ending) return false;
  }

  const obstacle = whyOutOfReach(action, act);
  if (obstacle) return block(action, act, obstacle);

  const replacements = rulesFor('instead', act);
  if (replacements.some(({ response, owner }) => response.some((step) => isOpen(step, { ...act, owner })))) {
    if (!takeWhatIsNeeded(action, act, 'if possible')) return false;
    const step = firstResponse(replacements, act);
    // Mere words in place of a deed are a refusal; in place of a reply, they are just another reply.
    if (step) return !action.execute || action.describes === true || step.effects.some(({ type }) => type !== 'say');
  }

  const objection = action.validate?.(act);
  if (objection) return block(action, act, objection);
  if (!takeWhatIsNeeded(action, act, 'or fail') || action.prepare?.(act) === false) return false;
  action.execute?.(act);
  if (attempt.failed) return false;

  if (action.describes) {
    action.report?.(act);
    stage.viewpoint.catchUp();
  }
  const said = narration.said;
  firstResponse(rulesFor('after', act), act);
  if (!action.describes && !silently && narration.said === said) action.report?.(act);
  return true;
}

export function firstResponse(candidates: readonly Candidate[], act: Act): Step | undefined {
  for (const { response, owner } of candidates) {
    const step = respond(response, { ...act, owner });
    if (step) return step;
  }
  return undefined;
}

function block(action: Action, act: Act, reason: Event): false {
  if (action.blocked) action.blocked(act, reason);
  else act.tell(reason);
  return false;
}

function whyOutOfReach(action: Action, scene: Scene): Event | undefined {
  const { world, actor } = scene;
  for (const slot of SLOTS) {
    const [thing, needs] = [scene[slot], action[slot]?.needs];
    if (thing === NOTHING || !needs || needs === 'memory') continue;
    if (!canSee(world, actor, thing) && !isDoorAtHand(thing, scene)) return { id: 'reach.unseen', noun: thing };
    if (needs === 'sight') continue;
    if (isFarOff(world, thing)) return { id: 'reach.distant', noun: thing };
    const barrier = barrierBetween(world, actor, thing);
    if (barrier) return { id: 'reach.shut', noun: thing, second: barrier };
  }
  return undefined;
}

/** A door can be found by touch, or a closed one would trap whoever walked into the dark. */
function isDoorAtHand(thing: Entity, { world, actor }: Scene): boolean {
  return world.is(thing, 'door') && world.roomOf(actor).fixtures.includes(thing);
}

/** A rule may have its own answer for a thing that cannot be picked up, so it is asked before that is refused. */
function takeWhatIsNeeded(action: Action, act: Act, insistence: 'if possible' | 'or fail'): boolean {
  const { world, actor } = act;
  return SLOTS.every((slot) => {
    const noun = act[slot];
    if (action[slot]?.needs !== 'hold' || noun === NOTHING) return true;
    if (world.holderOf(noun) === actor && !world.is(noun, 'part')) return true;
    const objection = whyNotTake({ ...act, noun });
    if (!objection) return act.first('take', { noun });
    if (insistence === 'or fail') act.narration.tell(objection, { ...act, noun });
    return insistence === 'if possible';
  });
}
