/** Commands as an author writes them, with ids for nouns: `put oil in this`, `go north`, `take`, `eat any fruit`. */
import type { Action } from '../actions/action.ts';
import { declaring, NOTHING_HAPPENS, unknown, WritingMistake } from '../language/writing-mistake.ts';
import { NOTHING } from '../model/entity.ts';
import { SLOTS } from '../model/scene.ts';
import type { Heading } from '../model/story.ts';
import type { Match } from '../parser/grammar.ts';
import { numberCalled } from '../parser/numbers.ts';
import type { Verb } from '../parser/reading.ts';
import type { Draft } from './draft.ts';
import { isReference, readWanted } from './references.ts';
import type { Verbs } from './verbs.ts';

/**
 * Throws a `WritingMistake`. On a thing, a verb by itself is about that thing. Where the words read equally well as
 * several actions, as `light lamp` does, the first is meant and the others hold for a player who uses the same verb.
 */
export function readHeading(source: string, isOnThing: boolean, verbs: Verbs, draft: Draft): [Heading, ...Heading[]] {
  const typed = wordsOfHeading(source, draft);
  const words = typed.map((word) => word.toLowerCase());
  const [word = ''] = words;
  if (source.trim() === 'anything') return [{}];
  const named = verbs.actions.get(source.trim());
  if (named && isOnThing && named.noun) return [{ action: named.id, noun: 'this' }];

  const { matches } = verbs.grammar.match(words);
  const usable = matches
    .filter((match): match is Match<Action> => match.verb.path !== 'meta' && hasOneWordASlot(match))
    .filter(({ verb }) => !named || verb === named)
    .sort((one, other) => other.literals - one.literals);
  const sound = usable
    .filter((match) => thingsIn(match, typed).every((thing) => thing.startsWith('any ') || isReference(thing, draft)))
    .sort((one, other) => gapsIn(one, isOnThing) - gapsIn(other, isOnThing));
  // With no sound reading, the closest one finds the word to complain of.
  const [best] = [...sound, ...usable];
  if (!best && named) return [{ action: named.id }];
  if (!best) throw misread(source, typed[0] ?? '', matches, verbs, grammarFor(typed, isOnThing, draft));

  const headingOf = (match: Match<Action>): Heading => headingFrom(match, typed, isOnThing, draft);
  const equals = sound.filter(
    (match) => match.literals === best.literals && gapsIn(match, isOnThing) === gapsIn(best, isOnThing),
  );
  // The author who writes `set dial` means SET, and has not left out the rest of SET DIAL ON SHELF.
  const byId = equals.find(({ verb }) => verb.id === word);
  if (byId && !best.verb.isAuthored && gapsIn(best, false) > 0) return [headingOf(byId)];
  const others = equals.filter(({ verb }) => verb !== best.verb);
  return [headingOf(best), ...others.map((match) => ({ ...headingOf(match), word }))];
}

/** `any bottle` is one word, as an id is. */
function wordsOfHeading(source: string, { names }: Draft): string[] {
  const pattern = names.entities.has('any') ? /\S+/g : /any\s+\S+|\S+/g;
  return (source.match(pattern) ?? ['']).map((word) => word.replace(/\s+/, ' '));
}

function thingsIn({ spans }: Match<Verb>, typed: readonly string[]): string[] {
  return SLOTS.flatMap((slot) => typed.slice(spans.get(slot)?.from ?? 0, spans.get(slot)?.to ?? 0));
}

function headingFrom({ verb, spans }: Match<Action>, typed: string[], isOnThing: boolean, draft: Draft): Heading {
  const heading: Heading = { action: verb.id };
  if (verb.noun && !spans.has('noun')) heading.noun = NOTHING;
  for (const [blank, { from, to }] of spans) {
    const said = typed.slice(from, to).join(' ');
    if (blank === 'noun' || blank === 'second' || blank === 'third') {
      if (said !== '') heading[blank] = readWanted(said, draft);
      else if (blank === 'noun' && isOnThing) heading.noun = 'this';
    } else if (said === '' || said === 'anything') continue;
    else if (blank === 'text') heading.text = said;
    else if (blank === 'direction') heading.direction = draft.directions.called(said.toLowerCase());
    else {
      heading.number = numberCalled(said);
      // 0451 is a code, and not the same as 451.
      if (/^0\d/.test(said) && !spans.has('text')) heading.text = said;
    }
  }
  return heading;
}

function hasOneWordASlot({ spans }: Match<Verb>): boolean {
  return SLOTS.every((slot) => {
    const { from = 0, to = 0 } = spans.get(slot) ?? {};
    return to - from <= 1;
  });
}

/** The fewer the better, except that a thing's own rule wants a line with a place for the thing. */
function gapsIn({ verb, spans }: Match<Verb>, isOnThing: boolean): number {
  return (
    [...spans.values()].filter(({ from, to }) => from === to).length +
    (isOnThing && verb.noun && !spans.has('noun') ? 2 : 0)
  );
}

function misread(
  source: string,
  typed: string,
  matches: readonly Match<Verb>[],
  { actions, grammar }: Verbs,
  line: string,
): WritingMistake {
  const verb = typed.toLowerCase();
  if (matches.some((match) => match.verb.path === 'meta')) {
    return new WritingMistake(`“${source}” is a meta-command, which rules cannot affect. Replace it under “verbs”.`);
  }
  if (grammar.startsCommand(verb))
    return new WritingMistake(`“${source}” fits no grammar for “${verb}”. Name each thing by its id alone.`);
  const stub = declaring('verb', verb, { grammar: line, do: NOTHING_HAPPENS });
  const { message, remedy } = unknown('verb', verb, [...actions.keys(), ...grammar.firstWords, 'anything'], stub);
  return new WritingMistake(remedy === stub ? `${message} Add it under “verbs”.` : message, typed, remedy);
}

/** A line of grammar that these words would fit. */
function grammarFor([verb = '', ...rest]: readonly string[], isOnThing: boolean, draft: Draft): string {
  const slots = SLOTS.map((slot) => `{${slot}}`);
  const parts = rest.map((word) => ((word.startsWith('any ') || isReference(word, draft)) && slots.shift()) || word);
  return [verb.toLowerCase(), ...parts, ...(isOnThing && slots.length === SLOTS.length ? ['{noun}'] : [])].join(' ');
}
