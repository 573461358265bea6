/**
 * Other ways of saying what a standard command says. They are tried only on what the grammar could not read, so they
 * take no words from a story's own verbs, and they lead to the command for which its rules were written.
 */
import { topicWithin } from '../actions/topics.ts';
import type { Entity } from '../model/entity.ts';
import { visibleThings } from '../model/scope.ts';
import type { WorldView } from '../model/world.ts';
import { thingsNamed } from './naming.ts';
import type { Reading } from './reading.ts';
import { asTyped, type Token, wordsOf } from './words.ts';

const WORDINGS: [RegExp, string][] = [
  [
    /^(?:look|l|peer|gaze) (?:up|down|over|across|along|a?round|towards?|beyond) (?:at )?(?!in |into )(.+)/,
    'examine $1',
  ],
  [/^(?:look|l|peer|gaze) (?:up|down) (?:in|into) (.+)/, 'search $1'],
  [/^(?:look|l|search|hunt) for (.+)/, 'find $1'],
  [/^(?:peer|peek|gaze|glance|stare)\b(.*)/, 'look$1'],
  [/^(?:view|observe|see|exam|ex) (.+)/, 'examine $1'],
  [/^(?:reach|feel) (in|into|inside|under|behind) (.+)/, 'look $1 $2'],
  [/^(?:who am i|look at self)$/, 'examine me'],
  [/^(?:crawl|creep|wade|fly|proceed) (?!under|behind)(.+)/, 'go $1'],
  [/^(?:walk|run|move|pass|squeeze) (in|into|inside|on|onto|through) (.+)/, 'go $1 $2'],
  [/^(?:go|walk) (?:out of|out) (.+)/, 'exit $1'],
  [/^(?:go|walk|run) (?:over|across) (.+)/, 'cross $1'],
  [/^(?:walk|run) (up|down) (.+)/, 'go $1 $2'],
  [/^(?:get|stand) up from (.+)/, 'get off $1'],
  [/^(?:go to (?:sleep|bed)|fall asleep|take a nap)$/, 'sleep'],
  [/^(?:sleep|rest|lay down) (on|in) (.+)/, 'lie $1 $2'],
  [/^wait (?:for|until|here|a while|a moment)\b.*/, 'wait'],
  [/^(?:push|press|lean) (?:on|against|down) (.+)/, 'push $1'],
  [/^(?:push|pull|force|pry|prise) (?:open (.+)|(.+) open)$/, 'open $1$2'],
  [/^(?:push|pull|slam) (?:shut (.+)|(.+) (?:shut|closed))$/, 'close $1$2'],
  [/^(?:knock|kick|break|smash) (?:(?:down|over|open) (.+)|(.+) (?:down|over|open))$/, 'attack $1$2'],
  [/^(?:slap|stab|shoot|murder|bash|crush|shatter) (.+)/, 'attack $1'],
  [/^(?:throw|toss) (?:away (.+)|(.+) away)$/, 'drop $1$2'],
  [/^(?:turn|flip) (?:over (.+)|(.+) (?:over|a?round|left|right|(?:anti|counter)?clockwise))$/, 'turn $1$2'],
  [/^(?:turn|spin) a?round$/, 'look'],
  [/^(?:flip|flick|toggle) (.+)/, 'switch $1'],
  [/^get rid of (.+)/, 'drop $1'],
  [/^(take|get|drop) it all$/, '$1 all'],
  [/^(?:grab|hold|hang) on ?to (.+)/, 'touch $1'],
  [/^nouns$/, 'pronouns'],
  [/^(?:unscript|noscript)$/, 'transcript off'],
  [/^try (?:on (.+)|(.+) on)$/, 'wear $1$2'],
  [/^(?:shout|yell|scream|call) to (.+)/, 'talk to $1'],
  [/^(?:shout|yell|scream|call) (?:out|for help)$/, 'shout'],
  [/^(?:call|hail) (.+)/, 'talk to $1'],
  [/^(?:think|ponder) (?:about|of) .+/, 'think'],
  [/^sing .+/, 'sing'],
  [/^(?:thank you|thanks),? (?:to )?(.+)/, 'thank $1'],
  [/^(?:smell|sniff) (?:the )?(?:air|room)$|^breathe$/, 'smell'],
  [/^search (?:the )?(?:room|here|area)$/, 'look'],
  [/^(?:take|check|show) (?:my )?inv(?:entory)?$|^what (?:do i have|am i carrying)$/, 'inventory'],
];

const CLAUSE_WORDS = ['that', 'why', 'where', 'if', 'whether', 'who', 'what', 'when', 'how', 'which'];
const ABBREVIATIONS = new Map(Object.entries({ a: 'ask', t: 'tell' }));

/** The words that only a rephrasing may know. */
export const REPHRASED_WORDS: readonly string[] = [
  ...WORDINGS.flatMap(([pattern]) => pattern.source.match(/(?<!\\)[a-z]+/g) ?? []),
  ...CLAUSE_WORDS,
  ...ABBREVIATIONS.keys(),
];

/** `reading` is what the grammar made of the words, and `listener` is whoever the player last spoke to. */
export function rephrased(
  world: WorldView,
  tokens: readonly Token[],
  reading: Reading,
  listener: Entity | undefined,
): string | undefined {
  const words = tokens.map(({ word }) => word);
  const [first = ''] = words;
  const verb = ABBREVIATIONS.get(first);
  if (verb && !world.story.grammar.startsCommand(first)) {
    const people = visibleThings(world).filter((thing) => thing !== world.player && world.is(thing, 'person'));
    // With nobody to ask, "a lamp" is a thing's name.
    if (people.length === 0 && reading.type !== 'trouble') return undefined;
    const name = listener && people.length > 1 && people.includes(listener) ? nameOf(world, listener) : '';
    return `${verb} ${name} about ${asTyped(tokens.slice(words[1] === 'about' ? 2 : 1))}`;
  }
  // "Look up chimney" is also the start of "look up chimney in book".
  if (reading.type !== 'trouble' && !(reading.type === 'missing' && reading.verb.id === 'consult')) return undefined;
  if (first === 'ask' || first === 'tell') return withTopic(world, tokens);

  const said = asTyped(tokens).toLowerCase();
  const [, place = ''] = /^(?:x|examine|(?:look|l) (?:at|towards?)) (?:the )?(.+)/.exec(words.join(' ')) ?? [];
  if (world.story.directions.called(place)) return `look ${place}`;
  const [, pushed, way = ''] = /^((?:push|pull|drag|move|shove) .+?) (?:to the |to )?(\S+)$/.exec(said) ?? [];
  if (world.story.directions.called(way)) return pushed;
  const wording = WORDINGS.find(([pattern]) => pattern.test(said));
  return wording && said.replace(...wording);
}

function nameOf(world: WorldView, person: Entity): string {
  return wordsOf(world.nameOf(person)).join(' ');
}

/** "Tell Bob that the fire is out", "ask her why it went out", "ask Bob the time". */
function withTopic(world: WorldView, tokens: readonly Token[]): string | undefined {
  const words = tokens.map(({ word }) => word);
  const people = visibleThings(world).filter((thing) => world.is(thing, 'person'));
  const personBefore = (end: number): Entity | undefined => {
    const [word = '', ...others] = words.slice(1, end);
    const isPronoun = others.length === 0 && (word === 'him' || word === 'her' || word === 'them' || word === 'it');
    return (isPronoun ? world.pronouns.get(word) : thingsNamed(world, words.slice(1, end), people).things)?.[0];
  };
  const clause = words.findIndex((word, at) => at > 0 && CLAUSE_WORDS.includes(word));
  const ends = [...words.keys()].filter((at) => at > 1 && (clause < 0 || at <= clause));
  const end = ends.findLast((at) => personBefore(at) && !/^(the|a|an|my)$/.test(words[at - 1] ?? '')) ?? clause;
  if (end < 1 || /^(about|for|to)$/.test(words[end] ?? '')) return undefined;
  const person = end > 1 ? personBefore(end) : people.find((other) => other !== world.player);
  const said = asTyped(tokens.slice(words[end] === 'that' ? end + 1 : end));
  return `${asTyped(tokens.slice(0, end))} about ${(person && topicWithin(world, person, said)) ?? said}`;
}
