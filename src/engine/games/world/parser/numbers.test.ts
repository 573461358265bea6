import { expect, test } from 'vitest';
import { last } from '../../../../testing/world-player.ts';
import { numberCalled } from './numbers.ts';

const KEYPAD = `
title: Keypad
rooms:
  hall:
    things:
      dial: { instead: { set: "{number} / {text}" } }
      coin: { count: 30 }
verbs:
  type: { grammar: "type {number}", do: "{number} / {text}" }
  page: { grammar: "page {number} of {text}", do: "{number} / {text}" }
`;

test.each([
  ['type 0451', '451 / 0451'],
  ['type "451"', '451 / 451'],
  ['type “0451”', '451 / 0451'],
  ['TYPE FORTY TWO', '42 / 42'],
  ['type forty-two', '42 / 42'],
  ['type one hundred and six', '106 / 106'],
  ['type minus 3', '-3 / -3'],
  ['type -3', '-3 / -3'],
  ['type -3 | again', '-3 / -3'],
  ['wait. type -3', '-3 / -3'],
  ['type 07700900123', '7700900123 / 07700900123'],
  ['type | a hundred', '100 / 100'],
  ['page twenty one of 7', '21 / 7'],
  ['set dial to 37', '37 / 37'],
  ['set dial to thirty seven', '37 / thirty seven'],
  ['set dial to -4', '-4 / -4'],
  ['set dial to hot', '0 / hot'],
  ['take twenty-one coins | i', 'You are carrying 21 coins.'],
  ['take -2 coins', 'There is nothing here to take.'],
])('%s', async (commands, text) => {
  expect((await last(commands, KEYPAD)).text.split('\n').at(-1)).toBe(text);
});

test.each([
  ['zero', 0],
  ['-0', 0],
  ['nineteen hundred and eighty four', 1984],
  ['two million three hundred thousand and one', 2_300_001],
  ['minus twenty', -20],
])('“%s” is %d', (words, number) => {
  expect(numberCalled(words)).toBe(number);
});

test.each([
  '',
  'minus',
  'two two',
  'twenty ten',
  'twenty zero',
  'one hundred and',
  'one thousand two thousand',
  '1.5',
  '1'.repeat(16),
])('“%s” is no number', (words) => {
  expect(numberCalled(words)).toBeUndefined();
});
