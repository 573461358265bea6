/** The ways in which a rule can name a thing. Each function throws a `WritingMistake`. */
import { replacing, unknown, WritingMistake } from '../language/writing-mistake.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { SLOTS } from '../model/scene.ts';
import type { Expression, Reference, Sort } from '../model/story.ts';
import type { Draft } from './draft.ts';

const ROLES = ['this', 'here', 'anything', 'actor', ...SLOTS] as const;

/** Whether the word is worked out in play: the player, a variable, or something like `noun.holder`. */
function isWorkedOut(word: string, { names }: Draft): boolean {
  if (word === 'player') return true;
  return !names.entities.has(word) && (typeof names.variables.get(word) === 'object' || /\w\.\w/.test(word));
}

export function isReference(word: string, draft: Draft): boolean {
  const isRole = word === 'nothing' || ROLES.some((role) => role === word);
  return isRole || draft.names.entities.has(word) || isWorkedOut(word, draft);
}

export function readReference(word: string, draft: Draft): Reference {
  if (word === 'nothing') return NOTHING;
  if (!isWorkedOut(word, draft))
    return ROLES.find((role) => role === word) ?? draft.find(word, 'room or thing', [...ROLES, 'player', 'nothing']);
  const { type, evaluate } = draft.expression(word, false);
  if (type !== 'Thing') throw new WritingMistake(`“${word}” must be a thing here, but it is ${type}.`, word);
  return evaluate as Expression<Entity>;
}

/** In a rule's heading, there is also `any bottle`. */
export function readWanted(words: string, draft: Draft): Reference | Sort {
  const { traits, names } = draft;
  const [, any] = /^any (.*)/.exec(words) ?? [];
  if (any !== undefined && !traits.includes(any)) throw unknown('trait or kind', any, traits);
  if (any !== undefined) return { any };
  if (traits.includes(words) && !names.entities.has(words) && !isReference(words, draft))
    throw new WritingMistake(
      `“${words}” is not one thing. For all of that sort, write “any ${words}”.`,
      words,
      replacing(`any ${words}`),
    );
  return readReference(words, draft);
}
