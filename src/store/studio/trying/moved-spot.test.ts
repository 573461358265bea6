import { expect, test } from 'vitest';
import { worldSource } from '../../../testing/trying.ts';
import { movedSpot } from './moved-spot.ts';

const lines = (letters) => worldSource([...letters].join('\n'));

test.each([
  ['lines are put in above it', 'xyabcd', 5],
  ['a line above it goes', 'bcd', 2],
  ['lines change on both sides of it', 'xyzbcq', 5],
  ['it is rewritten', 'xabCd', 4],
  ['it is rewritten with the line above', 'aBCd', 3],
  ['it is deleted', 'xabd', 4],
])('the third line is followed when %s', (_, after, line) => {
  expect(movedSpot({ file: 'story.yaml', line: 3, column: 1 }, lines('abcd'), lines(after)).line).toBe(line);
});

test('a spot follows its file to a new name', () => {
  const [from, to] = [worldSource('a', { 'old.yaml': 'b' }), worldSource('a', { 'new.yaml': 'b' })];
  expect(movedSpot({ file: 'old.yaml', line: 1, column: 1 }, from, to).file).toBe('new.yaml');
});
