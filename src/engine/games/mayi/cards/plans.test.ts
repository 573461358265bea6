import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cards } from '../rigged.fixture.ts';
import { arrangements } from './arrangements.ts';
import { deckFor, distinct, holdsAll, isNatural, isWild, rankOf, suitOf } from './cards.ts';
import { contractFor, layDownFault } from './contracts.ts';
import { distance } from './plans.ts';
import { STANDARD_RULES } from './rules.ts';

const contractOf = (hand) => contractFor(hand, { ...STANDARD_RULES, seventhHand: hand === 7 });

// Two suits and a few ranks, so that melds are common and compete for cards.
const crowded = deckFor(4).filter((card) => isWild(card) || (rankOf(card) <= 9 && 'SH'.includes(suitOf(card))));

test.each([
  [1, '9C 9D 9H 4S 4D KC', 1],
  [1, '9C 9D 9H 9S JK 2C', 0],
  [1, '9C KD JK JK 2C 2D', 2],
  [2, '7H 7C 5H 6H JK JK 2C', 0],
  [3, '5D 6D 7D 8D 9D 10D JD QD', 2],
  [6, 'JC JD JH 3C 4C 5C 6C 8H 9H 10H JH', 1],
])('in hand %i, %s is %i from the contract', (hand, held, missing) => {
  expect(distance(cards(held), contractOf(hand))).toBe(missing);
});

test('a hand is at no distance exactly when it can be laid down, and each way found is legal', () => {
  let laid = 0;
  const hands = fc.shuffledSubarray(deckFor(4), { minLength: 22, maxLength: 22 });
  const tight = fc.shuffledSubarray(crowded, { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 7 }), fc.oneof(hands, tight), (hand, held) => {
      const contract = contractOf(hand);
      const found = arrangements(held, contract);
      expect(distance(held, contract) === 0).toBe(found.length > 0);
      expect(found.filter((way) => layDownFault(way, contract, held.length) || !holdsAll(held, way.flat()))).toEqual(
        [],
      );
      laid += Number(found.length > 0);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(laid).toBeGreaterThan(60);
});

test('no lay-down is missed that trying every order of the cards would find', () => {
  const contract = contractOf(2);
  const someOrderWorks = (chosen, rest) =>
    rest.length === 0
      ? !layDownFault([chosen.slice(0, 3), chosen.slice(3)], contract, 12)
      : rest.some((card, index) => someOrderWorks([...chosen, card], rest.toSpliced(index, 1)));
  const few = crowded.filter((card) => rankOf(card) <= 6).slice(0, 24);
  const verdicts = fc
    .sample(fc.shuffledSubarray(few, { minLength: 7, maxLength: 7 }), { seed: 2, numRuns: 60 })
    .map((held) => {
      const possible = someOrderWorks([], held);
      expect(arrangements(held, contract).length > 0, held.join(' ')).toBe(possible);
      return possible;
    });
  expect(new Set(verdicts).size).toBe(2);
});

test('the best card to draw brings a hand exactly one nearer', () => {
  const naturals = distinct(deckFor(4)).filter(isNatural);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.shuffledSubarray(deckFor(4), { minLength: 11, maxLength: 11 }),
      (hand, held) => {
        const contract = contractOf(hand);
        const nearest = Math.min(...naturals.map((card) => distance([...held, card], contract)));
        expect(nearest).toBe(Math.max(0, distance(held, contract) - 1));
      },
    ),
    { seed: 3, numRuns: 60 },
  );
});
