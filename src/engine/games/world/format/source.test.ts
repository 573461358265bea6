import { describe, expect, test } from 'vitest';
import { gathered, LODGE, picture } from '../../../../testing/story-folder.ts';
import { bytesOf, last } from '../../../../testing/world-player.ts';
import { about } from '../index.ts';
import { loadStory } from './load.ts';
import { describeMistake } from './mistakes.ts';
import { Source } from './source.ts';

const HALL = 'title: Test\nrooms:\n  hall:\n';
const said = (bytes) => loadStory(bytes).mistakes.map(describeMistake);
const mistakesIn = async (files) => said(await gathered(files));
const including = (names, files = {}) => ({ 'story.yaml': `${HALL}include: ${names}\n`, ...files });

describe('several files', () => {
  test('merge their mappings and join their lists, in the order named', async () => {
    const source = new Source(
      await gathered({
        'story.yaml': 'title: T\ninclude: [b.yaml, a.yaml]\ntraits: [wet]\nrooms:\n',
        'a.yaml': 'format: 1\nrooms: { 101: }\ntraits: [hot]\ndead_ends: [a]',
        'b.yaml': 'format: 1\nrooms: { hall: }\ndead_ends: b\ninclude: c.yaml',
        'c.yaml': '\n\ntraits: [dry]',
      }),
    );
    expect(source.mistakes).toEqual([]);
    expect(source.data).toMatchObject({ traits: ['wet', 'dry', 'hot'], dead_ends: ['b', 'a'] });
    expect(source.keysAt(['rooms'])).toEqual(['hall', '101']);
    expect(source.placeOf(['traits', 1])).toEqual({ file: 'c.yaml', line: 3, column: 10 });
    expect(source.placeOf(['rooms', '101'], { key: true })).toEqual({ file: 'a.yaml', line: 2, column: 10 });
  });

  test.each([
    ['an id', 'rooms:\n  hall:', /^a.yaml, line 2, column 3: “hall” is already given in story.yaml, line 3\./],
    ['a single value', 'title: Other', /^a.yaml, line 1, column 1: “title” is already given in story.yaml, line 1\./],
    ['a list for a mapping', 'rooms: [attic]', /^a.yaml, line 1, column 1: “rooms” is already given/],
  ])('may not give %s twice', async (_, text, expected) => {
    expect(await mistakesIn(including('a.yaml', { 'a.yaml': text }))).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ['a misspelt key', 'thigns: {}', /^a.yaml, line 1, column 1: .*“things”/],
    ['an unknown id', 'things:\n  lamp: { in: hlal }', /^a.yaml, line 2, column 15: .*“hall”/],
    ['a fault of syntax', 'things:\n\tlamp:', /^a.yaml, line 2, column 1: .*tab/],
    ['an odd include', 'include: { a: b }', /^a.yaml, line 1, column 10: “include” must be/],
    ['a link that a zip has kept as text', '../secret.yaml', /^story.yaml, line 4, column 10: .*link/],
  ])('have %s placed in the right one', async (_, text, expected) => {
    expect(await mistakesIn(including('a.yaml', { 'a.yaml': text }))).toEqual([expect.stringMatching(expected)]);
  });

  test('are one story even if the main one has a fault of syntax', async () => {
    const files = { ...LODGE, 'story.yaml': `${LODGE['story.yaml']}\nintro: He said: go` };
    expect(await mistakesIn(files)).toEqual([expect.stringMatching(/^story.yaml, line 7.*in quotes/)]);
  });

  test('are each read once, in a cycle too', async () => {
    const files = {
      'a.yaml': 'include: [b.yaml, a.yaml]\nthings: { lamp: }',
      'b.yaml': 'include: [story.yaml, A.yaml]',
    };
    expect(await mistakesIn(including('[a.yaml, b.yaml]', files))).toEqual([]);
  });

  test.each(['People\\ANN.yaml', './people//ann.yaml', 'people/Zoe\u0308.yaml'])('are found as %s', async (name) => {
    const files = { 'people/ann.yaml': 'author: Found', 'people/Zoë.YAML': 'author: Found' };
    expect(about(await gathered(including(name, files)))).toEqual({ author: 'Found' });
  });

  test.each([
    ['../outside.yaml', /could lead out/],
    ['people\\..\\..\\outside.yaml', /could lead out/],
    ['/etc/outside.yaml', /place on one computer/],
    ['C:\\outside.yaml', /place on one computer/],
    ['\\\\server\\outside.yaml', /place on one computer/],
    ['https://example.com/outside.yaml', /is an address/],
    ['huose.yaml', /Did you mean “house.yaml”/],
    ['house.yml', /Did you mean “house.yaml”/],
    ['ann.yaml', /Did you mean “people\/ann.yaml”/],
    ['peolpe/ann.yaml', /Did you mean “people\/ann.yaml”/],
  ])('do not include %s', async (name, expected) => {
    const files = {
      'in/story.yaml': `${HALL}include: ${name}`,
      'in/house.yaml': '',
      'in/people/ann.yaml': '',
      'outside.yaml': '',
    };
    const mistakes = await mistakesIn(files);
    expect(mistakes).toEqual([expect.stringMatching(expected)]);
    expect(mistakes[0]).toMatch(/^story.yaml, line 4, column 10/);
  });

  test('are asked for, once, by a main file that comes alone', () => {
    expect(said(bytesOf(LODGE['story.yaml']))).toEqual([expect.stringMatching(/^Line 6.*Add the whole folder/)]);
  });
});

describe('a picture', () => {
  const showing = (content, alt = 'A view') =>
    gathered({ 'story.yaml': `${HALL}pictures:\n  view: { file: view.png, alt: "${alt}" }`, 'view.png': content });
  const hex = (digits) => Buffer.from(digits.replaceAll(' ', ''), 'hex');
  const FRAME = 'ffc0 000b 08 0032 0064 01 011100';
  const TURNED = 'ffe1 0022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000';

  test.each([
    ['png', picture(100, 50), 2],
    ['gif', hex('474946383961 6400 3200 000000'), 2],
    ['jpeg', hex(`ffd8 ${FRAME}`), 2],
    ['jpeg', hex(`ffd8 ${TURNED} ${FRAME}`), 0.5],
    ['webp', hex('52494646 16000000 57454250 56503858 0a000000 00000000 630000 310000'), 2],
  ])('is known for a %s by its content, and has its shape', async (type, content, aspect) => {
    expect(loadStory(await showing(content)).story.pictures.get('view')).toMatchObject({
      shown: { number: 1, aspect, alt: 'A view' },
      file: { type: `image/${type}`, bytes: new Uint8Array(content) },
    });
  });

  test.each([
    ['is an SVG', () => showing('<svg/>'), /not a PNG, JPEG, GIF or WebP/],
    ['is cut short', () => showing(picture(9, 9).subarray(0, 18)), /damaged/],
    ['is over 8 MB', () => showing(Buffer.concat([picture(9, 9), Buffer.alloc(2 ** 23)])), /at most 8 MB/],
    ['has too many pixels', () => showing(hex('474946383961 ffff ffff 000000')), /50 million pixels/],
    ['has no description', () => showing(picture(9, 9), ' '), /“alt” must say/],
  ])('that %s is a mistake', async (_, story, expected) => {
    expect(said(await story())).toEqual([expect.stringMatching(expected)]);
  });

  test('is one too many past 48 MB', async () => {
    const large = Buffer.concat([picture(9, 9), Buffer.alloc(7 * 2 ** 20)]);
    const ids = [...'abcdefgh'];
    const story = `${HALL}pictures:\n${ids.map((id) => `  ${id}: { file: ${id}.png, alt: x }\n`).join('')}`;
    const files = { 'story.yaml': story, ...Object.fromEntries(ids.map((id) => [`${id}.png`, large])) };
    expect(await mistakesIn(files)).toEqual([expect.stringMatching(/line 11.*48 MB together/)]);
  });
});

test('an IFID must be a UUID', () => {
  expect(said(bytesOf(`${HALL}ifid: 1234`))).toEqual([expect.stringMatching(/^Line 4, column 7: .*UUID/)]);
});

describe('“<<”', () => {
  const things = (more) => `${HALL}things:\n  cup: &cup { in: hall, description: Chipped., name: cup }\n${more}`;

  test('lends keys, of which a mapping’s own win, and then the earlier in a list', async () => {
    const story = things('  jug: &jug { description: Tall., text: Milk. }\n  mug: { name: mug, <<: [*cup, *jug] }');
    expect((await last('x mug', story)).text).toContain('Chipped.');
    expect((await last('read mug', story)).text).toContain('Milk.');
  });

  test.each([
    [
      'once, where it is written',
      '  a: &a { key: cpu }\n  b: { <<: *a }\n  c: { <<: *a }',
      /^Line 6, column 16: .*“cup”/,
    ],
    ['once, for a misspelt key', '  a: &a { nmae: x }\n  b: { <<: *a }', /^Line 6, column 11: .*“name”/],
    ['where a key does not belong', 'timers:\n  t: { after: 1, <<: { aka: x } }', /^Line 7, column 18: “aka”/],
    ['if it is given no mapping', '  mug: { <<: cup }', /^Line 6, column 14: “<<” takes/],
  ])('has a mistake shown %s', (_, more, expected) => {
    expect(said(bytesOf(things(more)))).toEqual([expect.stringMatching(expected)]);
  });
});
