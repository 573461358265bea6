import type { PlatformRequest } from '../../../game.ts';
import { type Action, someoneElse } from '../actions/action.ts';
import { labelOf, topicsInMind } from '../actions/topics.ts';
import { definite, joined } from '../language/english.ts';
import type { MessageId } from '../language/messages.ts';
import type { Scene } from '../model/scene.ts';
import { scopeOf, visibleThings } from '../model/scope.ts';
import { STORY_FORMAT } from '../model/story.ts';
import { waysFrom } from '../model/ways.ts';
import type { Aside, MetaCommand } from './aside.ts';

function saying(id: string, grammar: string[], message: MessageId): MetaCommand {
  return { path: 'meta', id, grammar, report: (aside) => aside.tell(message) };
}

function describing(id: 'brief' | 'verbose', words: string): MetaCommand {
  return {
    ...saying(id, [words], `meta.${id}`),
    execute({ preferences }: Aside): undefined {
      preferences.brief = id === 'brief';
    },
  };
}

function requesting(type: PlatformRequest['type'], grammar: string[]): MetaCommand {
  return {
    path: 'meta',
    id: type,
    grammar,
    execute: ({ request, text }) =>
      request(text !== '' && (type === 'save' || type === 'restore') ? { type, name: text } : { type }),
    report: ({ tell }, result) => tell({ id: 'meta.platform', text: result?.message ?? '' }),
  };
}

const version: MetaCommand = {
  path: 'meta',
  id: 'version',
  grammar: ['version'],
  report({ world: { story }, tell }: Aside): void {
    const text = [story.title, story.author && `by ${story.author}`, story.version && `version ${story.version}`];
    tell({ id: 'meta.version', text: text.filter(Boolean).join(', '), number: STORY_FORMAT });
  },
};

const about: MetaCommand = {
  path: 'meta',
  id: 'about',
  grammar: ['about/info/credits'],
  report(aside: Aside): void {
    const { about } = aside.world.story;
    if (about) aside.narration.say(about(aside));
    else version.report(aside, undefined);
  },
};

const exits: MetaCommand = {
  path: 'meta',
  id: 'exits',
  grammar: ['exits/ways', 'list exits'],
  report({ world, tell }: Aside): void {
    const { lit } = scopeOf(world);
    const ways = waysFrom(world, world.here).flatMap(({ direction, to }) => {
      if (world.is(to, 'visited')) return `${direction} to ${definite(world, [to])}`;
      return lit ? direction : [];
    });
    tell(ways.length > 0 ? { id: 'meta.exits', text: joined(ways, 'or') } : 'meta.noExits');
  },
};

const pronouns: MetaCommand = {
  path: 'meta',
  id: 'pronouns',
  grammar: ['pronouns'],
  report({ world, tell }: Aside): void {
    const meanings = [...world.pronouns].map(([word, things]) => `“${word}” means ${definite(world, things)}`);
    tell({ id: 'meta.pronouns', text: meanings.sort().join('; ') });
  },
};

const topics: MetaCommand & Pick<Action, 'givesWay'> = {
  path: 'meta',
  id: 'topics',
  givesWay: true,
  grammar: ['topics'],
  report(aside: Aside): void {
    const { world, tell } = aside;
    const people = visibleThings(world).filter((thing) => someoneElse(thing, aside) && world.is(thing, 'seen'));
    for (const noun of people) {
      const labels = topicsInMind(noun, aside).map((topic) => labelOf(world, topic));
      tell({ id: labels.length > 0 ? 'meta.topics' : 'meta.noTopics', noun, text: joined(labels, 'or') });
    }
    if (people.length === 0) tell('talk.nobody');
  },
};

export function currentHint(scene: Scene): number {
  return scene.world.story.hints.findIndex(({ applies }) => applies?.(scene) ?? true);
}

const hint: MetaCommand = {
  path: 'meta',
  id: 'hint',
  grammar: ['hint/hints/clue'],
  validate: (scene) => (currentHint(scene) < 0 ? 'meta.noHint' : undefined),
  execute(aside: Aside): undefined {
    const current = currentHint(aside);
    const { preferences } = aside;
    preferences.clues = aside.world.story.hints.map(({ clues }, index) =>
      Math.min(clues.length, (preferences.clues[index] ?? 0) + Number(index === current)),
    );
  },
  report(aside: Aside): void {
    const current = currentHint(aside);
    const clues = aside.world.story.hints[current]?.clues ?? [];
    const shown = aside.preferences.clues[current] ?? 0;
    aside.narration.say(clues[shown - 1]?.(aside) ?? '');
    aside.narration.runOn(' ');
    aside.tell({ id: 'meta.hint', number: clues.length - shown });
  },
};

export const META_COMMANDS: readonly MetaCommand[] = [
  version,
  about,
  exits,
  pronouns,
  topics,
  hint,
  saying('score', ['score/points', 'full score'], 'meta.score'),
  saying('diagnose', ['diagnose/health'], 'meta.diagnose'),
  saying('help', ['help/instructions/commands/verbs'], 'meta.help'),
  describing('verbose', 'verbose/long'),
  describing('brief', 'brief/short/superbrief'),
  requesting('transcript', ['transcript/script [on/off]']),
  requesting('save', ['save [game]', 'save [as] {text}']),
  requesting('restore', ['restore/load [game]', 'restore/load {text}']),
  requesting('restart', ['restart [game]']),
  requesting('quit', ['quit/q [game]']),
  requesting('undo', ['undo']),
];
