/** From the words of one command to what the player meant by them. */

import { nearestSpelling } from '../../../spelling.ts';
import type { Action } from '../actions/action.ts';
import { definite } from '../language/english.ts';
import type { Event } from '../language/narration.ts';
import type { MetaCommand } from '../meta/aside.ts';
import { STANDARD_DIRECTIONS } from '../model/directions.ts';
import { type Entity, NOTHING } from '../model/entity.ts';
import { type Roles, type Scene, SLOTS, type Slot, sceneIn } from '../model/scene.ts';
import { visibleThings } from '../model/scope.ts';
import { waysFrom } from '../model/ways.ts';
import type { WorldView } from '../model/world.ts';
import type { Blank, Match, Span } from './grammar.ts';
import { thingsNamed } from './naming.ts';
import { type Ambiguous, type Phrase, readPhrase, type Search, type Trouble } from './nouns.ts';
import { digitsOf, numberCalled } from './numbers.ts';
import { commandForPlace } from './places.ts';
import { otherNumbersOf } from './plurals.ts';
import { asTyped, type Token, tokenize, unquoted } from './words.ts';

export type Verb = Action | (MetaCommand & Pick<Action, 'givesWay'>);

export interface Command<V extends Verb = Verb> {
  type: 'command';
  verb: V;
  roles: Roles;
  /** Each in turn takes the role of `noun`. */
  nouns: Entity[];
  listed: boolean;
  /** What the parser assumed, to be said before the reply. */
  notes: Event[];
}

/** The player left a blank out. Their answer belongs at word `at`, after the `untyped` words. */
export interface Missing {
  type: 'missing';
  verb: Verb;
  blank: Blank;
  event: Event;
  at: number;
  untyped: string[];
}

export type Reading = Command | Ambiguous | Missing | Trouble;

/** Compared from left to right; the greater wins. */
type Merit = [outcome: number, ...tieBreaks: number[]];

interface Weighed {
  reading: Reading;
  merit: Merit;
}

export function readCommand(world: WorldView, tokens: readonly Token[], actor: Entity): Reading {
  const reading = readAsTyped(world, tokens, actor);
  if (reading.type !== 'trouble') return reading;
  const { grammar } = world.story;
  const words = tokens.map(({ word }) => word);
  const { matches } = grammar.matchAmong('firm', words);
  for (const { verb, spans } of actor === world.player ? matches : []) {
    const { from = 0, to = 0 } = spans.get('noun') ?? {};
    const meant = commandForPlace(world, verb.id, words.slice(from, to));
    const instead = meant === undefined ? undefined : readAsTyped(world, tokenize(meant), actor);
    if (instead?.type === 'command') return instead;
  }
  const spare = bestOf(grammar.matchAmong('giving way', words).matches, tokens, sceneIn(world, { actor }))?.reading;
  return spare && (spare.type === 'command' || matches.length === 0) ? spare : reading;
}

function bestOf(matches: readonly Match<Verb>[], tokens: readonly Token[], scene: Scene): Weighed | undefined {
  const words = tokens.map(({ word }) => word);
  return matches
    .filter((match) => !splitsAName(match, words, scene.world))
    .map((match) => weigh(match, tokens, scene))
    .sort((one, other) => compare(other.merit, one.merit))[0];
}

function readAsTyped(world: WorldView, tokens: readonly Token[], actor: Entity): Reading {
  const words = tokens.map(({ word }) => word);
  const { matches, furthest } = world.story.grammar.matchAmong('firm', words);
  const scene = sceneIn(world, { actor });
  const best = bestOf(matches, tokens, scene);
  if (best && best.reading.type !== 'trouble') return best.reading;

  // A thing's name by itself means "examine it".
  const [examine] = world.story.grammar.match(['examine', ...words]).matches;
  const whole = { from: 0, to: words.length };
  const bare = examine && weigh({ ...examine, spans: new Map([['noun', whole]]) }, tokens, scene).reading;
  if (bare && bare.type !== 'trouble' && thingsNamed(world, words, visibleThings(world)).things.length > 0) return bare;
  if (furthest > (best?.merit[1] ?? 0)) {
    const text = asTyped(tokens.slice(0, furthest));
    return { type: 'trouble', events: [{ id: 'parser.unexpected', text }], culprit: furthest };
  }
  return best?.reading ?? notUnderstood(world, tokens);
}

function notUnderstood(world: WorldView, tokens: readonly Token[]): Trouble {
  const { grammar } = world.story;
  const { word = '', typed = '' } = tokens[0] ?? {};
  if (grammar.startsCommand(word)) {
    const id = tokens.length === 1 ? 'parser.incomplete' : 'parser.unexpected';
    return { type: 'trouble', events: [{ id, text: typed }], culprit: Math.min(1, tokens.length - 1) };
  }
  // Only a whole name, alone or before an order, is a thing's. In "plant seed" the first word is meant as a verb.
  const comma = tokens.findIndex((token) => token.word === ',');
  const opening = comma < 0 ? tokens : tokens.slice(0, comma);
  const name = opening.map((token) => token.word);
  const remembered = answeringToAny(world, name).filter((thing) => world.is(thing, 'seen'));
  const isAmong = (things: readonly Entity[]): boolean => thingsNamed(world, name, things).things.length > 0;
  if (isAmong(remembered) && !isAmong(visibleThings(world))) {
    return { type: 'trouble', events: [{ id: 'parser.unknownWord', text: asTyped(opening) }], culprit: 0 };
  }
  const shown = visibleThings(world).filter((thing) => world.is(thing, 'seen'));
  const names = tokens.length === 1 ? shown.flatMap((thing) => [...world.vocabularyOf(thing).nouns]) : [];
  // A verb that only this story has may be a secret.
  const isStandard = (first: string): boolean =>
    grammar.linesStarting(first).some(({ verb }) => verb.path === 'meta' || !verb.isAuthored);
  const text = nearestSpelling(word, [
    ...[...grammar.firstWords].filter(isStandard),
    ...STANDARD_DIRECTIONS,
    ...waysFrom(world, world.here).map(({ direction }) => direction),
    'again',
    ...names,
  ]);
  const events: Event[] = [{ id: 'parser.unknownVerb', text: unquoted(typed) }];
  return { type: 'trouble', events: text ? [...events, { id: 'parser.suggestion', text }] : events, culprit: 0 };
}

function answeringToAny(world: WorldView, words: readonly string[]): Entity[] {
  return [
    ...new Set(words.flatMap((word) => [word, ...otherNumbersOf(word)]).flatMap((word) => world.answeringTo(word))),
  ];
}

/** "Give red ball" is not "give the red one a ball". */
function splitsAName({ spans }: Match<Verb>, words: readonly string[], world: WorldView): boolean {
  const [one, other] = [...spans].filter(([blank, { from, to }]) => isSlot(blank) && to > from).map(([, span]) => span);
  if (!one || one.to !== other?.from) return false;
  return thingsNamed(world, words.slice(one.from, other.to), visibleThings(world)).things.length > 0;
}

function isSlot(blank: Blank): blank is Slot {
  return SLOTS.some((slot) => slot === blank);
}

function weigh(match: Match<Verb>, tokens: readonly Token[], base: Scene): Weighed {
  const { verb, spans, literals } = match;
  const scene: Scene = { ...base, action: verb.id, ...plainBlanks(match, tokens, base.world) };
  const phrases = new Map<Slot, Phrase>();
  // Each slot's choice may depend on the others', so the later slots are read both before the noun and after it.
  for (const slot of ['third', 'second', 'noun', 'second', 'third'] as const) {
    const [span, target] = [spans.get(slot), verb[slot]];
    const phrase =
      span && target && readSlot(searchFor({ tokens, scene, target, verb: verbOf(match) }, span), span, slot);
    if (phrase) phrases.set(slot, phrase);
    else phrases.delete(slot);
    scene[slot] = phrase?.type === 'things' ? (phrase.things[0] ?? NOTHING) : NOTHING;
  }

  const inOrder = [...spans.keys()].flatMap((blank) => (isSlot(blank) && phrases.get(blank)) || []);
  const absent = [...spans].filter(([blank, { from, to }]) => from === to && !(isSlot(blank) && phrases.has(blank)));
  const fit = SLOTS.filter((slot) => scene[slot] !== NOTHING).reduce((sum, slot) => {
    const fits = verb[slot]?.fits?.(scene[slot], scene);
    return sum + (fits === undefined ? 0 : fits ? 1 : -1);
  }, 0);
  const gaps = [...spans.values()].filter(({ from, to }) => from === to).length;

  const problem = inOrder.find((phrase) => phrase.type === 'trouble');
  if (problem) {
    const understood = inOrder.filter((phrase) => phrase.type !== 'trouble').length;
    return { reading: problem, merit: [0, literals, -gaps, understood] };
  }
  const ambiguity = inOrder.find((phrase) => phrase.type === 'ambiguous');
  const [gap] = absent;
  if (gap) {
    const question = missing(match, gap, tokens, scene);
    return { reading: ambiguity ?? question, merit: [1, literals, fit, -question.untyped.length, -gaps] };
  }
  const merit: Merit = [gaps > 0 ? 2 : 3, literals, fit];
  if (ambiguity) return { reading: ambiguity, merit };

  const noun = phrases.get('noun');
  const { things: nouns = [], listed = false } = noun?.type === 'things' ? noun : {};
  const guesses = inOrder.flatMap((phrase) => (phrase.type === 'things' && phrase.guessed ? phrase.things : []));
  const notes = guesses.map((thing): Event => {
    const words = [...(thing === scene.noun ? [] : match.untyped), definite(scene.world, [thing])];
    return { id: 'parser.assumed', text: words.join(' ') };
  });
  const { actor, second, third, direction, text, number, word } = scene;
  const roles = { actor, noun: scene.noun, second, third, direction, text, number, word };
  return { reading: { type: 'command', verb, roles, nouns, listed, notes }, merit };
}

function plainBlanks(
  { spans }: Match<Verb>,
  tokens: readonly Token[],
  world: WorldView,
): Pick<Roles, 'text' | 'number' | 'direction' | 'word'> {
  const [text = [], number = [], direction = []] = (['text', 'number', 'direction'] as const).map((blank) => {
    const { from = 0, to = 0 } = spans.get(blank) ?? {};
    return tokens.slice(from, to);
  });
  return {
    text: spans.has('text') ? unquoted(asTyped(text)) : (digitsOf(asTyped(number)) ?? ''),
    number: numberCalled(asTyped(spans.has('number') ? number : text)) ?? 0,
    direction: world.story.directions.called(direction.map(({ word }) => word).join(' ')),
    word: tokens[0]?.word ?? '',
  };
}

/** "Pick up", of the line `pick up {noun}`. */
function verbOf({ elements }: Match<Verb>): string {
  const opening = elements.slice(
    0,
    elements.findIndex((element) => 'blank' in element),
  );
  return opening.flatMap((element) => ('words' in element ? element.words.slice(0, 1) : [])).join(' ');
}

function searchFor(base: Omit<Search, 'among'>, span: Span): Search {
  const { tokens, target } = base;
  const { world } = base.scene;
  if (target.needs !== 'memory') return { ...base, among: visibleThings(world) };
  const words = tokens.slice(span.from, span.to).map(({ word }) => word);
  const known = answeringToAny(world, words).filter((entity) => world.is(entity, entity.isRoom ? 'visited' : 'seen'));
  // "Go to garden" means the room, even if the garden can be seen as scenery from next door.
  const rooms = thingsNamed(
    world,
    words,
    known.filter((entity) => entity.isRoom),
  ).things;
  return { ...base, among: rooms.length > 0 ? rooms : known };
}

/** Nothing, if the slot was left out and is not implied. */
function readSlot(search: Search, span: Span, slot: Slot): Phrase | undefined {
  const { target, scene, among, verb } = search;
  if (span.from === span.to) {
    const isTaken = (thing: Entity): boolean => SLOTS.some((other) => other !== slot && scene[other] === thing);
    const things = among.filter((thing) => target.implied?.(thing, scene) && !isTaken(thing));
    return things.length === 1 ? { type: 'things', things, listed: false, guessed: true } : undefined;
  }
  const phrase = readPhrase(search, span);
  if (phrase.type !== 'things' || phrase.things.length < 2 || (slot === 'noun' && target.all)) return phrase;
  const isOneName = thingsNamed(
    scene.world,
    search.tokens.slice(span.from, span.to).map(({ word }) => word),
    among,
  ).plural;
  if (isOneName) return { type: 'ambiguous', options: phrase.things, span };
  return { type: 'trouble', events: [{ id: 'parser.onlyOne', text: verb }] };
}

/** Asks "What do you want to put the lamp in?", in the player's own words as far as they went. */
function missing(match: Match<Verb>, [blank, gap]: [Blank, Span], tokens: readonly Token[], scene: Scene): Missing {
  const { elements, spans, verb } = match;
  const said = tokens.slice(0, gap.from).map(({ word }) => word);
  const earlier = [...spans].slice(0, [...spans.keys()].indexOf(blank));
  const assumed: string[] = [];
  for (const [other, { from, to }] of earlier.reverse()) {
    if (!isSlot(other) || scene[other] === NOTHING) continue;
    if (from === to) assumed.push(scene.world.nameOf(scene[other]));
    const isOne = from === to || !thingsNamed(scene.world, said.slice(from, to), visibleThings(scene.world)).plural;
    if (isOne && !/\b(and|all|them)\b/.test(said.slice(from, to).join(' '))) {
      said.splice(from, to - from, definite(scene.world, [scene[other]]));
    }
  }
  const position = elements.findIndex((element) => 'blank' in element && element.blank === blank);
  const later = elements.slice(position).filter((element) => 'words' in element && !element.optional).length;
  const untyped = gap.from < tokens.length ? [] : match.untyped.slice(0, match.untyped.length - later);
  const [first] = elements;
  if (first && 'words' in first && said[0]?.length === 1) said[0] = first.words[0] ?? '';
  if (/^(hello|hi|hey)$/.test(said[0] ?? '')) said[0] = 'greet';
  const text = [...said, ...untyped].join(' ');
  const wantsPerson = isSlot(blank) && verb[blank]?.person;
  const id = blank === 'direction' ? 'parser.where' : wantsPerson ? 'parser.whom' : 'parser.what';
  return { type: 'missing', verb, blank, event: { id, text }, at: gap.from, untyped: [...assumed, ...untyped] };
}

function compare(one: Merit, other: Merit): number {
  return one.map((value, index) => value - (other[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
