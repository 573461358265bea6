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

export function definite(world: WorldView, things: readonly Entity[], conjunction: 'and' | 'or' = 'and'): string {
  const phrases = alike(world, things).map(([thing, ...others]) => {
    if (others.length > 0) return `the ${numberInWords(others.length + 1)} ${world.naming(thing).pluralName}`;
    return world.is(thing, 'proper') ? world.nameOf(thing) : `the ${world.nameOf(thing)}`;
  });
  return joined(phrases, conjunction);
}

export function indefinite(world: WorldView, things: readonly Entity[]): string {
  const phrases = alike(world, things).map(([thing, ...others]) => {
    if (others.length > 0) return `${numberInWords(others.length + 1)} ${world.naming(thing).pluralName}`;
    if (world.is(thing, 'proper')) return world.nameOf(thing);
    return `${thing.article ?? (world.is(thing, 'plural') ? 'some' : articleFor(world.nameOf(thing)))} ${world.nameOf(thing)}`;
  });
  return joined(phrases);
}

/** "You are" and "they are" agree alike. */
export function takesPluralVerb(world: WorldView, things: readonly Entity[]): boolean {
  return things.length > 1 || things.some((thing) => thing === world.player || world.is(thing, 'plural'));
}

export function pronounsFor(world: WorldView, things: readonly Entity[]): { subject: string; object: string } {
  const [thing] = things;
  if (!thing || things.length > 1 || world.is(thing, 'plural')) return { subject: 'they', object: 'them' };
  if (thing === world.player) return { subject: 'you', object: 'you' };
  if (world.is(thing, 'male')) return { subject: 'he', object: 'him' };
  if (world.is(thing, 'female')) return { subject: 'she', object: 'her' };
  return { subject: 'it', object: 'it' };
}

/** By sound, as far as spelling shows it. A story gives `article` for the rest. */
function articleFor(name: string): 'a' | 'an' {
  return /^(?!uni[cfotv]|us[eu]|eu|ewe|one\b)(?:[aeiou]|hour|honest|heir)/i.test(name) ? 'an' : 'a';
}
