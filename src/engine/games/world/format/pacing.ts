/** What happens by itself as a story goes on: timers, scenes and achievements. */
import { NOTHING } from '../model/entity.ts';
import type { Achievement, StoryScene, Timer } from '../model/story.ts';
import type { Draft } from './draft.ts';
import { entries } from './paths.ts';
import { objectionToName } from './plain-name.ts';
import type { Rulebook } from './rulebook.ts';
import type { StoryData } from './schema.ts';

const LONGEST_ACHIEVEMENT_ID = 50;

export function timersOf(data: StoryData, draft: Draft, rulebook: Rulebook): Map<string, Timer> {
  const timers = entries(data.timers, ['timers']).map(([id, timer, path], order): Timer => {
    if ((timer.after === undefined) === (timer.every === undefined)) {
      draft.source.complain(path, 'A timer needs either “after” or “every”.', { key: true });
    }
    return {
      id,
      order,
      turns: timer.after ?? timer.every ?? 1,
      repeats: timer.every !== undefined,
      running: timer.running ?? false,
      response: rulebook.response(timer.do, [...path, 'do'], NOTHING),
      meanwhile: rulebook.response(timer.meanwhile, [...path, 'meanwhile'], NOTHING),
    };
  });
  return byId(timers);
}

export function scenesOf(data: StoryData, draft: Draft, rulebook: Rulebook): Map<string, StoryScene> {
  const scenes = entries(data.scenes, ['scenes']).map(([id, scene, path]): StoryScene => {
    if (scene.recurring && (scene.from === undefined || scene.until === undefined))
      draft.source.complain([...path, 'recurring'], 'A recurring scene needs both “from” and “until”.', { key: true });
    return {
      id,
      from: draft.condition(scene.from, [...path, 'from']),
      until: draft.condition(scene.until, [...path, 'until']),
      recurs: scene.recurring ?? false,
      opening: rulebook.response(scene.opening, [...path, 'opening'], NOTHING),
      meanwhile: rulebook.response(scene.meanwhile, [...path, 'meanwhile'], NOTHING),
      closing: rulebook.response(scene.closing, [...path, 'closing'], NOTHING),
      rules: rulebook.rules(scene, path, NOTHING),
    };
  });
  return byId(scenes);
}

export function achievementsOf(data: StoryData, draft: Draft): Map<string, Achievement> {
  const achievements = entries(data.achievements, ['achievements']).map(([id, given, path]): Achievement => {
    // The id becomes part of a file's name.
    const objection =
      id.length > LONGEST_ACHIEVEMENT_ID
        ? `An achievement’s id has at most ${LONGEST_ACHIEVEMENT_ID} letters.`
        : objectionToName(id, false);
    if (objection) draft.source.complain(path, objection, { key: true });
    const { name, description, secret = false } = given;
    return { id, name, description, condition: draft.condition(given.if, [...path, 'if']), isSecret: secret };
  });
  return byId(achievements);
}

function byId<T extends { id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}
