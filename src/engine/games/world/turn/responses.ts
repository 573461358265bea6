/** Carrying out what an author wrote. */
import { Problem } from '../../../problem.ts';
import type { Act } from '../actions/action.ts';
import { earn } from '../model/achievements.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { isOfKind, isOpen, memoryOf, referent, SLOTS } from '../model/scene.ts';
import type { Effect, Response, Step, WholeCommand } from '../model/story.ts';
import { leaveMenu, openMenu } from './menu-stack.ts';

const LONGEST_VARIABLE = 10_000;

/** Uses the first step that applies, and returns it. */
export function respond(response: Response, act: Act): Step | undefined {
  const { world } = act;
  world.effort.spend(response.length);
  const step = response.find((step) => isOpen(step, act) && comesUp(step, act));
  if (!step) return undefined;
  world.witness?.reached(step.excerpt);
  if (step.once) world.use(memoryOf(step.id, act));
  try {
    world.effort.nested(step.id, () => {
      for (const effect of step.effects) if (!world.ending) apply(effect, act);
    });
  } catch (error) {
    world.witness?.failed?.(step.excerpt);
    throw error;
  }
  return step;
}

function comesUp({ chance, excerpt }: Step, act: Act): boolean {
  if (chance === undefined || act.roll(100) < chance) return true;
  act.world.witness?.passedOver?.(excerpt, 'chance');
  return false;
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
    case 'set':
      set(effect, act);
      break;
    case 'move':
      move(effect, act);
      break;
    case 'make': {
      const thing = referent(effect.thing, act);
      if (thing !== NOTHING) world.make(thing, effect.trait, effect.value);
      break;
    }
    case 'score':
      if (!world.hasUsed(memoryOf(effect.id, act))) world.addPoints(effect.points);
      world.use(memoryOf(effect.id, act));
      break;
    case 'become':
      become(referent(effect.character, act), act);
      break;
    case 'award':
      earn(world, effect.achievement);
      break;
    case 'start':
      world.setTimer(effect.timer, world.story.timers.get(effect.timer)?.turns);
      break;
    case 'stop':
      world.setTimer(effect.timer);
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
      world.asker = isOfKind(effect.question) ? act.owner : undefined;
      break;
    case 'choose':
      openMenu(effect.menu, act);
      break;
    case 'leave':
      leaveMenu(world);
      break;
    case 'end':
      world.ending = { outcome: effect.outcome, text: effect.prose(act) };
      break;
  }
}

function set({ name, of, value: evaluate }: Extract<Effect, { type: 'set' }>, act: Act): void {
  const [value, thing] = [evaluate(act), of && referent(of, act)];
  if (typeof value === 'string' && value.length > LONGEST_VARIABLE)
    throw new Problem(`The story’s “${name}” has grown too long.`);
  if (thing !== NOTHING) act.world.set(name, value, thing);
}

function become(character: Entity, { world }: Act): void {
  if (!world.is(character, 'person') || world.roomOf(character) === NOTHING)
    throw new Problem(`The story tried to have “${character.id}” played, who is not a person in a room.`);
  world.become(character);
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

function attempt(command: WholeCommand, act: Act): boolean {
  const { action = '', direction, text = '', number = 0 } = command;
  const things = SLOTS.map((slot) => [slot, referent(command[slot] ?? NOTHING, act)]);
  return act.attempt(action, { ...Object.fromEntries(things), direction, text, number });
}
