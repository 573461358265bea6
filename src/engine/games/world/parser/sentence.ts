/** Finds the first command in a line, and whom it is addressed to. */
import { goodbye } from '../actions/talking.ts';
import type { Event } from '../language/narration.ts';
import type { Entity } from '../model/entity.ts';
import { visibleThings } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';
import { thingsNamed } from './naming.ts';
import { type Reading, readCommand } from './reading.ts';
import { rephrased } from './rephrasing.ts';
import { asTyped, endsSentence, isConjunction, type Token, tokenize } from './words.ts';

export interface Sentence {
  /** "Bob," if this is an order. */
  address: Token[];
  /** The command's own words, which the positions in `reading` count. */
  words: Token[];
  reading: Reading;
  /** The words are not the player's, but a standard way of saying the same. */
  isRephrased?: boolean;
  /** The rest of a chain, to be sent once this command has succeeded. */
  rest: string;
}

export const MOST_WORDS = 50;
const MOST_COMMANDS = 1000;
const COURTESIES =
  /^(?:(?:please|kindly|now|and|then|[.,;!?]|(?:can|could|may) i|i (?:want|would like) to|try to|let's|lets) )+/;

/** `listener` is whoever the player last spoke to. */
export function readSentence(world: WorldView, line: readonly Token[], listener?: Entity): Sentence {
  const tokens = withoutCourtesies(line);
  const stop = tokens.findIndex(endsSentence);
  const sentence = stop < 0 ? tokens : tokens.slice(0, stop);
  if (sentence.length === 0) return refused('parser.empty');
  if (sentence.length > MOST_WORDS) return refused({ id: 'parser.tooLong', number: MOST_WORDS });
  if (sentencesIn(tokens) > MOST_COMMANDS) return refused({ id: 'parser.tooMany', number: MOST_COMMANDS });

  const { actor, start } = addressee(world, sentence) ?? { actor: world.player, start: 0 };
  const address = start > 0 ? tokenize(`${world.nameOf(actor)},`) : [];
  const cut = (end: number): Sentence => {
    const words = trimmed(withoutCourtesies(tokens.slice(start, end)));
    const later = withoutCourtesies(tokens.slice(end));
    // "Bob, take the lamp then go north" is all for Bob; a full stop ends the order.
    const isSameBreath = later.length > 0 && !/^[.;!?]$/.test(tokens[end]?.word ?? '');
    const rest = asTyped([...(isSameBreath ? address : []), ...later]);
    const read = (said: readonly Token[]): Reading => (start > 0 ? readOrder : readCommand)(world, said, actor);
    const typed = { address, words, rest, reading: read(words) };
    const plainer = tokenize(rephrased(world, words, typed.reading, listener) ?? '');
    const reading = plainer.length > 0 ? read(plainer) : undefined;
    if (!reading || (reading.type === 'trouble' && typed.reading.type !== 'trouble')) return typed;
    return { address, words: plainer, rest, reading, isRephrased: true };
  };

  const whole = cut(sentence.length);
  if (whole.reading.type !== 'trouble') return whole;
  // "Take lamp and go north": a list that makes no sense as a list may be a chain.
  const joint = sentence.findIndex(
    (token, index) =>
      index > start && isConjunction(token) && world.story.grammar.startsCommand(sentence[index + 1]?.word ?? ''),
  );
  return joint < 0 ? whole : cut(joint);
}

function refused(event: Event): Sentence {
  return { address: [], words: [], reading: { type: 'trouble', events: [event] }, rest: '' };
}

function sentencesIn(tokens: readonly Token[]): number {
  const stops = tokens.map(endsSentence);
  return stops.filter((isStop, index) => !isStop && (stops[index - 1] ?? true)).length;
}

function withoutCourtesies(tokens: readonly Token[]): Token[] {
  const opening = tokens.slice(0, MOST_WORDS).map(({ word }) => `${word} `);
  const [courtesies = ''] = COURTESIES.exec(opening.join('')) ?? [];
  return tokens.slice(courtesies.split(' ').length - 1);
}

function trimmed(tokens: Token[]): Token[] {
  const last = tokens.findLastIndex((token) => !isConjunction(token) && token.word !== 'please');
  // "Say please" needs its last word.
  return tokens.length === 2 && tokens[0]?.word === 'say' ? tokens : tokens.slice(0, last + 1);
}

/** "Bob, …", "tell Bob to …" or "ask Bob to …". */
function addressee(world: WorldView, sentence: readonly Token[]): { actor: Entity; start: number } | undefined {
  const words = sentence.map(({ word }) => word);
  const isReported = ['tell', 'ask', 'order'].includes(words[0] ?? '') && words.includes('to');
  const end = words.indexOf(isReported ? 'to' : ',');
  if (end < 1) return undefined;
  const { things } = thingsNamed(world, words.slice(Number(isReported), end), visibleThings(world));
  const isVerb = !isReported && world.story.grammar.startsCommand(words[0] ?? '');
  const actor = things.find((thing) => world.is(thing, 'person')) ?? (isVerb ? undefined : things[0]);
  return actor && { actor, start: end + 1 };
}

/** Some things said to a character are conversation, and not orders at all. */
function readOrder(world: WorldView, words: readonly Token[], actor: Entity): Reading {
  const { player } = world;
  if (!world.is(actor, 'person')) return { type: 'trouble', events: [{ id: 'parser.notPerson', noun: actor }] };
  const said = asTyped(words);
  const [, topic] = /^(?:tell me about|what about|what is|who is|where is) (.+)/i.exec(said) ?? [];
  const isRemark = /^(hello|hi|yes|no|["“].*|)$/i.test(said);
  if (topic || isRemark) {
    const line = topic
      ? `ask ${world.nameOf(actor)} about ${topic}`
      : `say ${said || 'hello'} to ${world.nameOf(actor)}`;
    const reading = readCommand(world, tokenize(line), player);
    if (reading.type === 'command') return reading;
  }
  const reading = readCommand(world, words, actor);
  if (reading.type === 'command' && reading.verb === goodbye) {
    return { ...reading, roles: { ...reading.roles, actor: player, noun: actor }, nouns: [actor], notes: [] };
  }
  const isMeta = reading.type === 'command' && reading.verb.path === 'meta';
  return isMeta ? { type: 'trouble', events: [{ id: 'parser.metaOrder', actor }] } : reading;
}
