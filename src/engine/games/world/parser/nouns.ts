/** Noun phrases: names, pronouns, counts, lists, ALL and EXCEPT, and "the key on the bench". */

import { nearestSpelling } from '../../../spelling.ts';
import type { Target } from '../actions/action.ts';
import { PARTS_OF_ANY_ROOM } from '../actions/looking.ts';
import { alike } from '../language/english.ts';
import type { Event } from '../language/narration.ts';
import type { Entity } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { barrierBetween, isOpaque, scopeOf } from '../model/scope.ts';
import type { Pronoun } from '../model/world.ts';
import type { Span } from './grammar.ts';
import { answersInOtherNumber, answersTo, thingsNamed } from './naming.ts';
import { numberCalled } from './numbers.ts';
import { asTyped, isConjunction, isFiller, type Token } from './words.ts';

/** `listed` things are reported a line each. `guessed` means that the parser chose between different things. */
export type Found = { type: 'things'; things: Entity[]; listed: boolean; guessed?: boolean };
export type Ambiguous = { type: 'ambiguous'; options: Entity[]; span: Span };
/** `culprit` is the word that OOPS would replace. */
export type Trouble = { type: 'trouble'; events: Event[]; culprit?: number | undefined };
export type Phrase = Found | Ambiguous | Trouble;

export interface Search {
  tokens: readonly Token[];
  scene: Scene;
  target: Target;
  /** The verb as the player would be asked about it: "take". */
  verb: string;
  among: readonly Entity[];
}

const ALL = ['all', 'everything', 'every', 'each', 'both'];
const EXCEPT = ['except', 'but', 'excluding'];
const PLACE = ['in', 'inside', 'on', 'from', 'off', 'out'];
const JOINTS = [
  ...PLACE,
  ...['to', 'at', 'with', 'into', 'onto', 'under', 'behind', 'over', 'through', 'around', 'against', 'about', 'for'],
  ...['up', 'down', 'away', 'back'],
];
const ANY = ['a', 'an', 'any', 'another', 'either'];
const SELF = ['me', 'myself', 'self'];
const ADDRESSED = ['you', 'yourself'];
const PRONOUNS = new Map<string, Pronoun>(
  Object.entries({
    it: 'it',
    that: 'it',
    this: 'it',
    them: 'them',
    those: 'them',
    these: 'them',
    him: 'him',
    her: 'her',
  }),
);

/** The words of a phrase that are in no thing's name. */
export const PHRASE_WORDS: readonly string[] = [
  ...ALL,
  ...EXCEPT,
  ...PLACE,
  ...ANY,
  ...SELF,
  ...ADDRESSED,
  ...PRONOUNS.keys(),
];

const ANY_THING: Target = { needs: 'sight' };

export function readPhrase(search: Search, span: Span): Phrase {
  // A name may itself contain "and", "of" or a number.
  if (thingsNamed(search.scene.world, wordsIn(search, span), search.among).things.length > 0)
    return readItem(search, span);
  const except = indexOf(search, span, ({ word }) => EXCEPT.includes(word));
  if (except === undefined) return readList(search, span);

  const from = except + (search.tokens[except + 1]?.word === 'for' ? 2 : 1);
  const spared = new Set<Entity>();
  for (const item of itemsOf(search, { from, to: span.to })) {
    const { things } = thingsNamed(search.scene.world, wordsIn(search, item), search.among);
    const phrase = things.length > 0 ? found(things, true) : readItem({ ...search, target: ANY_THING }, item);
    if (phrase.type !== 'things') return phrase;
    for (const thing of phrase.things) spared.add(thing);
  }
  const wanted = readList(search, { from: span.from, to: except });
  if (wanted.type !== 'things') return wanted;
  const things = wanted.things.filter((thing) => !spared.has(thing));
  return things.length > 0 ? found(things, true) : trouble({ id: 'parser.noneSuit', text: search.verb });
}

function readList(search: Search, span: Span): Phrase {
  const items = itemsOf(search, span);
  if (items.length < 2) return readItem(search, items[0] ?? span);
  const things = new Set<Entity>();
  for (const item of items) {
    const phrase = readItem(search, item);
    if (phrase.type !== 'things') return phrase;
    for (const thing of phrase.things) things.add(thing);
  }
  return found([...things], true);
}

function itemsOf({ tokens }: Search, span: Span): Span[] {
  const items: Span[] = [];
  for (let [from, at] = [span.from, span.from]; at <= span.to; at++) {
    const token = tokens[at];
    if (at < span.to && token && !isConjunction(token)) continue;
    if (at > from) items.push({ from, to: at });
    from = at + 1;
  }
  return items;
}

function readItem(search: Search, span: Span): Phrase {
  const { scene, among } = search;
  const words = wordsIn(search, span);
  const [first = ''] = words;
  scene.world.effort.spend(among.length);
  const named = thingsNamed(search.scene.world, words, among);
  const isAddressed = words.length === 1 && ADDRESSED.includes(first);
  // Whoever was played first answers to these words, but has no claim to them once left behind.
  const isLeftBehind = (thing: Entity): boolean => thing === scene.world.story.player && thing !== scene.world.player;
  if (isAddressed && named.things.every(isLeftBehind)) return found([scene.actor], false);
  if (named.things.length > 0) {
    return named.plural ? chooseAll(search, named.things) : choose(search, named.things, span, ANY.includes(first));
  }
  if (words.length === 1 && SELF.includes(first)) return found([scene.world.player], false);
  const pronoun = words.length === 1 ? PRONOUNS.get(first) : undefined;
  if (pronoun) return readPronoun(search, pronoun, span);

  const place = indexOf(search, { from: span.from + 1, to: span.to - 1 }, ({ word }) => PLACE.includes(word));
  if (place !== undefined) return readPlaced(search, span, place);
  if (first.endsWith("'s") && words.length > 1) return readOwned(search, span);
  return readQuantity(search, span);
}

function readPronoun(search: Search, pronoun: Pronoun, span: Span): Phrase {
  const { pronouns } = search.scene.world;
  const meant = pronouns.get(pronoun) ?? (pronoun === 'them' ? pronouns.get('it') : undefined);
  if (!meant) return trouble({ id: 'parser.noPronoun', text: typedIn(search, span) }, span.from);
  const present = meant.filter((thing) => search.target.needs === 'memory' || search.among.includes(thing));
  if (present.length === 0) return trouble({ id: 'parser.pronounGone', items: meant }, span.from);
  return found(present, meant.length > 1);
}

/** "The coin in the box", "all from the bag", "two coins out of the purse". */
function readPlaced(search: Search, span: Span, place: number): Phrase {
  const from = place + (search.tokens[place + 1]?.word === 'of' ? 2 : 1);
  const holder = readItem({ ...search, target: ANY_THING }, { from, to: span.to });
  return holder.type === 'things' ? readWithin(search, { from: span.from, to: place }, holder) : holder;
}

/** "Bob's hat". */
function readOwned(search: Search, span: Span): Phrase {
  const owner = search.tokens[span.from]?.word.slice(0, -2) ?? '';
  const { things } = thingsNamed(search.scene.world, [owner], search.among);
  if (things.length === 0) return notFound(search, span);
  return readWithin(search, { from: span.from + 1, to: span.to }, found(things, false));
}

function readWithin(search: Search, span: Span, { things: holders }: Found): Phrase {
  const { world, actor } = search.scene;
  const among = search.among.filter((thing) => holders.some((holder) => world.encloses(holder, thing)));
  const [second = actor] = holders;
  if (among.length === 0 && isOpaque(world, second)) return trouble({ id: 'parser.shut', second });
  // Naming the holder overrules what ALL would leave alone, such as the contents of a bag in hand.
  const all: Target['all'] = (thing) => holders.includes(world.holderOf(thing));
  const target = search.target.all ? { ...search.target, all } : search.target;
  const phrase = readItem({ ...search, among, target }, span);
  if (phrase.type !== 'trouble' || phrase.culprit === undefined) return phrase;
  return {
    ...phrase,
    events: [{ id: 'parser.notThere', text: nameIn(search, span), second }, ...phrase.events.slice(1)],
  };
}

/** "All", "all the coins", "two coins", "one of the balls", "any ball", "the red one". */
function readQuantity(search: Search, span: Span): Phrase {
  const start = indexOf(search, span, ({ word }) => !isFiller(word)) ?? span.from;
  const lead = search.tokens[start]?.word ?? '';
  const countTo = (to: number): number | undefined => numberCalled(typedIn(search, { from: start, to }));
  let after = start + 1;
  for (let to = after + 1; to < span.to; to++) if (countTo(to) !== undefined) after = to;
  const count = ANY.includes(lead) ? 1 : countTo(after);
  const rest = { from: search.tokens[after]?.word === 'of' ? after + 1 : after, to: span.to };
  const isBare = rest.from >= rest.to;
  if (ALL.includes(lead) && isBare) return chooseEverything(search);
  if (isBare || (!ALL.includes(lead) && count === undefined)) {
    const endsInOne = span.to - start > 1 && /^ones?$/.test(search.tokens[span.to - 1]?.word ?? '');
    return endsInOne ? readItem(search, { from: span.from, to: span.to - 1 }) : notFound(search, span);
  }

  const words = wordsIn(search, rest);
  const pool = words.join() === 'them' ? readPronoun(search, 'them', rest) : undefined;
  const things = pool?.type === 'things' ? pool.things : thingsNamed(search.scene.world, words, search.among).things;
  if (things.length === 0) return pool ?? notFound(search, rest);
  if (count === undefined) return chooseAll(search, things);
  const suitable = likeliest(search, things);
  if (count <= 0) return trouble({ id: 'parser.noneSuit', text: search.verb });
  if (suitable.length < count) return trouble({ id: 'parser.tooFew', items: suitable, text: search.verb });
  return found(handiestFirst(search, suitable).slice(0, count), count > 1);
}

function chooseEverything({ scene, target, among, verb }: Search): Phrase {
  const { world } = scene;
  if (!target.all) return trouble({ id: 'parser.onlyOne', text: verb });
  const suitable = new Set(
    among.filter(
      (thing) =>
        thing !== scene.actor &&
        thing !== scene.second &&
        (target.fits?.(thing, scene) ?? true) &&
        target.all?.(thing, scene),
    ),
  );
  // What is in a box goes wherever the box goes.
  const things = [...suitable].filter((thing) => !suitable.has(world.holderOf(thing)) || target.needs === 'sight');
  return things.length > 0 ? found(things, true) : trouble({ id: 'parser.noneSuit', text: verb });
}

function chooseAll(search: Search, named: Entity[]): Phrase {
  const things = likeliest(search, named);
  const [first] = things;
  // "Examine coins" wants one description, not three.
  const oneWillDo =
    first && alike(search.scene.world, things).length === 1 && (!search.target.all || search.target.needs === 'sight');
  return oneWillDo ? found([first], false) : found(things, things.length > 1);
}

function choose(search: Search, named: Entity[], span: Span, anyWillDo: boolean): Phrase {
  const options = alike(search.scene.world, handiestFirst(search, likeliest(search, named))).map(([thing]) => thing);
  if (options.length > 1 && !anyWillDo)
    return { type: 'ambiguous', options: named.filter((thing) => options.includes(thing)), span };
  return { ...found(options.slice(0, 1), false), guessed: alike(search.scene.world, named).length > 1 };
}

/** Which of several identical things their name alone would mean. */
export function meantAmong(search: Pick<Search, 'scene' | 'target'>, things: Entity[]): Entity | undefined {
  return handiestFirst(search, likeliest(search, things))[0];
}

/** Those that the action suits, if it suits any. */
function likeliest({ scene, target }: Pick<Search, 'scene' | 'target'>, things: Entity[]): Entity[] {
  const suitable = things.filter((thing) => target.fits?.(thing, scene) ?? true);
  return suitable.length > 0 ? suitable : things;
}

/** Settles which of several identical things is meant: one lying loose, before one put away or shut in. */
function handiestFirst({ scene }: Pick<Search, 'scene'>, things: readonly Entity[]): Entity[] {
  const { world, actor } = scene;
  if (things.length < 2) return [...things];
  const bother = (thing: Entity): number =>
    2 * Number(barrierBetween(world, actor, thing) !== undefined) +
    Number(world.holdersOf(thing).slice(1).includes(actor));
  return things
    .map((thing) => ({ thing, bother: bother(thing) }))
    .sort((one, other) => one.bother - other.bother)
    .map(({ thing }) => thing);
}

function notFound(search: Search, span: Span): Trouble {
  const { scene, among, tokens, target } = search;
  const { world } = scene;
  const isKnown = (word: string): boolean =>
    among.some((thing) => answersTo(world, thing, word) || answersInOtherNumber(world, thing, word));
  const stranger = indexOf(search, span, ({ word }) => !isFiller(word) && !isKnown(word));
  const text = nameIn(search, span);
  if (PARTS_OF_ANY_ROOM.includes(text.toLowerCase()) && target.needs !== 'memory')
    return trouble({ id: 'parser.unimportant', text: text.toLowerCase() }, stranger);
  // In "push box to Bob" the box is in plain view. It is the rest that makes no sense.
  const joint = tokens[stranger ?? -1]?.word ?? '';
  if (stranger && JOINTS.includes(joint))
    return trouble({ id: 'parser.unexpected', text: asTyped(tokens.slice(0, stranger)) }, stranger);
  const missing = scopeOf(world).lit ? 'parser.unknownWord' : 'parser.tooDark';
  const events: Event[] = [{ id: target.needs === 'memory' ? 'parser.unknownPlace' : missing, text }];
  const word = tokens[stranger ?? -1]?.word;
  if (word && world.answeringTo(word).length === 0) {
    const shown = among.filter((thing) => thing.isRoom || world.is(thing, 'seen'));
    const guess = nearestSpelling(
      word,
      shown.map((thing) => world.vocabularyOf(thing)).flatMap(({ words, plurals }) => [...words, ...plurals]),
    );
    if (guess) events.push({ id: 'parser.suggestion', text: guess });
  }
  return { type: 'trouble', events, culprit: stranger ?? indexOf(search, span, ({ word }) => !isFiller(word)) };
}

function found(things: Entity[], listed: boolean): Found {
  return { type: 'things', things, listed };
}

function trouble(event: Event, culprit?: number): Trouble {
  return { type: 'trouble', events: [event], culprit };
}

function indexOf({ tokens }: Search, { from, to }: Span, test: (token: Token) => boolean): number | undefined {
  const index = tokens.findIndex((token, at) => at >= from && at < to && test(token));
  return index < 0 ? undefined : index;
}

function wordsIn({ tokens }: Search, { from, to }: Span): string[] {
  return tokens.slice(from, to).map(({ word }) => word);
}

function typedIn({ tokens }: Search, { from, to }: Span): string {
  return asTyped(tokens.slice(from, to));
}

function nameIn(search: Search, span: Span): string {
  return typedIn(search, { ...span, from: indexOf(search, span, ({ word }) => !isFiller(word)) ?? span.from });
}
