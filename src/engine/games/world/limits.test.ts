/** Rules that call each other or multiply are in `turn/turn.test.ts`. */
import { describe, expect, test } from 'vitest';
import { gathered } from '../../../testing/story-folder.ts';
import { begin, bytesOf, last, play } from '../../../testing/world-player.ts';
import { loadStory } from './format/load.ts';

const HALL = 'title: Test\nrooms:\n  hall:\n    things:\n      lamp:\n';
const SIXTEEN_MB = 16 * 1024 * 1024;

const many = (length: number, each: (index: number) => string) =>
  Array.from({ length }, (_, index) => each(index)).join('');
const mistakesIn = (more: string) => loadStory(bytesOf(HALL + more)).mistakes;
const messagesOf = (more: string) => mistakesIn(more).map(({ message }) => message);
const condition = (cel: string) => `hints: [{ if: "${cel}", clues: [a] }]`;
const boxes = (depth: number) =>
  `things:\n${many(depth, (n) => `  box${n}: { is: container, in: ${n === 0 ? 'hall' : `box${n - 1}`} }\n`)}`;

describe('a story at a limit opens', () => {
  test.each([
    ['16 MB', () => '#'.repeat(SIXTEEN_MB - HALL.length)],
    ['101,000 lines of prose that look like things', () => `about: |\n  things:\n${'    a:\n'.repeat(101_000)}`],
    ['boxes 50 deep', () => boxes(50)],
    ['{if} 10 deep', () => `intro: x${'{if true}'.repeat(10)}${'{end}'.repeat(10)}`],
    ['one value printed more often than there may be different ones', () => `about: x${'{turns}'.repeat(200_001)}`],
  ])('%s', (_, more) => {
    expect(messagesOf(more())).toEqual([]);
  });
});

describe('a story past a limit is refused, in one short message', () => {
  const tooDeep = /too long or nested too deeply/;
  test.each([
    ['a byte over 16 MB', () => '#'.repeat(SIXTEEN_MB - HALL.length + 1), /at most 16 MB/],
    ['millions of tiny values', () => `about: [${'a,'.repeat(1_600_000)}]`, /at most 3 million/],
    ['a million faults in one line', () => `about: "${'\\q'.repeat(1_000_000)}"`, /Invalid escape/],
    [
      'aliases that double',
      () => `a0: &a0 [x, x]\n${many(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`,
      /aliases .* too much/,
    ],
    [
      'aliases that nest',
      () => `a0: &a0 [x]\n${many(100, (n) => `a${n + 1}: &a${n + 1} [*a${n}]\n`)}`,
      /aliases .* too much/,
    ],
    ['aliases of long text', () => `a: &a ${'x'.repeat(100_000)}\nb: [${'*a,'.repeat(100)}]`, /aliases .* too much/],
    ['an alias inside itself', () => 'about: &a [*a]', /no &a is complete/],
    ['nested brackets', () => `intro: ${'['.repeat(100_000)}`, /nested too deeply/],
    ['nested mappings', () => `intro: ${'{a: '.repeat(100_000)}`, /nested too deeply/],
    ['nested dashes', () => `intro:\n  ${'- '.repeat(100_000)}a`, /nested too deeply/],
    ['a condition in brackets', () => condition(`${'('.repeat(100_000)}true${')'.repeat(100_000)}`), tooDeep],
    ['a run of !', () => condition(`${'!'.repeat(100_000)}true`), tooDeep],
    ['a run of minus signs', () => condition(`${'-'.repeat(100_000)}1 > 0`), tooDeep],
    ['a run of &&', () => condition(`${'true && '.repeat(100_000)}true`), tooDeep],
    ['a run of fields', () => condition(`lamp${'.holder'.repeat(100_000)}.on`), tooDeep],
    ['a long word in a condition', () => condition('a'.repeat(1_000_000)), /no room, thing or variable/],
    ['a long gap in a condition', () => condition(`a${' '.repeat(1_000_000)}b`), /cannot be read/],
    ['too many different values', () => `about: x${many(200_001, (n) => `{${n}}`)}`, /at most 200,000/],
    ['boxes 51 deep', () => boxes(51), /nested only 50 deep/],
    ['{if} 11 deep', () => `intro: x${'{if true}'.repeat(11)}${'{end}'.repeat(11)}`, /nested only 10 deep/],
    [
      'too many things, the last of which others name',
      () => `things:\n${many(102, (n) => `  t${n}: { count: 1000, key: t101 }\n`)}`,
      /at most 100,000/,
    ],
    [
      'merges that double',
      () => `a0: &a0 { x: y }\n${many(40, (n) => `a${n + 1}: &a${n + 1} { l: { <<: *a${n} }, r: { <<: *a${n} } }\n`)}`,
      /aliases .* too much/,
    ],
    ['101,000 things, a line each', () => many(101_000, (n) => `      t${n}:\n`), /at most 100,000/],
    ['too many things', () => many(100, (n) => `      coin${n}: { count: 1000 }\n`), /at most 100,000/],
  ])('%s', (_, more, expected) => {
    const messages = messagesOf(more());
    expect(messages).toEqual([expect.stringMatching(expected)]);
    expect(messages[0].length).toBeLessThanOrEqual(600);
  });
});

test('the thing that is one too many is pointed at', () => {
  expect(mistakesIn(many(101_000, (n) => `      t${n}:\n`))).toMatchObject([{ line: 100_004, column: 7 }]);
});

describe('the limits hold for all of a story’s files together', () => {
  test.each([
    ['16 MB', () => '#'.repeat(SIXTEEN_MB / 2), /at most 16 MB/],
    ['3 million tokens', (file) => '\n'.repeat(file === 'a' ? 10_000 : 2_995_000), /at most 3 million/],
    ['aliases', () => `dead_ends: [&a ${'x'.repeat(100_000)}, ${'*a,'.repeat(15)}]`, /aliases .* too much/],
    ['things', (file) => `things:\n${many(60, (n) => `  ${file}${n}: { count: 1000 }\n`)}`, /at most 100,000/],
  ])('%s', async (_, part, expected) => {
    const files = { 'story.yaml': `${HALL}include: [a.yaml, b.yaml]`, 'a.yaml': part('a'), 'b.yaml': part('b') };
    expect(loadStory(await gathered(files)).mistakes.map(({ message }) => message)).toEqual([
      expect.stringMatching(expected),
    ]);
  });

  test('1,000 files', async () => {
    const names = Array.from({ length: 1100 }, (_, n) => `${n}.yaml`);
    const files = {
      'story.yaml': `${HALL}include: [${names}]`,
      ...Object.fromEntries(names.map((name) => [name, ''])),
    };
    expect(loadStory(await gathered(files)).mistakes).toMatchObject([
      { message: expect.stringContaining('1,000 files') },
    ]);
  });
});

describe('only 200 mistakes are listed', () => {
  test.each([
    ['unknown ids', (n) => `      thing${n}: { key: key${n} }\n`],
    ['unknown keys', (n) => `      thing${n}: { nmae: x }\n`],
  ])('of %s', (_, line) => {
    expect(mistakesIn(many(5000, line))).toHaveLength(200);
  });

  test('and an error is among them, however many warnings came first', () => {
    const mistakes = mistakesIn(`${many(300, (n) => `  attic${n}:\n`)}intro: x{lmap}`);
    expect(mistakes).toHaveLength(200);
    expect(mistakes.at(-1)).toMatchObject({ severity: 'error', message: expect.stringContaining('lmap') });
  });
});

describe('a turn past a limit is rolled back', () => {
  test.each([
    ['a box put in the fiftieth', 'put lamp in box49', boxes(50), 'nested only 50 deep'],
    ['fifty boxes picked up', 'take box0', boxes(50), 'nested only 50 deep'],
    [
      'boxes that a rule nests',
      'jump',
      `things:\n${many(60, (n) => `  box${n}:\n`)}instead:\n  jump:\n    move:\n${many(59, (n) => `      box${n}: box${n + 1}\n`)}`,
      'nested only 50 deep',
    ],
    [
      'a winding phrase in a crowded room',
      `put ${'coin0 in '.repeat(23)}coin1`,
      many(10, (n) => `      coin${n}: { count: 1000 }\n`),
      'too much work',
    ],
    ['a description too long to print', 'x lamp', `        description: ${'a'.repeat(3_000_001)}`, 'print too much'],
    [
      'long text searched over and over',
      'jump',
      `variables: { w: ${'a'.repeat(1_000_000)} }\ninstead:\n  jump:\n    if: "[${'1,'.repeat(60)}1].all(i, !(${'w + '.repeat(30)}w).contains('b'))"`,
      'too much work',
    ],
  ])('%s', async (_, command, more, reason) => {
    const [failed, next] = await play(`${command} | take lamp`, HALL + more);
    expect(failed).toMatchObject({ turn: 0, text: expect.stringContaining(reason) });
    expect(next).toMatchObject({ turn: 1, text: 'Taken.' });
  });
});

describe('a line of 10,000 characters', () => {
  const filled = (start: string, more: string) => start.padEnd(10_000, more);
  test.each([
    ['with too many commands', filled('', 'z.'), 'the limit is 1000 commands'],
    ['that lists nouns', filled('take ', 'hat, '), 'the limit is 50 words'],
    ['that lists answers to a question', `take ball | ${filled('', '1,')}`, 'the limit is 50 words'],
    ['that mends a word', `take lmap | ${filled('oops ', 'lamp ')}`, 'the limit is 50 words'],
    ['that is one word', filled('', 'a'), 'don’t know the verb'],
    ['with one long noun', filled('take ', 'a'), 'can’t see any'],
  ])('%s is refused, and takes no turn', async (_, commands, reason) => {
    expect(await last(commands)).toMatchObject({ type: 'refused', turn: 0, text: expect.stringContaining(reason) });
  });

  test('with 1,000 commands is played to its end', async () => {
    expect(await last(filled('', 'x the hat.'))).toMatchObject({ type: 'turn', turn: 1000 });
  });
});

test('a thousand identical things are offered as one', async () => {
  const { playthrough } = await begin(`${HALL}      coin: { count: 1000 }`);
  const offers = await playthrough.offering.all('basic');
  expect(offers.filter(({ command }) => command === 'take coin')).toHaveLength(1);
});
