/** The traits that a room or thing starts with: its own, its kinds', and those that follow from them. */
import type { Trait } from '../model/entity.ts';
import type { Kind } from './inheritance.ts';
import type { EntryData } from './schema.ts';

export const OPPOSITES = new Map(Object.entries({ closed: 'open', unlocked: 'locked', off: 'on' }));

const IMPLIED: [Trait, Trait][] = [
  ['male', 'person'],
  ['female', 'person'],
  ['obedient', 'person'],
  ['accepting', 'person'],
  ['vehicle', 'enterable'],
  ['worn', 'wearable'],
  ['on', 'device'],
  ['locked', 'openable'],
  ['distant', 'fixed'],
];

/** `not open` and `closed` both take away `open`. */
export function readTrait(word: string): { trait: string; value: boolean } {
  const trait = OPPOSITES.get(word) ?? word.replace(/^not\s+/, '');
  return { trait, value: trait === word };
}

export function traitsOf(own: EntryData, kinds: readonly Kind[]): Set<string> {
  const traits = new Set(kinds.map(({ entity }) => entity.id));
  for (const data of [own, ...kinds.map((kind) => kind.data)].reverse()) {
    for (const word of [data.is ?? []].flat()) {
      traits.add(word);
      const { trait, value } = readTrait(word);
      if (!value && kinds.length > 0) traits.delete(trait);
    }
    if (data.key !== undefined) traits.add('openable');
    if (data.topics ?? data.greeting ?? data.orders ?? data.route ?? data.follows) traits.add('person');
  }
  for (const [given, implied] of IMPLIED) if (traits.has(given)) traits.add(implied);
  if (traits.has('enterable') && !traits.has('supporter')) traits.add('container');
  if (traits.has('container') && !traits.has('openable')) traits.add('open');
  return traits;
}
