import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzz } from '../../../testing/mutations.ts';
import { mergeText } from './merge-text.ts';
import { afterStep, spliceBetween } from './protocol.ts';

it.each([
  ['different lines', 'a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n'],
  ['the two ends of one line', 'a bare hall\n', 'one bare hall\n', 'a bare hall, cold\n', 'one bare hall, cold\n'],
  ['one place, both adding', 'a\n', 'a\nours\n', 'a\ntheirs\n', 'a\ntheirs\nours\n'],
  ['the same change', 'a\nb\n', 'a\nB\n', 'a\nB\n', 'a\nB\n'],
  ['a cut and an addition', 'a\nb\nc\n', 'a\nc\n', 'a\nb\nc\nd\n', 'a\nc\nd\n'],
  ['characters of two halves', '😀\n', '😁😀\n', '🧀😀\n', '🧀😁😀\n'],
  ['the same word', 'a bare hall\n', 'a cold hall\n', 'a warm hall\n', undefined],
  ['a line that the other cut', 'a\nbare hall\nc\n', 'a\nc\n', 'a\nbare cold hall\nc\n', undefined],
])('merges edits to %s', (_, base, ours, theirs, merged) => {
  expect(mergeText(base, ours, theirs)).toBe(merged);
});

it('takes all of one side’s changes when the other has made none', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀', '😁'), maxLength: 30 });
  await fuzz(fc.tuple(text, text), 300, async ([base, changed]) => {
    expect([mergeText(base, changed, base), mergeText(base, base, changed)]).toEqual([changed, changed]);
    const step = spliceBetween(base, changed);
    expect([afterStep(base, step), step[2].isWellFormed()]).toEqual([changed, true]);
  });
});
