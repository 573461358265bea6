import { expect, it } from 'vitest';
import { inOrder, passes } from './arrange.ts';
import { playTime } from './wording.ts';

const game = (title, said = {}, rest = {}) => ({
  title,
  cards: [{ id: title }],
  playthroughs: [],
  annotations: { ratings: [], playedMs: 0, ...said },
  ...rest,
});
const titles = (volumes, order) => inOrder(volumes, order).map(({ title }) => title);

it('files a title without its article or quotation marks, and its numbers by size', () => {
  const order = ['The Attic', '“Écluse”', 'Zork 2', 'zork 10'];
  expect(
    titles(
      order.toReversed().map((title) => game(title)),
      'title',
    ),
  ).toEqual(order);
});

it('puts last the games that lack what they are sorted by', () => {
  const games = [
    game('A'),
    game('B', { ratings: [3] }, { author: 'Ann' }),
    game('C', { ratings: [9] }, { author: 'Bo' }),
  ];
  expect(titles(games, 'rating')).toEqual(['C', 'B', 'A']);
  expect(titles(games, 'author')).toEqual(['B', 'C', 'A']);
});

it('keeps a shuffled order, with later games at its end', () => {
  const games = [game('New'), game('A', { place: 0.9 }), game('B', { place: 0 }), game('C', { place: 0.5 })];
  for (const listed of [games, games.toReversed()]) expect(titles(listed, 'shuffled')).toEqual(['B', 'C', 'A', 'New']);
});

it.each([
  ['only opened', 'unplayed', { playedMs: 20_000 }, [{ turn: 0 }]],
  ['read for a minute', 'playing', { playedMs: 60_000 }, []],
  ['with a move', 'playing', {}, [{ turn: 1 }]],
  ['played to an end', 'finished', { hasEnded: true }, [{ turn: 1 }]],
  ['won by a bot', 'finished', {}, [{ turn: 9, winners: [] }]],
  ['set by hand', 'playing', { hasEnded: true, status: 'playing' }, []],
])('a game %s is %s', (_how, status, said, playthroughs) => {
  const volume = game('A', said, { playthroughs });
  expect(['unplayed', 'playing', 'finished'].filter((filter) => passes(volume, filter))).toEqual([status]);
});

it('never rounds play time up', () => {
  expect([59_999, 7_199_999, 7_200_000].map(playTime)).toEqual(['under a minute', '1 h 59 min', '2 h']);
});
