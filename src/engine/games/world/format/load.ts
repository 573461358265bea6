/** From the bytes of a file to a story, and every mistake in it. */
import { isMessageId, MESSAGES, type MessageId } from '../language/messages.ts';
import { compileProse, type Setting } from '../language/template.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import type { Prose, Response, Story } from '../model/story.ts';
import { castOf } from './cast.ts';
import { declarationsOf } from './declarations.ts';
import { directionsOf } from './directions.ts';
import { Draft } from './draft.ts';
import { furnish } from './furnish.ts';
import { layOut, warnOfUnreachableRooms } from './geography.ts';
import { inFileOrder, type Mistake } from './mistakes.ts';
import { achievementsOf, scenesOf, timersOf } from './pacing.ts';
import { each, entries } from './paths.ts';
import { picturesOf } from './pictures.ts';
import { Rulebook } from './rulebook.ts';
import type { StoryData } from './schema.ts';
import { shapeStory } from './shape.ts';
import { EnoughMistakes, Source } from './source.ts';
import { compileVerbs } from './verbs.ts';
import { voiceOf } from './voice.ts';

export interface Loaded {
  /** Absent if any mistake is an error. */
  story: Story | undefined;
  mistakes: Mistake[];
  source: Source;
}

export function loadStory(bytes: Uint8Array): Loaded {
  const source = new Source(bytes);
  const story = storyIn(source);
  return { story: source.hasErrors ? undefined : story, mistakes: source.mistakes.toSorted(inFileOrder), source };
}

function storyIn(source: Source): Story | undefined {
  try {
    const data = source.data === undefined ? undefined : shapeStory(source);
    return data && compile(data, source);
  } catch (error) {
    if (error instanceof EnoughMistakes) return undefined;
    throw error;
  }
}

function compile(data: StoryData, source: Source): Story {
  const cast = castOf(data, source);
  const { entities, player } = cast;
  const names = declarationsOf(data, cast, source);
  const draft = new Draft(source, cast, names, directionsOf(data, source));
  const pictures = picturesOf(data, source);
  layOut(data, draft);

  const deeds = new Map<string, Response>();
  const verbs = compileVerbs(data, deeds, draft);
  const rulebook = new Rulebook(draft, verbs, new Set(Object.keys(data.routines ?? {})));
  for (const [id, verb, path] of entries(data.verbs, ['verbs']))
    deeds.set(id, rulebook.response(verb.do, [...path, 'do'], NOTHING));
  furnish(draft, rulebook);
  const rules = rulebook.rules(data, [], NOTHING);
  const routines = new Map(
    entries(data.routines, ['routines']).map(([id, response, path]) => [
      id,
      rulebook.response(response, path, NOTHING),
    ]),
  );
  const timers = timersOf(data, draft, rulebook);
  const scenes = scenesOf(data, draft, rulebook);
  for (const [id, prose, path] of entries(data.snippets, ['snippets']))
    draft.snippets.set(id, draft.prose(prose, path));
  warnOfUnreachableRooms(rulebook.destinations, draft);

  return {
    title: data.title,
    author: data.author,
    version: data.version,
    intro: draft.prose(data.intro, ['intro']),
    about: draft.prose(data.about, ['about']),
    voice: voiceOf(data, source),
    directions: draft.directions,
    player,
    entities,
    dictionary: dictionaryOf(entities.values()),
    walkers: [...entities.values()].filter(({ character }) => character?.route ?? character?.follows),
    variables: names.variables,
    emptyValues: names.values,
    traits: names.traits,
    ...verbs,
    rules,
    routines,
    timers,
    questions: rulebook.questions,
    menus: rulebook.menus,
    scenes,
    achievements: achievementsOf(data, draft),
    status: {
      left: draft.prose(data.status?.left, ['status', 'left']),
      right: draft.prose(data.status?.right, ['status', 'right']),
    },
    hints: each(data.hints, ['hints']).map(([hint, path]) => ({
      applies: draft.condition(hint.if, [...path, 'if']),
      clues: each(hint.clues, [...path, 'clues']).map(([clue, at]) => draft.text(clue, at)),
    })),
    deadEnds: each(data.dead_ends, ['dead_ends']).flatMap(([cel, path]) => draft.condition(cel, path) ?? []),
    excerpts: draft.excerpts,
    pictures,
    maxScore: data.max_score ?? rulebook.points,
    message: messagesOf(data, draft),
    // Last, once all the prose has been read.
    varies: draft.varies,
  };
}

/** A standard message is compiled when it is first needed. */
function messagesOf(data: StoryData, draft: Draft): Story['message'] {
  const compiled = new Map<MessageId, Prose | undefined>();
  for (const [id, prose, path] of entries(data.messages, ['messages'])) {
    if (isMessageId(id)) compiled.set(id, draft.prose(prose, path));
    else draft.isOneOf('message', id, Object.keys(MESSAGES), path, 'key');
  }
  const { expressions } = draft;
  const setting: Setting = {
    compile: (cel) => expressions.compile(cel, false),
    isName: () => false,
    snippet: () => undefined,
    checkPicture: () => {},
    nextVariation: () => 'message',
    branch: (prose) => prose,
  };
  return (id) => {
    const prose = compiled.get(id) ?? compileProse(MESSAGES[id], setting);
    compiled.set(id, prose);
    return prose;
  };
}

/** A name that changes is under every word written in it. */
function dictionaryOf(entities: Iterable<Entity>): Map<string, Entity[]> {
  const dictionary = new Map<string, Entity[]>();
  for (const entity of entities) {
    for (const word of new Set([...entity.naming.vocabulary.words, ...entity.naming.vocabulary.plurals])) {
      const named = dictionary.get(word) ?? [];
      named.push(entity);
      dictionary.set(word, named);
    }
  }
  return dictionary;
}
