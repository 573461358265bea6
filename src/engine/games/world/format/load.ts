/** From the bytes of a file to a story, and every mistake in it. */
import { RESERVED_NAMES } from '../language/expressions.ts';
import { isMessageId, MESSAGES, type MessageId } from '../language/messages.ts';
import { FIELDS } from '../language/subject.ts';
import { compileProse } from '../language/template.ts';
import { type Entity, NOTHING, TRAITS } from '../model/entity.ts';
import type { Prose, Response, Story, Timer } from '../model/story.ts';
import { castOf } from './cast.ts';
import { directionsOf } from './directions.ts';
import { Draft } from './draft.ts';
import { furnish } from './furnish.ts';
import { layOut, warnOfUnreachableRooms } from './geography.ts';
import { inFileOrder, type Mistake } from './mistakes.ts';
import { each, entries, type Path } from './paths.ts';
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
  const isFree = (name: string, path: Path, taken: boolean): boolean => {
    const isWord = /^[a-z_]\w*$/i.test(name) && name !== '__proto__';
    if (taken || !isWord)
      source.complain(
        path,
        `“${name}” ${taken ? 'already means something else' : 'is not one plain word'}. Choose another name.`,
        { key: true },
      );
    return isWord && !taken;
  };
  const variables = new Map(
    entries(data.variables, ['variables'])
      .filter(([name, , path]) => isFree(name, path, entities.has(name) || RESERVED_NAMES.includes(name)))
      .flatMap(([name, value]) => (typeof value === 'object' ? [] : [[name, value] as const])),
  );
  const fields = new Set([...Object.keys(FIELDS), 'constructor']);
  const traits = each(data.traits, ['traits'])
    .filter(([name, path]) => isFree(name, path, fields.has(name)))
    .map(([name]) => name)
    // A story keeps working if one of its own traits later becomes standard.
    .filter((name, index, all) => all.indexOf(name) === index && !TRAITS.some((trait) => trait === name));
  const draft = new Draft(
    source,
    { entities, variables, traits, timers: new Set(Object.keys(data.timers ?? {})) },
    directionsOf(data, source),
  );
  const pictures = picturesOf(data, source);
  layOut(data, cast, draft);

  const deeds = new Map<string, Response>();
  const verbs = compileVerbs(data, deeds, draft);
  const rulebook = new Rulebook(draft, verbs, new Set(Object.keys(data.routines ?? {})));
  for (const [id, verb, path] of entries(data.verbs, ['verbs']))
    deeds.set(id, rulebook.response(verb.do, [...path, 'do'], NOTHING));
  for (const entry of cast.entries) furnish(entry, draft, rulebook);
  const rules = rulebook.rules(data, [], NOTHING);
  const routines = new Map(
    entries(data.routines, ['routines']).map(([id, response, path]) => [
      id,
      rulebook.response(response, path, NOTHING),
    ]),
  );
  const timers = timersOf(data, draft, rulebook);
  warnOfUnreachableRooms(cast, rulebook.destinations, draft);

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
    variables,
    ...verbs,
    rules,
    routines,
    timers,
    questions: rulebook.questions,
    hints: each(data.hints, ['hints']).map(([hint, path]) => ({
      applies: draft.condition(hint.if, [...path, 'if']),
      clues: each(hint.clues, [...path, 'clues']).map(([clue, at]) => draft.text(clue, at)),
    })),
    deadEnds: each(data.dead_ends, ['dead_ends']).flatMap(([cel, path]) => draft.condition(cel, path) ?? []),
    excerpts: draft.excerpts,
    pictures,
    maxScore: data.max_score ?? rulebook.points,
    message: messagesOf(data, draft),
  };
}

function timersOf(data: StoryData, draft: Draft, rulebook: Rulebook): Map<string, Timer> {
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
  return new Map(timers.map((timer) => [timer.id, timer]));
}

/** A standard message is compiled when it is first needed. */
function messagesOf(data: StoryData, draft: Draft): Story['message'] {
  const compiled = new Map<MessageId, Prose | undefined>();
  for (const [id, prose, path] of entries(data.messages, ['messages'])) {
    if (isMessageId(id)) compiled.set(id, draft.prose(prose, path));
    else draft.isOneOf('message', id, Object.keys(MESSAGES), path, 'key');
  }
  const { expressions } = draft;
  return (id) => {
    const prose = compiled.get(id) ?? compileProse(MESSAGES[id], (cel) => expressions.compile(cel, false));
    compiled.set(id, prose);
    return prose;
  };
}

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
