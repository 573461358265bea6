/** Carrying out what an author wrote. */
import { Problem } from '../../../problem.ts';
import type { Act } from '../actions/action.ts';
import { NOTHING } from '../model/entity.ts';
import { isOpen, referent, SLOTS } from '../model/scene.ts';
import type { Effect, Heading, Response, Step } from '../model/story.ts';

const LONGEST_VARIABLE = 10_000;

/** Uses the first step that applies, and returns it. */
export function respond(response: Response, act: Act): Step | undefined {
  const { world } = act;
  world.effort.spend(response.length);
  const step = response.find((step) => isOpen(step, act) && (step.chance === undefined || act.roll(100) < step.chance));
  if (!step) return undefined;
  world.witness?.reached(step.excerpt);
  if (step.once) world.use(step.id);
  world.effort.nested(step.id, () => {
    for (const effect of step.effects) if (!world.ending) apply(effect, act);
  });
  return step;
}

function apply(effect: Effect, act: Act): void {
  const { world, narration } = act;
  world.effort.spend(10);
  switch (effect.type) {
    case 'say':
      narration.say(effect.prose(act));
      break;
    case 'refuse':
      narration.say(effect.prose(act));
      act.fail();
      break;
    case 'set': {
      const value = effect.value(act);
      if (String(value).length > LONGEST_VARIABLE)
        throw new Problem(`The story’s “${effect.variable}” has grown too long.`);
      world.set(effect.variable, value);
      break;
    }
    case 'move':
      move(effect, act);
      break;
    case 'make': {
      const thing = referent(effect.thing, act);
      if (thing !== NOTHING) world.make(thing, effect.trait, effect.value);
      break;
    }
    case 'score':
      if (!world.hasUsed(effect.id)) world.score += effect.points;
      world.use(effect.id);
      break;
    case 'start':
      world.timers.set(effect.timer, world.turns + (world.story.timers.get(effect.timer)?.turns ?? 0));
      break;
    case 'stop':
      world.timers.delete(effect.timer);
      break;
    case 'run':
      respond(world.story.routines.get(effect.routine) ?? [], act);
      break;
    case 'try':
      if (!attempt(effect.command, act)) act.fail();
      break;
    case 'steps':
      for (const response of effect.responses) respond(response, act);
      break;
    case 'random':
      respond(effect.responses[act.roll(effect.responses.length)] ?? [], act);
      break;
    case 'ask':
      world.question = effect.question;
      break;
    case 'end':
      world.ending = { outcome: effect.outcome, text: effect.prose(act) };
      break;
  }
}

function move(effect: Extract<Effect, { type: 'move' }>, act: Act): void {
  const { world } = act;
  const [thing, to] = [referent(effect.thing, act), referent(effect.to, act)];
  const { player } = world;
  if (thing === NOTHING) return;
  if (thing.isRoom) throw new Problem(`The story tried to move the room “${thing.id}”.`);
  if (thing === to || world.encloses(thing, to))
    throw new Problem(`The story tried to put “${thing.id}” inside itself.`);
  if ((thing === player || world.encloses(thing, player)) && world.roomOf(to) === NOTHING) {
    throw new Problem('The story tried to move the player out of every room.');
  }
  world.effort.spend(world.contentsOf(to).length);
  // What a rule brings onstage has not been handled, and so keeps its own paragraph.
  const isEntrance =
    world.holderOf(thing) === NOTHING && !world.is(thing, 'moved') && !thing.isShared && to !== NOTHING;
  world.move(thing, to);
  if (isEntrance) world.make(thing, 'moved', false);
}

function attempt(command: Heading, act: Act): boolean {
  const { action = '', direction, text = '', number = 0 } = command;
  const things = SLOTS.map((slot) => [slot, referent(command[slot] ?? NOTHING, act)]);
  return act.attempt(action, { ...Object.fromEntries(things), direction, text, number });
}
