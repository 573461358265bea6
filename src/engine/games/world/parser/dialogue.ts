/**
 * What the parser remembers from one line to the next: its own question, the word for OOPS, the command for AGAIN,
 * and who was last spoken to. A command is kept as text with a hole in it, so a reply is spliced in and the whole is read afresh.
 */
import { nearestSpelling } from '../../../spelling.ts';
import { definite } from '../language/english.ts';
import type { Event } from '../language/narration.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { visibleThings } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';
import type { Blank, Span } from './grammar.ts';
import { thingsNamed } from './naming.ts';
import { numberCalled } from './numbers.ts';
import type { Command } from './reading.ts';
import { MOST_WORDS, readSentence, type Sentence } from './sentence.ts';
import { asTyped, endsSentence, isConjunction, isFiller, type Token, tokenize } from './words.ts';

interface Hole {
  before: string;
  after: string;
}

export interface Dialogue {
  /** `options` are the ids between which the player was asked to choose. */
  question: (Hole & { blank: Blank; options: string[] }) | null;
  mistake: Hole | null;
  previous: string | null;
  /** The id of whoever was last spoken to, for A and T. */
  listener?: string;
}

export const SILENCE: Dialogue = { question: null, mistake: null, previous: null };

export type Heard = { dialogue: Dialogue } & (
  | { type: 'command'; command: Command; text: string; rest: string }
  | { type: 'again'; line: string }
  | { type: 'refusal'; events: Event[] }
);

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

export function hear(world: WorldView, line: string, dialogue: Dialogue): Heard {
  const refuse = (event: Event): Heard => ({ type: 'refusal', events: [event], dialogue });
  const tokens = tokenize(line);
  const [first, ...others] = tokens;
  if (!first) return refuse('parser.empty');

  if (first.word === 'oops' || first.word === 'o') {
    if (!dialogue.mistake) return refuse('parser.noOops');
    if (others.length === 0) return refuse('parser.oopsWhat');
    return answer(world, filled(dialogue.mistake, asTyped(others)), dialogue);
  }
  return answer(world, tokens, dialogue);
}

/** Takes the words as a reply to the parser's question, if there is one and they can be. */
function answer(world: WorldView, tokens: readonly Token[], dialogue: Dialogue): Heard {
  const { question } = dialogue;
  const [first] = tokens;
  if (!question || !first) return understand(world, tokens, dialogue);

  const stop = tokens.findIndex(endsSentence);
  const [reply, later] = stop < 0 ? [tokens, []] : [tokens.slice(0, stop), tokens.slice(stop)];
  if (reply.length > MOST_WORDS) return understand(world, tokens, dialogue);
  const options = question.options.flatMap((id) => world.story.entities.get(id) ?? []);
  if (
    options.length > 0 &&
    reply.length === 1 &&
    numberCalled(first.word) !== undefined &&
    !chosen(world, reply, options)
  ) {
    return { type: 'refusal', events: [{ id: 'parser.noSuchChoice', number: options.length }], dialogue };
  }
  const words = options.length > 0 ? chosen(world, reply, options) : supplied(world, reply, question.blank);
  if (words) return understand(world, [...filled(question, words), ...later], dialogue);
  const heard = understand(world, tokens, dialogue);
  if (options.length === 0 || heard.type !== 'refusal' || !heard.events.some(isUnknownVerb)) return heard;

  // Neither a choice nor a command, so a slip of the fingers: the question stands.
  const known = options.flatMap((thing) => [...world.vocabularyOf(thing).words]);
  const slip = reply.findIndex(({ word }) => !isFiller(word) && !known.includes(word));
  const guess = nearestSpelling(reply[slip]?.word ?? '', known);
  const which: Event = { id: 'parser.which', text: definite(world, options, 'or') };
  if (!guess)
    return { ...heard, events: [...heard.events, which], dialogue: { ...dialogue, mistake: heard.dialogue.mistake } };
  const mistake = { before: asTyped(tokens.slice(0, slip)), after: asTyped(tokens.slice(slip + 1)) };
  const events: Event[] = [{ id: 'parser.notAChoice', text: asTyped(reply) }, which];
  return { type: 'refusal', events, dialogue: { ...dialogue, mistake } };
}

function isUnknownVerb(event: Event): boolean {
  return typeof event !== 'string' && event.id === 'parser.unknownVerb';
}

function understand(world: WorldView, tokens: readonly Token[], { previous, listener }: Dialogue): Heard {
  const sentence = readSentence(world, tokens, world.story.entities.get(listener ?? ''));
  const { address, words, reading, rest } = sentence;
  const spokenTo = (reading.type === 'command' && listenerIn(world, reading)?.id) || listener;
  const lasting = { ...SILENCE, ...(spokenTo !== undefined && { listener: spokenTo }) };
  if (address.length === 0 && /^(again|g)$/.test(words.map(({ word }) => word).join(' '))) {
    const dialogue = { ...lasting, previous };
    if (previous === null) return { type: 'refusal', events: ['parser.noAgain'], dialogue };
    return { type: 'again', line: chained(previous, rest), dialogue };
  }

  const text = stepIn(world, sentence) ?? asTyped([...address, ...words]);
  const dialogue = { ...lasting, previous: text || previous };
  switch (reading.type) {
    case 'command':
      return { type: 'command', command: reading, text, rest, dialogue };
    case 'trouble': {
      const { culprit, events } = reading;
      const mistake = culprit === undefined ? null : holeIn(sentence, { from: culprit, to: culprit + 1 });
      return { type: 'refusal', events, dialogue: { ...dialogue, mistake } };
    }
    case 'ambiguous': {
      const { options, span } = reading;
      const question = { ...holeIn(sentence, span), blank: 'noun' as const, options: options.map(({ id }) => id) };
      const events: Event[] = [{ id: 'parser.which', text: definite(world, options, 'or') }];
      return { type: 'refusal', events, dialogue: { ...dialogue, question } };
    }
    case 'missing': {
      const { at, untyped, blank, event } = reading;
      const { before, after } = holeIn(sentence, { from: at, to: at });
      const question = { before: [before, ...untyped].join(' '), after, blank, options: [] };
      return { type: 'refusal', events: [event], dialogue: { ...dialogue, question } };
    }
  }
}

function listenerIn(world: WorldView, { verb, roles }: Command): Entity | undefined {
  if (verb.path === 'meta') return undefined;
  if (roles.actor !== world.player) return roles.actor;
  const person = verb.second?.person ? roles.second : verb.noun?.person || verb.id === 'say' ? roles.noun : NOTHING;
  return world.is(person, 'person') && person !== world.player ? person : undefined;
}

/** A step in a direction, spelt out if the story has a word of its own for it. The map would take S for south. */
function stepIn(world: WorldView, { address, words, reading }: Sentence): string | undefined {
  if (reading.type !== 'command' || reading.verb.id !== 'go' || address.length > 0) return undefined;
  const { directions } = world.story;
  const { direction } = reading.roles;
  const endings = words.map((_, at) =>
    words
      .slice(at)
      .map(({ word }) => word)
      .join(' '),
  );
  const said = endings.find((ending) => directions.called(ending) === direction);
  return direction && said && !directions.isUsual(said) ? directions.commandFor(direction) : undefined;
}

export function chained(command: string, rest: string): string {
  return rest === '' ? command : `${command}. ${rest}`;
}

function holeIn({ address, words, rest }: Sentence, { from, to }: Span): Hole {
  return { before: asTyped([...address, ...words.slice(0, from)]), after: chained(asTyped(words.slice(to)), rest) };
}

function filled({ before, after }: Hole, words: string): Token[] {
  return tokenize(`${before} ${words} ${after}`);
}

/** The answer to "which?", as words that name the choice. Nothing, if the reply is no answer. */
function chosen(world: WorldView, reply: readonly Token[], options: readonly Entity[]): string | undefined {
  const names = (things: readonly Entity[]): string => things.map((thing) => world.nameOf(thing)).join(' and ');
  const all = reply.filter((token) => !isFiller(token.word) && token.word !== 'please');
  const words = all.map(({ word }) => word).filter((word, index) => index === 0 || !/^ones?$/.test(word));
  const { things, plural } = thingsNamed(world, words, options);
  if (things.length === 1 || plural) return names(things);
  if (things.length > 1) return [...new Set([...words, ...sharedWords(world, things)])].join(' ');

  const said = words.join(' ');
  if (/^(all|both)( of them)?$/.test(said)) return names(options);
  if (/^(any|either)( of them)?$/.test(said)) return names(options.slice(0, 1));
  const place =
    said === 'last'
      ? options.length
      : (numberCalled(said.replace(/(?<=\d)(st|nd|rd|th)$/, '')) ?? ORDINALS.indexOf(said) + 1);
  if (place > 0) return names(options.slice(place - 1, place)) || undefined;

  const joint = all.findIndex(isConjunction);
  const parts =
    joint < 0 ? [] : [all.slice(0, joint), all.slice(joint + 1)].map((part) => chosen(world, part, options));
  return parts.length > 0 && parts.every(Boolean) ? parts.join(' and ') : undefined;
}

function sharedWords(world: WorldView, things: readonly Entity[]): string[] {
  const vocabularies = things.map((thing) => world.vocabularyOf(thing));
  return [...(vocabularies[0]?.nouns ?? [])].filter((word) => vocabularies.every(({ words }) => words.has(word)));
}

/** The answer to "what?", unless the reply is a fresh command. */
function supplied(world: WorldView, reply: readonly Token[], blank: Blank): string | undefined {
  const words = reply.map(({ word }) => word);
  const [first = ''] = words;
  if (blank === 'direction' && (first === 'to' || world.story.directions.called(words.join(' '))))
    return asTyped(reply);
  if (/^(again|g|)$/.test(first)) return undefined;
  if (thingsNamed(world, words, visibleThings(world)).things.length > 0) return asTyped(reply);
  // "In the box" answers "What do you want to put the lamp in?" as well as "box" does.
  if (reply.length > 1 && /^(in|into|on|onto|to|with|about|at)$/.test(first)) return asTyped(reply.slice(1));
  const { address, reading, isRephrased } = readSentence(world, reply);
  // "A dance" and "dance" are likelier to be topics than commands.
  const isLoose = isRephrased || ('verb' in reading && reading.verb.givesWay && reading.verb.path !== 'meta');
  if (blank === 'text') return reading.type === 'trouble' || isLoose ? asTyped(reply) : undefined;
  const isCommand =
    address.length > 0 || (reading.type === 'command' && !isRephrased) || world.story.grammar.startsCommand(first);
  return isCommand ? undefined : asTyped(reply);
}
