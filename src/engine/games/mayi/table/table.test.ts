import { expect, test } from 'vitest';
import { baseline } from '../bots/baseline.ts';
import { strong } from '../bots/strong.ts';
import { holdsAll } from '../cards/cards.ts';
import { cards, riggedTable, seatingOf } from '../rigged.fixture.ts';
import { knownIn } from './memory.ts';
import { Table } from './table.ts';

const DECLINE = { type: 'mayI.decline' };
const ALONE = ['easy', 'easy', 'human', 'easy'];
const easy = (_, sight) => baseline(sight);

test('7.11 of two who want the card, the earlier in order is the caller', async () => {
  const table = riggedTable({ controls: ['human', 'easy', 'easy', 'easy'] });
  await table.advance(() => ({ type: 'mayI.call' }));
  expect(table.view().mayI).toEqual({ caller: 1, asked: 0, card: 'QH' });
});

test('saying no is remembered in a save', () => {
  const table = riggedTable({});
  table.decide(1, DECLINE);
  expect(Table.restore(seatingOf({}), table.save()).question()).toEqual({ type: 'call', seat: 2 });
});

test('the bots wait for a person who could call', async () => {
  const table = riggedTable({ controls: ALONE });
  await table.advance(easy);
  expect([table.question(), table.takeHappenings()]).toEqual([{ type: 'call', seat: 2 }, []]);
});

test.each([
  ['QS 5D 5C', 'QH', true],
  ['4S 4H 5D 5C', 'QH', false],
  ['4S 4H 5D 5C', '2H', true],
  ['4S 4H 5D 5C', '9S', true],
])('asking only about cards that help: with %s, the %s pauses play: %s', async (hand, discards, pauses) => {
  const table = riggedTable({ controls: ALONE, hands: ['3D 9H', '3D 9H', hand], discards, melds: ['7S 8S JK 10S'] });
  table.chooseAsking(null, 'helpful');
  await table.advance(easy);
  expect(table.takeHappenings().length === 0).toBe(pauses);
});

test('a hand stays as its player arranged it, and new cards come last', () => {
  const table = riggedTable({ hands: ['9H 3D JK 9C'], controls: ['human', 'easy', 'easy', 'easy'], down: [1, 2] });
  expect(table.view(0).hand).toEqual(cards('3D 9H 9C JK'));
  table.arrange(0, cards('JK 9C 3D 9H'));
  table.decide(0, { type: 'turn.drawStock' });
  expect(table.view(0).hand).toEqual(cards('JK 9C 3D 9H KD'));
});

test('what a seat sees does not depend on other hands or on the order of the stock', () => {
  const one = riggedTable({ hands: ['5C 6C', 'AS KS'], stock: '3C 4C JK' });
  const other = riggedTable({ hands: ['5C 6C', 'JK 4C'], stock: 'KS AS 3C' });
  expect(one.sight(0)).toEqual(other.sight(0));
  expect(one.sight(1)).not.toEqual(other.sight(1));
});

test('what the bots remember of a whole game is true', async () => {
  const table = Table.begin(seatingOf({ controls: ['strong', 'strong', 'strong', 'strong'] }), 4);
  await table.advance((_, sight) => {
    const { view, memory } = sight;
    expect(memory.discards.at(-1)).toBe(view.discard?.card);
    expect(holdsAll(view.hand, knownIn(memory, view.seat))).toBe(true);
    return strong(sight);
  });
  expect(table.question()).toBeNull();
});
