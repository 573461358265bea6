import { expect, test } from 'vitest';
import { cards } from '../rigged.fixture.ts';
import { cardName, deckFor, distinct, isWild, pointsOf } from './cards.ts';

test.each([
  [3, 108, 4],
  [5, 108, 4],
  [6, 162, 6],
  [8, 162, 6],
])('1.1 %i players share %i cards, with %i jokers', (players, size, jokers) => {
  const deck = deckFor(players);
  expect(deck).toHaveLength(size);
  expect(deck.filter((card) => card === 'JK')).toHaveLength(jokers);
});

test('1.2 jokers and twos are wild, and nothing else is', () => {
  expect(distinct(deckFor(4)).filter(isWild).sort()).toEqual(cards('2C 2D 2H 2S JK'));
});

test('1.3 each card has its penalty', () => {
  expect(cards('JK 2C AS KH QD JC 10S 9H 3D').map((card) => pointsOf(card, 50))).toEqual([
    50, 20, 15, 10, 10, 10, 10, 9, 3,
  ]);
});

test('cards are spoken by name', () => {
  expect(cards('QH 10S JK JC').map(cardName)).toEqual(['queen of hearts', 'ten of spades', 'joker', 'jack of clubs']);
});
