import { expect, test } from 'vitest';
import { concreteNouns } from './nouns.ts';

test.each([
  ['A draughty porch, where a verger minds the luggage.', 'porch verger luggage'],
  ['There is a stone sink and a row of copper pans.', 'sink pans'],
  ['A settle stands on one side.', 'settle'],
  ['Pigeons mutter among the rafters.', 'pigeons rafters'],
  ['The moth is soft as a glove, and moves like a leaf.', 'moth'],
  ['A flame the size of a pear.', 'flame'],
  ['“Mind the dog,” says the butler.', 'butler'],
  ['There is no ladder. You would need a rope. Is that a ghost?', ''],
  ['The darkness lasts a moment, and the smell is a mercy.', ''],
  ['Your boots keep the wet out.', ''],
])('in “%s” a player might examine: %s', (prose, nouns) => {
  expect(
    concreteNouns(prose)
      .map(({ noun }) => noun)
      .join(' '),
  ).toBe(nouns);
});
