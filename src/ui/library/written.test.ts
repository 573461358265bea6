import { expect, it } from 'vitest';
import { binOf, inFull } from './bin.ts';
import { volumesOf } from './volumes.ts';

const card = (id, more) => ({
  id,
  kind: 'world',
  title: 'A New Story',
  size: 1,
  addedAt: '2026-01-01',
  sources: [],
  ...more,
});
const games = [
  card('story-1'),
  card('story-2'),
  card('a', { draftOf: 'story-1' }),
  card('b', { draftOf: 'story-1', title: 'Once' }),
];
const playthroughs = [{ id: 'p', gameId: 'b', updatedAt: '2026-01-02' }];

it('lists each story once, with its drafts’ playthroughs, even if two have one title', () => {
  const volumes = volumesOf({ games, playthroughs }).filter(({ section }) => section !== 'classic');
  expect(volumes.map(({ key, cards, playthroughs }) => [key, cards.length, playthroughs.length])).toEqual([
    ['story-1', 2, 1],
    ['story-2', 0, 0],
  ]);
});

it('has a story and its drafts in the bin as one, and says what goes with it', () => {
  const binned = games.map((each) => (each.id === 'story-2' ? each : { ...each, deletedAt: '2026-01-03' }));
  expect(binOf({ games: binned, playthroughs }).map((deletion) => [deletion.ids, inFull(deletion)])).toEqual([
    [['story-1', 'a', 'b'], 'A New Story, with its source and versions, and 1 playthrough'],
  ]);
});
