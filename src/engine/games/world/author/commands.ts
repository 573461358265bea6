/** Commands that only a story's author has. They are slash commands, so no story's words can clash with them. */
import type { CommandHelp } from '../../../game.ts';
import { unknown } from '../language/writing-mistake.ts';
import type { Entity } from '../model/entity.ts';
import type { World, WorldView } from '../model/world.ts';
import { thingsNamed } from '../parser/naming.ts';
import { wordsOf } from '../parser/words.ts';
import type { Stage } from '../turn/perform.ts';
import { type Fact, factsOfStory, factsOfThing } from './state.ts';

/** Something to say, or a change to make, which is a move that can be undone. */
export type Answer = string | ((stage: Stage) => void);

interface AuthorCommand extends CommandHelp {
  answer(argument: string, world: World, tried: readonly string[]): Answer;
}

const MOST_NAMED = 10;

export const AUTHOR_COMMANDS: readonly AuthorCommand[] = [
  {
    name: 'goto',
    parameter: 'PLACE',
    summary: 'Go to any room, or to where any thing is.',
    answer: (argument, world) => about(argument, world, (goal) => goingTo(goal, world)),
  },
  {
    name: 'take',
    parameter: 'THING',
    summary: 'Take any thing, wherever it is.',
    answer: (argument, world) => about(argument, world, (thing) => taking(thing, world)),
  },
  {
    name: 'show',
    parameter: '[THING]',
    summary: 'Show the state of a room or thing, or of the variables, timers and scenes.',
    answer(argument: string, world: World): Answer {
      if (argument === '') return listed(factsOfStory(world));
      const variable = factsOfStory(world).filter(([name]) => name === argument && world.story.variables.has(name));
      if (variable.length > 0) return listed(variable);
      return about(argument, world, (thing) => listed([['id', thing.id], ...factsOfThing(world, thing)]));
    },
  },
  {
    name: 'rules',
    summary: 'Show which rules the last move tried.',
    answer: (_argument, _world, tried) => tried.join('\n') || 'The last move tried none of the story’s rules.',
  },
];

function goingTo(goal: Entity, world: World): Answer {
  const shares = (room: Entity): boolean => world.fixturesOf(room).includes(goal);
  const room = goal.isShared
    ? ([...world.story.entities.values()].find(shares) ?? world.roomOf(goal))
    : world.roomOf(goal);
  if (!room.isRoom) return `“${goal.id}” is offstage. /take brings it to you.`;
  if (room === world.holderOf(world.player)) return 'You are there already.';
  return () => world.move(world.player, room);
}

function taking(thing: Entity, world: World): Answer {
  if (thing.isRoom) return `“${thing.id}” is a room. /goto takes you there.`;
  if (thing === world.player || world.encloses(thing, world.player)) return `The player cannot hold “${thing.id}” now.`;
  return ({ narration }) => {
    world.move(thing, world.player);
    narration.say('Taken.');
  };
}

/** By its id, or by any name that it has now. */
function about(argument: string, world: WorldView, answer: (entity: Entity) => Answer): Answer {
  if (argument === '') return 'Name a room or thing, by its id or its name.';
  const { entities } = world.story;
  const byId = { player: world.player, me: world.player, here: world.here }[argument];
  const exact = entities.get(argument) ?? (typeof byId === 'object' ? byId : undefined);
  if (exact) return answer(exact);
  const words = wordsOf(argument);
  const { things } = thingsNamed(world, words, [...new Set(words.flatMap((word) => world.answeringTo(word)))]);
  const ids = [...new Set(things.map(({ baseId }) => baseId))];
  if (!things[0]) return unknown('room or thing', argument, entities.keys()).message;
  return ids.length === 1 ? answer(things[0]) : `Give its id: ${ids.slice(0, MOST_NAMED).join(', ')}.`;
}

function listed(facts: readonly Fact[]): string {
  return facts.map(([name, value]) => `${name}: ${value}`).join('\n');
}
