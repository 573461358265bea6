import { colord } from 'colord';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PAPER, tintOf } from './legible.ts';

const colour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);

it('makes any colours that a story chooses legible, on a light page and a dark one', () => {
  fc.assert(
    fc.property(colour, fc.option(colour, { nil: undefined, freq: 2 }), fc.boolean(), (ink, background, reverse) => {
      const tint = tintOf({ colour: ink, background, reverse });
      for (const theme of ['light', 'dark'])
        expect(colord(tint[theme]).contrast(tint.background ?? PAPER[theme])).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 2, numRuns: 300 },
  );
});

it('leaves a colour that can be read as it is', () => {
  expect(tintOf({ colour: '#efef00' }).dark).toBe('#efef00');
});
