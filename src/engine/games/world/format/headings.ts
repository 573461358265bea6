/** Commands as an author writes them, with ids for nouns: `put oil in this`, `go north`, `take`. */
import type { Action } from '../actions/action.ts';
import { unknown, WritingMistake } from '../language/writing-mistake.ts';
import { NOTHING } from '../model/entity.ts';
import { SLOTS } from '../model/scene.ts';
import type { Heading, Reference } from '../model/story.ts';
import { type Match, numberCalled } from '../parser/grammar.ts';
import type { Verb } from '../parser/reading.ts';
import type { Draft } from './draft.ts';
import type { Verbs } from './verbs.ts';

const ROLES = ['this', 'here', 'anything', 'actor', ...SLOTS] as const;

/** Throws a `WritingMistake`. */
export function readReference(word: string, draft: Draft): Reference {
  return ROLES.find((role) => role === word) ?? (word === 'nothing' ? NOTHING : draft.find(word, 'room or thing'));
}

/** Throws a `WritingMistake`. On a thing, a verb by itself is about that thing. */
export function readHeading(source: string, isOnThing: boolean, { actions, grammar }: Verbs, draft: Draft): Heading {
  const typed = source.trim().split(/\s+/);
  const words = typed.map((word) => word.toLowerCase());
  if (source.trim() === 'anything') return {};
  const named = actions.get(source.trim());
  if (named && isOnThing && named.noun) return { action: named.id, noun: 'this' };

  const { matches } = grammar.match(words);
  const usable = matches
    .filter((match): match is Match<Action> => match.verb.path !== 'meta' && hasOneWordASlot(match))
    .filter(({ verb }) => !named || verb === named)
    .sort((one, other) => other.literals - one.literals);
  const sound = usable.filter(({ spans }) =>
    SLOTS.every((slot) =>
      typed.slice(spans.get(slot)?.from ?? 0, spans.get(slot)?.to ?? 0).every((word) => isReference(word, draft)),
    ),
  );
  // With no sound reading, the closest one finds the word to complain of.
  const [match] = [...sound.sort((one, other) => gapsIn(one, isOnThing) - gapsIn(other, isOnThing)), ...usable];
  if (!match && named) return { action: named.id };
  if (!match) throw misread(source, words[0] ?? '', matches, { actions, grammar });

  const heading: Heading = { action: match.verb.id };
  if (match.verb.noun && !match.spans.has('noun')) heading.noun = NOTHING;
  for (const [blank, { from, to }] of match.spans) {
    const said = typed.slice(from, to).join(' ');
    if (blank === 'noun' || blank === 'second' || blank === 'third') {
      if (said !== '') heading[blank] = readReference(said, draft);
      else if (blank === 'noun' && isOnThing) heading.noun = 'this';
    } else if (said === '' || said === 'anything') continue;
    else if (blank === 'text') heading.text = said;
    else if (blank === 'number') heading.number = numberCalled(said);
    else heading.direction = draft.directions.called(said.toLowerCase());
  }
  return heading;
}

function isReference(word: string, draft: Draft): boolean {
  return word === 'nothing' || ROLES.some((role) => role === word) || draft.names.entities.has(word);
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
  verb: string,
  matches: readonly Match<Verb>[],
  { actions, grammar }: Verbs,
): WritingMistake {
  if (matches.some((match) => match.verb.path === 'meta')) {
    return new WritingMistake(`“${source}” is a meta-command, which rules cannot affect. Replace it under “verbs”.`);
  }
  if (grammar.startsCommand(verb))
    return new WritingMistake(`“${source}” fits no grammar for “${verb}”. Name each thing by its id alone.`);
  const mistake = unknown('verb', verb, [...actions.keys(), ...grammar.firstWords]);
  return mistake.message.endsWith('?') ? mistake : new WritingMistake(`${mistake.message} Add it under “verbs”.`, verb);
}
