import { expect, it } from 'vitest';
import { hunksOf } from './hunks.ts';

const drawn = (before, after) =>
  hunksOf(before, after).map((rows) =>
    rows.map(
      ({ type, line, parts }) =>
        `${line} ${type} ${parts.map(({ text, isChanged }) => (isChanged ? `[${text}]` : text)).join('')}`,
    ),
  );

it('shows each change with the lines round it, and marks the words that differ', () => {
  const before = 'A bare hall\n2\n3\n4\n5\n6\n7\n8\n';
  expect(drawn(before, `${before.replace('bare', 'cold')}9\n`)).toEqual([
    ['1 removed A [bare] hall', '1 added A [cold] hall', '2 same 2', '3 same 3'],
    ['7 same 7', '8 same 8', '9 added 9'],
  ]);
});
