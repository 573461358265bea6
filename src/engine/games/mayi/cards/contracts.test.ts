import { expect, test } from 'vitest';
import { melds } from '../rigged.fixture.ts';
import { arrangePicked } from '../words/picked-melds.ts';
import { arrangements } from './arrangements.ts';
import { contractFor, layDownFault } from './contracts.ts';
import cases from './meld-cases.json';
import { STANDARD_RULES } from './rules.ts';

const faultOf = (hand, laid, rules = {}) =>
  layDownFault(laid, contractFor(hand, { ...STANDARD_RULES, ...rules }), Math.max(12, laid.flat().length));

test.each(cases)('hand $hand: $why', ({ hand, melds: laid, legal }) => {
  expect(faultOf(hand, laid) === undefined).toBe(legal);
});

test('typing a lay-down with slashes never changes whether it is legal', () => {
  for (const { hand, melds: laid, legal, why } of cases.filter((each) => each.melds.length > 1)) {
    const typed = arrangePicked(laid, contractFor(hand, STANDARD_RULES));
    expect(faultOf(hand, typed) === undefined, why).toBe(legal);
    if (legal) expect(typed).toEqual(laid);
  }
});

test('3.5 every legal lay-down is found from its cards in another order', () => {
  for (const { hand, melds: laid, why } of cases.filter(({ legal }) => legal)) {
    const contract = contractFor(hand, STANDARD_RULES);
    expect(faultOf(hand, arrangements(laid.flat().sort(), contract)[0] ?? []), why).toBeUndefined();
  }
});

test('3.5 a jumbled run is sorted, with its spare wild on the end that keeps the gap', () => {
  const picked = melds('7S 5S JK 6S / KS 10S QS JS');
  expect(arrangePicked(picked, contractFor(3, STANDARD_RULES))).toEqual(melds('JK 5S 6S 7S / 10S JS QS KS'));
});

test('4.1 each hand demands its own melds', () => {
  const demands = [1, 2, 3, 4, 5, 6].map((hand) => contractFor(hand, STANDARD_RULES));
  expect(demands.map(({ sets }) => sets)).toEqual([2, 1, 0, 3, 2, 1]);
  expect(demands.map(({ runs }) => runs)).toEqual([0, 1, 2, 0, 1, 2]);
});

test('11.3 at some tables runs in one suit may touch, but still not overlap', () => {
  expect(faultOf(3, melds('5D 6D 7D 8D / 9D 10D JD QD'), { touchingRuns: true })).toBeUndefined();
  expect(faultOf(3, melds('5D 6D 7D 8D / 8D 9D 10D JD'), { touchingRuns: true })).toMatch(/not overlap/);
});
