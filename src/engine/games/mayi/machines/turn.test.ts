import { expect, test } from 'vitest';
import { cards, riggedEngine } from '../rigged.fixture.ts';
import { discard, draw, lay, layOff, play, swap, take } from './attempts.fixture.ts';

const TWO_SETS = '9C 9D 9H 4S 4D JK 9S 5H';

test('5.1 a turn begins with one card, from the stock or the live discard', () => {
  expect(play(riggedEngine(), draw()).players[0].hand).toEqual(cards('3D 9H KD'));
  const engine = riggedEngine();
  expect(play(engine, take()).players[0].hand).toEqual(cards('3D 9H QH'));
  expect(engine.send(draw())).toMatch(/already drawn/);
});

test('5.1 nothing is played before the draw', () => {
  const engine = riggedEngine({ hands: [TWO_SETS] });
  for (const early of [lay('9C 9D 9H / 4S 4D JK'), discard('5H'), swap('5H', 1), layOff('5H', 1)]) {
    expect(engine.send(early)).toBe('Draw a card first.');
  }
});

test('5.2 after the draw a player may swap and then lay down', () => {
  const engine = riggedEngine({ hands: ['9C 9D 9H 4S 4D 6S'], melds: ['4S 5S JK 7S'] });
  expect(play(engine, draw(), swap('6S', 1), lay('9C 9D 9H / 4S 4D JK')).players[0].down).toBe(true);
});

test.each(['JK', '9H', 'QH'])('5.3 any card may be discarded, even %s, and the turn passes', (card) => {
  const after = play(riggedEngine({ hands: ['JK 9H'], melds: ['9C 9D 9S'] }), take(), discard(card));
  expect([after.discards.at(-1), after.turn, after.phase]).toEqual([card, 1, 'AWAITING_DRAW']);
});

test('5.4 a refusal changes nothing but the reason, which the next move clears', () => {
  const engine = riggedEngine();
  const before = play(engine, draw());
  engine.send(discard('AS'));
  expect(engine.snapshot()).toEqual({ ...before, lastError: 'You do not hold that card.' });
  expect(engine.send(discard('3D', 1))).toBe('It is not your turn.');
  expect(play(engine, discard('3D')).lastError).toBeNull();
});

test('6.1 only the discard follows a lay-down', () => {
  const engine = riggedEngine({ hands: [TWO_SETS] });
  const after = play(engine, draw(), lay('9C 9D 9H / 4S 4D JK'));
  expect(after.melds.map((meld) => [meld.number, meld.owner, meld.kind])).toEqual([
    [1, 0, 'set'],
    [2, 0, 'set'],
  ]);
  expect(engine.send(layOff('9S', 1))).toMatch(/only the discard/);
  expect(play(engine, discard('5H')).turn).toBe(1);
});

test('6.1 a lay-down is the whole contract, from cards that are held', () => {
  const engine = riggedEngine({ hands: [TWO_SETS] });
  play(engine, draw());
  expect(engine.send(lay('9C 9D 9H'))).toMatch(/two sets/);
  expect(engine.send(lay('9C 9D JK / 4S 4D JK'))).toMatch(/do not hold/);
});

test('6.2 a down player draws from the stock and starts no melds', () => {
  const engine = riggedEngine({ hands: [TWO_SETS], down: [0] });
  expect(engine.send(take())).toMatch(/only from the stock/);
  play(engine, draw());
  expect(engine.send(lay('9C 9D 9H / 4S 4D JK'))).toMatch(/no new melds/);
});

test('6.3 a down player lays off on sets and on both ends of runs', () => {
  const engine = riggedEngine({ hands: ['9H 3S 8S 9S 8H JS'], down: [0], melds: ['9C 9D 9S', '4S 5S 6S 7S'] });
  const after = play(engine, draw(), layOff('9H', 1), layOff('3S', 2), layOff('8S', 2), layOff('9S', 2));
  expect(after.melds.map((meld) => meld.cards.join(' '))).toEqual(['9C 9D 9S 9H', '3S 4S 5S 6S 7S 8S 9S']);
  expect(engine.send(layOff('JS', 2))).toMatch(/does not fit/);
  expect(engine.send(layOff('8H', 1))).toMatch(/does not fit/);
  expect(engine.send(layOff('8H', 3))).toMatch(/no meld 3/);
});

test('6.3 nobody lays off before they are down', () => {
  const engine = riggedEngine({ melds: ['9C 9D 9S'] });
  play(engine, draw());
  expect(engine.send(layOff('9H', 1))).toMatch(/after you lay down/);
});

test('6.4 wilds lay off in any number, at the end that the player picks', () => {
  const engine = riggedEngine({ hands: ['2C 2D JK JK 2H 5D'], down: [0], melds: ['9C 9D 2S', '4S 5S 6S 7S'] });
  const after = play(engine, draw(), layOff('2C', 1), layOff('2D', 1), layOff('JK', 2, 'low'), layOff('JK', 2));
  expect(after.melds.map((meld) => meld.cards.join(' '))).toEqual(['9C 9D 2S 2C 2D', 'JK 4S 5S 6S 7S JK']);
  expect(engine.send(layOff('2H', 2, 'low'))).toMatch(/low end/);
});

test('6.4 a run from three to ace takes nothing', () => {
  const engine = riggedEngine({ hands: ['JK'], down: [0], melds: ['3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS'] });
  play(engine, draw());
  expect(engine.send(layOff('JK', 1))).toMatch(/does not fit/);
});

test('6.5 only a joker in a run is swapped, and only for its own card', () => {
  const engine = riggedEngine({ hands: ['5S 6S 6H 9H'], melds: ['4S 2H JK 7S', '9C 9D JK'] });
  play(engine, draw());
  expect(engine.send(swap('5S', 1))).toMatch(/No joker/);
  expect(engine.send(swap('6H', 1))).toMatch(/No joker/);
  expect(engine.send(swap('9H', 2))).toMatch(/sets stay put/);
  expect(play(engine, swap('6S', 1)).melds[0].cards).toEqual(cards('4S 2H 6S 7S'));
});

test('6.5 a down player cannot swap', () => {
  const engine = riggedEngine({ hands: ['6S'], down: [0], melds: ['4S 5S JK 7S'] });
  play(engine, draw());
  expect(engine.send(swap('6S', 1))).toMatch(/Once you are down/);
});

test('6.6 several jokers may be freed in a turn, to keep or discard', () => {
  const engine = riggedEngine({ hands: ['5S 6S'], melds: ['4S JK JK 7S'] });
  expect(play(engine, draw(), swap('5S', 1), swap('6S', 1), discard('JK')).players[0].hand).toEqual(cards('KD JK'));
});

test('11.4 some tables allow no swaps', () => {
  const engine = riggedEngine({ hands: ['6S'], melds: ['4S 5S JK 7S'], rules: { jokerSwaps: false } });
  play(engine, draw());
  expect(engine.send(swap('6S', 1))).toMatch(/without joker swaps/);
});
