import { expect, test } from 'vitest';
import { STANDARD_RULES } from '../cards/rules.ts';
import { Engine } from '../engine.ts';
import { riggedEngine } from '../rigged.fixture.ts';
import { discard, draw, lay, layOff, play } from './attempts.fixture.ts';

const begin = (chance, seats = 4) => Engine.begin({ seats, chance, rules: STANDARD_RULES });
const ABOUT_TO_GO_OUT = { down: [0], melds: ['9C 9D 9S'] };
const goOut = (engine) => play(engine, draw(), layOff('9H', 1), discard('KD'));

test('2.1 everybody gets eleven cards, one is turned up, and the rest are the stock', () => {
  const { players, discards, stock, live } = begin(7, 5).snapshot();
  expect(players.map(({ hand }) => hand.length)).toEqual([11, 11, 11, 11, 11]);
  expect([discards.length, stock.length, live]).toEqual([1, 52, true]);
});

test('2.1 each hand is dealt afresh from the whole deck', () => {
  const { players, melds, stock } = goOut(riggedEngine({ hands: ['9H'], ...ABOUT_TO_GO_OUT }));
  expect([players.some(({ down }) => down), melds, stock.length]).toEqual([false, [], 63]);
});

test('2.2 the first dealer is random, and the deal then passes clockwise', () => {
  expect(new Set(Array.from({ length: 30 }, (_, seed) => begin(seed).snapshot().dealer)).size).toBe(4);
  expect(goOut(riggedEngine({ hands: ['9H'], ...ABOUT_TO_GO_OUT })).dealer).toBe(0);
});

test('2.3 turns run clockwise from the dealer’s left', () => {
  const engine = begin(7);
  const { dealer } = engine.snapshot();
  for (let step = 1; step <= 5; step++) {
    const { turn, players } = engine.snapshot();
    expect(turn).toBe((dealer + step) % 4);
    play(engine, draw(turn), discard(players[turn].hand[0], turn));
  }
});

test('10.1 going out scores nothing, and the others score all that they hold', () => {
  const engine = riggedEngine({ hands: ['9H', '5C 5D 5H', 'JK 2C', 'AS KS'], ...ABOUT_TO_GO_OUT });
  expect(goOut(engine).scores).toEqual([[0, 15, 70, 25]]);
});

test('10.2 the smallest total wins, ties are shared, and nothing more is played', () => {
  const scores = [[20, 8, 50, 9]];
  const engine = riggedEngine({ handNumber: 6, scores, hands: ['9H'], ...ABOUT_TO_GO_OUT });
  goOut(engine);
  expect(engine.takeHappenings().at(-1)).toEqual({ type: 'gameEnded', totals: [20, 20, 62, 21], winners: [0, 1] });
  expect(engine.send(draw(1))).toBe('The game is over.');
});

test('11.1 with a seventh hand, hand 6 is ordinary and hand 7 is three runs using every card', () => {
  const hands = ['KC KH KS 3C 4C 5C 6C 8H 9H 10H JH'];
  const engine = riggedEngine({ handNumber: 6, hands, rules: { seventhHand: true } });
  play(engine, draw());
  expect(engine.send(lay('KC KH KS KD / 3C 4C 5C 6C / 8H 9H 10H JH'))).toMatch(/exactly three/);
  const next = play(engine, lay('KC KH KS / 3C 4C 5C 6C / 8H 9H 10H JH'), discard('KD'));
  expect([next.handNumber, next.contract]).toEqual([7, { sets: 0, runs: 3, everyCard: true, runGap: 2 }]);
});

test.each([15, 25])('11.2 at some tables a joker costs %i', (jokerPoints) => {
  const engine = riggedEngine({ hands: ['9H', 'JK'], rules: { jokerPoints }, ...ABOUT_TO_GO_OUT });
  expect(goOut(engine).scores[0][1]).toBe(jokerPoints);
});
