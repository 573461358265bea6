/** Articles, plurals, numbers and lists. */
import type { Entity } from '../model/entity.ts';
import type { WorldView } from '../model/world.ts';

export const NUMBER_WORDS: readonly string[] = (
  'zero one two three four five six seven eight nine ten ' +
  'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'
).split(' ');

function numberInWords(amount: number): string {
  return NUMBER_WORDS[amount] ?? String(amount);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Box of matches" becomes "boxes of matches". */
export function pluralOf(name: string): string {
  const [head = '', ...rest] = name.split(' of ');
  if (/[^aeiou]y$/.test(head)) return [`${head.slice(0, -1)}ies`, ...rest].join(' of ');
  return [head + (/(s|x|z|ch|sh)$/.test(head) ? 'es' : 's'), ...rest].join(' of ');
}

export function joined(phrases: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (phrases.length < 2) return phrases[0] ?? 'nothing';
  return `${phrases.slice(0, -1).join(', ')} ${conjunction} ${phrases.at(-1)}`;
}

/** Things that the player cannot tell apart, gathered together. */
export function alike(world: WorldView, things: readonly Entity[]): [Entity, ...Entity[]][] {
  const groups = new Map<string, [Entity, ...Entity[]]>();
  for (const thing of things) {
    const group = groups.get(world.nameOf(thing));
    if (group) group.push(thing);
    else groups.set(world.nameOf(thing), [thing]);
  }
  return [...groups.values()];
}

/** Where a name stands in its sentence. It matters only to a narrator, who is "I" or "me". */
export type Case = 'subject' | 'object';

export type Pronouns = Record<Case | 'possessive' | 'reflexive', string>;

const I: Pronouns = { subject: 'I', object: 'me', possessive: 'my', reflexive: 'myself' };
const YOU: Pronouns = { subject: 'you', object: 'you', possessive: 'your', reflexive: 'yourself' };
const HE: Pronouns = { subject: 'he', object: 'him', possessive: 'his', reflexive: 'himself' };
const SHE: Pronouns = { subject: 'she', object: 'her', possessive: 'her', reflexive: 'herself' };
const IT: Pronouns = { subject: 'it', object: 'it', possessive: 'its', reflexive: 'itself' };
const THEY: Pronouns = { subject: 'they', object: 'them', possessive: 'their', reflexive: 'themselves' };

/** "I" or "you", if the story's voice has that in place of this thing's name. */
function voiced(world: WorldView, thing: Entity): Pronouns | undefined {
  return thing === world.player ? { first: I, second: YOU, third: undefined }[world.story.voice.person] : undefined;
}

export function definite(
  world: WorldView,
  things: readonly Entity[],
  conjunction: 'and' | 'or' = 'and',
  role: Case = 'object',
): string {
  const phrases = alike(world, things).map(([thing, ...others]) => {
    if (others.length > 0) return `the ${numberInWords(others.length + 1)} ${world.naming(thing).pluralName}`;
    return voiced(world, thing)?.[role] ?? `${world.is(thing, 'proper') ? '' : 'the '}${world.nameOf(thing)}`;
  });
  return joined(phrases, conjunction);
}

export function indefinite(world: WorldView, things: readonly Entity[], role: Case = 'object'): string {
  const phrases = alike(world, things).map(([thing, ...others]) => {
    if (others.length > 0) return `${numberInWords(others.length + 1)} ${world.naming(thing).pluralName}`;
    if (thing === world.player || world.is(thing, 'proper')) return definite(world, [thing], 'and', role);
    return `${thing.article ?? (world.is(thing, 'plural') ? 'some' : articleFor(world.nameOf(thing)))} ${world.nameOf(thing)}`;
  });
  return joined(phrases);
}

export function pronounsFor(world: WorldView, things: readonly Entity[]): Pronouns {
  const [thing] = things;
  if (!thing || things.length > 1) return THEY;
  const own = voiced(world, thing);
  if (own) return own;
  if (world.is(thing, 'plural')) return THEY;
  if (world.is(thing, 'male')) return HE;
  if (world.is(thing, 'female')) return SHE;
  return thing === world.player ? THEY : IT;
}

export interface VerbForms {
  singular: string;
  plural: string;
}

/** Where "I" parts from "we": in the verb "to be" alone. */
const AFTER_I: [RegExp, string][] = [
  [/\baren['’]t\b/, 'am not'],
  [/\bare\b/, 'am'],
  [/\bwere(?=n['’]t\b|\b)/, 'was'],
  [/(?<=['’])re\b/, 'm'],
];

/** The form that agrees. What follows a pronoun may differ from what follows a name: "Sam is", but "they are". */
export function agreeing(
  world: WorldView,
  things: readonly Entity[],
  { singular, plural }: VerbForms,
  after: 'name' | 'pronoun',
): string {
  const pronouns = pronounsFor(world, things);
  if (pronouns === I)
    return singular === plural ? plural : AFTER_I.reduce((verb, swap) => verb.replace(...swap), plural);
  const isMany = things.length > 1 || things.some((thing) => world.is(thing, 'plural'));
  return isMany || pronouns === YOU || (pronouns === THEY && after === 'pronoun') ? plural : singular;
}

/** By sound, as far as spelling shows it. A story gives `article` for the rest. */
function articleFor(name: string): 'a' | 'an' {
  return /^(?!uni[cfotv]|us[eu]|eu|ewe|one\b)(?:[aeiou]|hour|honest|heir)/i.test(name) ? 'an' : 'a';
}
