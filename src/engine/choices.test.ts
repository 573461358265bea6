import { expect, test } from 'vitest';
import { asChosen } from './choices.ts';

const LABELS = ['Undo', '*sigh*', '1', 'Wait', 'Wait'];

test.each([
  ['a number, as its label', '1', 'Undo'],
  ['a player command, though it reads like a label', '/undo', '/undo'],
  ['a label that would be a note, as its number', '*sigh*', '2'],
  ['a note, though it reads like a label', '* wait', '* wait'],
  ['the number of a label that would be another number', '3', '3'],
  ['the number of the second of two labels that are alike', '5', '5'],
  ['anything else, as it is', 'score', 'score'],
])('a menu takes %s', (_, line, played) => {
  expect(asChosen(line, LABELS)).toBe(played);
});
