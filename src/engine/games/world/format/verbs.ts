/** The story's own verbs, and its additions to the standard ones. */

import { judgeColours } from '../../../offers/colours.ts';
import type { Act, Action, Target } from '../actions/action.ts';
import { STANDARD_ACTIONS } from '../actions/standard.ts';
import type { Event } from '../language/narration.ts';
import { achievements } from '../meta/achievements.ts';
import type { MetaCommand } from '../meta/aside.ts';
import { META_COMMANDS } from '../meta/commands.ts';
import { NOTHING } from '../model/entity.ts';
import { SLOTS, type Slot } from '../model/scene.ts';
import type { Response } from '../model/story.ts';
import { blanksOf, Grammar, parseLine } from '../parser/grammar.ts';
import type { Verb } from '../parser/reading.ts';
import type { Draft } from './draft.ts';
import { each, entries, type Path } from './paths.ts';
import type { StoryData, VerbData } from './schema.ts';

export interface Verbs {
  actions: ReadonlyMap<string, Action>;
  grammar: Grammar<Verb>;
}

/** `responses` holds each verb's `do` by the time of play. They come later, since a response may itself use any verb. */
export function compileVerbs(story: StoryData, responses: ReadonlyMap<string, Response>, draft: Draft): Verbs {
  const standard = new Map<string, Verb>(
    [...STANDARD_ACTIONS, ...META_COMMANDS, ...(story.achievements ? [achievements] : [])].map((verb) => [
      verb.id,
      verb,
    ]),
  );
  const own: Verb[] = [];
  for (const [id, data, path] of entries(story.verbs, ['verbs'])) {
    const base = standard.get(id)?.givesWay ? undefined : standard.get(id);
    const grammar = grammarOf(id, data, path, base, draft);
    if (data.meta !== undefined) {
      own.push(metaCommand(id, grammar, data, path, draft));
      standard.delete(id);
    } else if (base && data.do === undefined) {
      standard.set(id, base.path === 'meta' ? { ...base, grammar } : amended({ ...base, grammar }, data, path, draft));
    } else {
      own.push(amended(freshAction(id, grammar, responses), data, path, draft));
      standard.delete(id);
    }
  }
  // A story's verbs come first, so that no standard verb added later can take their words.
  const verbs = [...own, ...standard.values()];
  const actions = verbs.filter((verb): verb is Action => verb.path !== 'meta');
  return {
    actions: new Map(actions.map((action) => [action.id, action])),
    grammar: new Grammar(verbs, draft.directions),
  };
}

function grammarOf(id: string, data: VerbData, path: Path, base: Verb | undefined, draft: Draft): string[] {
  const fallback = base ? [] : [[id.replace(/[_-]/g, ' '), ...(data.noun ? ['{noun}'] : [])].join(' ')];
  const lines = each(data.grammar ?? fallback, [...path, 'grammar']).filter(([line, at]) =>
    draft.checking(at, () => parseLine(line)),
  );
  const grammar = [...(base?.grammar ?? []), ...lines.map(([line]) => line)];
  for (const slot of SLOTS) {
    if (data[slot] && !slotsIn(grammar).includes(slot)) {
      draft.source.complain([...path, slot], `No line of this verb’s grammar has {${slot}}.`, { key: true });
    }
  }
  return grammar;
}

function slotsIn(grammar: readonly string[]): Slot[] {
  const blanks = grammar.flatMap((line) => blanksOf(parseLine(line)));
  return SLOTS.filter((slot) => blanks.includes(slot));
}

function freshAction(id: string, grammar: string[], responses: ReadonlyMap<string, Response>): Action {
  return {
    id,
    grammar,
    describes: true,
    isAuthored: true,
    report(act: Act): void {
      if (!act.respond(responses.get(id) ?? [], NOTHING)) act.tell('verb.nothing');
    },
  };
}

function amended(action: Action, data: VerbData, path: Path, draft: Draft): Action {
  const holds = draft.condition(data.if, [...path, 'if']);
  const excuse = draft.prose(data.else, [...path, 'else']);
  const { colours, fault } = data.colours ? judgeColours(data.colours) : {};
  if (fault) draft.source.complain([...path, 'colours'], `These colours are ignored: ${fault}.`, {}, 'warning');
  const result: Action = { ...action, colours };
  for (const slot of slotsIn(action.grammar))
    result[slot] = targetOf(action[slot] ?? { needs: 'touch' }, data, slot, path, draft);
  if (!holds) return result;
  return {
    ...result,
    prerequisite: (scene) => holds(scene) && (action.prerequisite?.(scene) ?? true),
    validate: (scene) => (holds(scene) ? action.validate?.(scene) : 'verb.unavailable'),
    blocked(act: Act, reason: Event): void {
      if (excuse && reason === 'verb.unavailable') act.narration.say(excuse(act));
      else if (action.blocked) action.blocked(act, reason);
      else act.tell(reason);
    },
  };
}

function targetOf(base: Target, data: VerbData, slot: Slot, path: Path, draft: Draft): Target {
  const { needs = base.needs, fits, many } = data[slot] ?? {};
  const suits = draft.condition(fits, [...path, slot, 'fits']);
  return {
    ...base,
    needs,
    ...(suits && { fits: (thing, scene) => suits({ ...scene, owner: thing, [slot]: thing }) }),
    ...(many && { all: (thing, { world }) => !world.is(thing, 'scenery') }),
  };
}

function metaCommand(id: string, grammar: string[], data: VerbData, path: Path, draft: Draft): MetaCommand {
  const reply = draft.prose(data.meta, [...path, 'meta']);
  const holds = draft.condition(data.if, [...path, 'if']);
  const excuse = draft.prose(data.else, [...path, 'else']);
  if (data.do !== undefined) {
    draft.source.complain([...path, 'do'], 'A meta-command cannot change the world, so it has no “do”.', { key: true });
  }
  return {
    path: 'meta',
    id,
    grammar,
    ...Object.fromEntries(
      slotsIn(grammar).map((slot) => [slot, targetOf({ needs: 'sight' }, data, slot, path, draft)]),
    ),
    validate: (scene) => (holds?.(scene) === false ? 'verb.unavailable' : undefined),
    blocked: (aside, reason) => (excuse ? aside.narration.say(excuse(aside)) : aside.tell(reason)),
    report: (aside) => aside.narration.say(reply?.(aside) ?? ''),
  };
}
