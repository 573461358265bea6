import { expect, it } from 'vitest';
import { combined, hunksOf } from './hunks.ts';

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

it('makes one text of two, with the lines that were chosen at each difference', () => {
  const [before, after] = ['late\n2\ncold\n4\nmine', 'early\n2\nwet\n4\ntheirs\n'];
  const rows = hunksOf(before, after).flat();
  expect(rows.flatMap(({ begins, line }) => (begins === undefined ? [] : `${begins}:${line}`))).toEqual([
    '0:1',
    '1:3',
    '2:5',
  ]);
  expect(combined(before, after, { 0: 'after', 1: 'before' })).toBe('early\n2\ncold\n4\nmine\ntheirs\n');
  expect(combined('1\n2\n', '2\n3\n', { 0: 'after', 1: 'before' })).toBe('2\n');
});
