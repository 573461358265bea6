import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAccepted } from './accept.ts';
import { faultIn } from './run-script.ts';
import { readScript, writeScript } from './script.ts';

const pieces = fc.constantFrom(
  '>',
  '!',
  '#',
  '\\',
  '# seed 9',
  ' ',
  '\u00a0',
  '\n',
  '\r\n',
  '\r',
  '“',
  '"',
  'a',
  'b',
  'ab.',
);
const text = fc.array(pieces, { maxLength: 14 }).map((parts) => parts.join(''));
const answers = (count) =>
  fc.array(fc.record({ said: text, isRefused: fc.boolean() }), { minLength: count, maxLength: count });
const scriptOf = (replies) =>
  writeScript(
    7,
    {},
    replies.map((reply, index) => ({ ...reply, command: index ? 'go' : undefined })),
  );

function wrongIn(script, replies) {
  return readScript(script)
    .steps.map((step, index) => ({ step, answer: replies[index] }))
    .filter(({ step, answer }) => faultIn(answer, step));
}
const accepted = (script, ...said) =>
  withAccepted(
    script,
    wrongIn(
      script,
      said.map((each) => ({ said: each })),
    ),
  );

test('a script that is written from replies passes on them, and on any others once they are accepted', () => {
  const pairs = fc.integer({ min: 1, max: 3 }).chain((count) => fc.tuple(answers(count), answers(count)));
  const holds = fc.property(pairs, ([first, second]) => {
    const script = scriptOf(first);
    expect(wrongIn(script, first)).toEqual([]);
    const after = withAccepted(script, wrongIn(script, second));
    expect(readScript(after)).toMatchObject({ seed: 7, steps: { length: first.length } });
    expect(wrongIn(after, second)).toEqual([]);
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});

test('a reply’s line that begins with a mark is still expected', () => {
  const script = scriptOf([{ said: '> one\n! two\n# three' }]);
  expect(wrongIn(script, [{ said: '> one\n! two\n# four' }])).toHaveLength(1);
});

test('accepting keeps comments, line endings and the lines that still hold', () => {
  const script = '# mine\r\n> look\r\n  bare hall\r\n# why\r\nThe mat is red.\r\n! dragon\r\n! cat\r\ndoor\r\n';
  expect(accepted(script, '', 'A bare hall, swept.\n\nA cat sleeps.\n\nThe mat is blue.\n\nThe door is shut.')).toBe(
    '# mine\r\n> look\r\n  bare hall\r\n# why\r\nThe mat is blue.\r\n! dragon\r\ndoor\r\n',
  );
});

test('a line that has moved to the end does not take the others with it', () => {
  expect(accepted('> x\nOne.\nTwo.\nThree.', '', 'Two.\nThree.\nOne.')).toBe('> x\nTwo.\nThree.');
});
