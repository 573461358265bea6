import { describe, expect, test } from 'vitest';
import { begin, bytesOf, last, play } from '../../../../testing/world-player.ts';
import { loadStory } from '../format/load.ts';

const story = (description: string, more = '') => `
title: Test
variables: { met: false }
rooms:
  hall:
    things:
      cup: { description: ${JSON.stringify(description)} }
instead: { jump: "{random(1, 1000000)}", sing: { set: { met: true } } }
${more}`;
const examined = async (times: number, description: string, more = '', seed = 1) => {
  const { play } = await begin(story(description, more), seed);
  return (await play(Array(times).fill('x cup').join(' | '))).map(({ text }) => text).join(' ');
};
const AT_RANDOM = '{one of}a{or}b{or}c{or}d{at random}';

describe('prose that varies', () => {
  test.each([
    ['{one of}a{or}b{or}c{in turn}', 'a b c a'],
    ['{one of}a{or}b{stopping}', 'a b b b'],
    ['x{first time}y{only}', 'xy x x x'],
    ['{one of}a{or}{one of}b{or}c{in turn}{in turn}', 'a b a c'],
    ['{one of}{if met}a{else}b{end}{or}c{in turn}', 'b c b c'],
    ['{tick}{tick}', '12 31 23 12'],
  ])('%s gives %s', async (description, expected) => {
    expect(await examined(4, description, 'snippets: { tick: "{one of}1{or}2{or}3{in turn}" }')).toBe(expected);
  });

  test('at random uses every wording, none twice running, by the seed', async () => {
    const told = await examined(40, AT_RANDOM);
    expect(new Set(told.split(' ')).size).toBe(4);
    expect(told).not.toMatch(/(\w) \1/);
    expect([await examined(40, AT_RANDOM), await examined(40, AT_RANDOM, '', 2)].map((each) => each === told)).toEqual([
      true,
      false,
    ]);
  });

  test('draws none of the story’s chance', async () => {
    const varied = story(AT_RANDOM, `about: "${AT_RANDOM}"`);
    expect((await last('x cup | about | x cup | jump', varied)).text).toBe((await last('jump', varied)).text);
  });

  test('is undone with its turn', async () => {
    expect((await last('x cup | undo | x cup', story('{one of}a{or}b{stopping}'))).text).toBe('a');
  });

  test('moves on in a meta-command, without changing what a turn says', async () => {
    const more = 'snippets: { n: "{one of}1{or}2{or}3{in turn}" }\nabout: "{n}"';
    expect((await play('about | about | x cup', story('{n}', more))).map(({ text }) => text)).toEqual(['1', '2', '1']);
  });

  test('is not moved on by finding offers', async () => {
    const { playthrough, type } = await begin(story('{one of}a{or}b{stopping}'));
    await playthrough.offering.all('all');
    expect((await type('x cup')).text).toBe('a');
  });

  test('a snippet that uses itself rolls the turn back', async () => {
    expect(await examined(1, '{a}', 'snippets: { a: "x{a}" }')).toContain('round in a circle at a');
  });
});

test('a story’s own name wins over a word of the prose language', async () => {
  expect(await examined(1, '{pause} {fixed} {or}', 'things: { pause: {}, fixed: {}, or: {} }')).toBe('pause fixed or');
});

test('a heading stands by itself, and fixed-width text is kept as written', async () => {
  const { playthrough } = await begin(story('{heading}Part *One*{end}Map:\n{fixed}\n  /\\ **\n |\\{|\n{end}'));
  const { texts } = await playthrough.submit({ type: 'line', text: 'x cup' });
  expect(texts[1].runs.filter(({ style }) => style)).toEqual([
    { text: 'Part ', style: { size: 1.3, align: 'center' } },
    { text: 'One', style: { size: 1.3, align: 'center', italic: true } },
    { text: '  /\\ **\n |{|', style: { fixed: true } },
  ]);
});

test.each([
  ['{one of}a{or}b{end}', /End \{one of\} with/],
  ['{first time}a', /End \{first time\} with/],
  ['a{or}b', /no \{one of\}/],
  ['{heading}a', /needs an \{end\}/],
  ['{picture map}', /no picture called “map”/],
])('%s is a mistake', (description, message) => {
  expect(loadStory(bytesOf(story(description))).mistakes).toMatchObject([
    { line: 7, message: expect.stringMatching(message) },
  ]);
});

describe('a name that changes', () => {
  const ANN = story('A cup.', 'things: { ann: { name: "{if met}Ann{else}tall stranger{end}", in: hall, is: female } }');

  test.each([
    ['is printed with its article', 'look', 'A tall stranger is here'],
    ['is proper once it has a capital', 'sing | look', /\nAnn is here/],
    ['is understood', 'x stranger | sing | x ann', 'nothing special about Ann'],
    ['gives nothing away', 'x ann', /^You can’t see any “ann” here\.$/],
    ['changes back with undo', 'sing | undo | x stranger', 'the tall stranger'],
  ])('%s', async (_, commands, text) => {
    expect((await last(commands, ANN)).text).toMatch(text);
  });

  test('is offered as it is now', async () => {
    const { playthrough, type } = await begin(ANN);
    await type('sing');
    expect((await playthrough.offering.all('basic')).map(({ command }) => command)).toContain('examine Ann');
  });

  test('that cannot be read is printed as written, with a warning', async () => {
    const { opening } = await begin(story('', 'things: { key: { name: "{x} key", in: hall } }'));
    expect(opening).toMatch(/Warning: This name is printed just as[\s\S]*a \{x\} key/);
  });
});

test.each([
  ["text == 'swordfish'", 'SwordFish', true],
  ["'the sword fish' == text", '"Sword-Fish!"', true],
  ["text != 'swordfish'", 'SWORDFISH', false],
  ["text in ['cod', 'swordfish']", 'COD', true],
  ["text.contains('fish')", 'A FISHY TALE', true],
  ["text == 'swordfish'", 'sword', false],
  ["text.lowerAscii() + '!' == 'cod!'", 'COD', true],
  ['int(text) > 40', '41', true],
])('%s, of %s, is %s', async (condition, typed, holds) => {
  const more = `before: { say: { if: "${condition}", refuse: "Yes, {text}." } }`;
  expect((await last(`say ${typed}`, story('', more))).text.startsWith('Yes, ')).toBe(holds);
});
