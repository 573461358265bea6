import { readFileSync } from 'node:fs';
import { ChangeSet, EditorState, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { worldSyntax } from '../../../engine/games/world/studio/editing/syntax.ts';
import { tokensIn } from './highlighting.ts';
import { newLine } from './keys.ts';
import { leastChange } from './least-change.ts';

test.each([
  ['  a: b‸', '  a: b\n  ‸'],
  ['  a:‸', '  a:\n    ‸'],
  ['  a: >‸', '  a: >\n    ‸'],
  ['  a: one ‸two', '  a: one\n    ‸two'],
  ['  - a: b‸', '  - a: b\n    ‸'],
  ['  - a:‸', '  - a:\n      ‸'],
  ['  - word‸', '  - word\n  - ‸'],
  ['  - ‸', '  ‸'],
  ['    ‸', '\n    ‸'],
  ['  ‸a: b', '\n  ‸a: b'],
  ['  # so:‸', '  # so:\n  ‸'],
])('Enter in %j gives %j', (before, after) => {
  let state = EditorState.create({ doc: before.replace('‸', ''), selection: { anchor: before.indexOf('‸') } });
  newLine(true)({ state, dispatch: (transaction) => (state = transaction.state) });
  const { head } = state.selection.main;
  expect(`${state.sliceDoc(0, head)}‸${state.sliceDoc(head)}`).toBe(after);
});

test('the least change turns any text into any other', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', '\n', 'line\n', '😀', '😁'), maxLength: 30 });
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const changes = ChangeSet.of(leastChange(before, after), before.length);
      expect(changes.apply(Text.of(before.split('\n'))).toString()).toBe(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('ids, conditions and braces are told from prose by where they stand', () => {
  const doc = `rooms:
  hall:
    scenery: # few
      door, hatch: Shut *fast*.
    exits:
      north: It is locked.
      up: { door: hatch, if: lamp.on }
    description: >
      Dim{if lamp.on} and warm{end}.
`;
  const tokens = tokensIn(Text.of(doc.split('\n')), worldSyntax(), { from: 0, to: doc.length });
  const styled = (wanted) => tokens.filter(({ style }) => style === wanted).map(({ from, to }) => doc.slice(from, to));
  expect(styled('name')).toEqual(['hall', 'door, hatch']);
  expect(styled('comment')).toEqual(['# few']);
  expect(styled('reference')).toEqual(['hatch']);
  expect(styled('code')).toEqual(['lamp.on', '{if lamp.on}', '{end}']);
  expect(styled('emphasis')).toEqual(['*fast*']);
});

test('a line is coloured the same, wherever the screen starts', () => {
  const doc = Text.of(readFileSync('public/games/borrowed-light.yaml', 'utf8').split('\n'));
  const syntax = worldSyntax();
  const whole = tokensIn(doc, syntax, { from: 0, to: doc.length });
  for (let number = 1; number <= doc.lines; number++) {
    const line = doc.line(number);
    const own = whole
      .map(({ from, to, style }) => ({ from: Math.max(from, line.from), to: Math.min(to, line.to), style }))
      .filter(({ from, to }) => from < to);
    expect(tokensIn(doc, syntax, line), line.text).toEqual(own);
  }
});
