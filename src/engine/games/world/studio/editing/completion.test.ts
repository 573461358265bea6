import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BORROWED_LIGHT, bytesOf } from '../../../../../testing/world-player.ts';
import { loadStory } from '../../format/load.ts';
import { RESERVED_NAMES } from '../../language/expressions.ts';
import { FIELDS } from '../../language/subject.ts';
import { helpAt, suggestionsAt } from './completion.ts';
import { BUILT_IN_VALUES, FIELD_MEANINGS, ROLES } from './glossary.ts';
import { surveyOf } from './names.ts';
import { outlineOf } from './outline.ts';
import { allShapes } from './shapes.ts';

const OTHER = `variables: { oiled: false }
traits: [wet]
directions: { fore: f }
kinds: { pot: { values: { pounds: 0 } } }
snippets: { drip: Drip. }
timers: { rain: { every: 3 } }
scenes: { storm: {} }
routines: { feed: Fed. }
pictures: { chart: { file: chart.png, alt: A chart. } }
verbs:
  oil:
    grammar: oil/grease {noun}
things:
  lamp: { description: It is brass. }
  oak-door:
`;
const HALL = 'title: T\nrooms:\n  cellar:\n  hall:\n    scenery:\n      beam, joist: Oak.\n';
const sourceOf = (text) => ({ kind: 'world', main: 'story.yaml', files: { 'story.yaml': text, 'more.yaml': OTHER } });
const at = (more) => {
  const text = HALL + more;
  return [sourceOf(text.replace('‸', '')), { file: 'story.yaml', offset: text.indexOf('‸') }];
};
const suggested = (more, isAsked = false) => suggestionsAt(...at(more), isAsked)?.options.map(({ label }) => label);

describe('suggests', () => {
  test.each([
    ['a room’s keys', '    de‸', 'description', 'appearance'],
    ['only keys that are not there yet', '    s‸\n    name: Hall', 'is', 'name'],
    ['the story’s keys', 'in‸', 'intro', 'exits'],
    ['a step’s keys in a list', '    instead:\n      jump:\n        - if: oiled\n          s‸', 'say', 'if'],
    ['a step’s keys in a list level with its key', '    instead:\n      jump:\n      - s‸', 'say', 'exits'],
    ['keys in braces that are not closed', '    instead: { jump: { once: true, s‸', 'say', 'once'],
    ['keys after a quote that is not closed', '    name: "Hall\n    e‸', 'exits', 'say'],
    ['keys after braces that are not closed', '    exits: { north: \n    th‸', 'things', 'south'],
    ['directions', '    exits:\n      f‸', 'fore', 'lamp'],
    ['rooms for an exit', '    exits: { north: c‸ }', 'cellar', 'lamp'],
    ['things for a door', '    exits:\n      up: { door: l‸', 'lamp', 'cellar'],
    ['traits', '    is: [dark, w‸]', 'wet', 'lamp'],
    ['kinds', '    things:\n      jar:\n        is: p‸', 'pot', 'lamp'],
    ['names in a condition', 'hints:\n  - if: "!o‸"', 'oiled', 'say'],
    ['fields after a dot', 'hints:\n  - if: lamp.‸', 'pounds', 'oiled'],
    ['scenes for during()', "hints:\n  - if: during('‸')", 'storm', 'rain'],
    ['variables to set', 'instead:\n  jump: { set: { o‸', 'oiled', 'wet'],
    ['values to set', 'instead:\n  jump:\n    set:\n      lamp.‸', 'pounds', 'carried'],
    ['timers to start', 'instead: { jump: { start: r‸', 'rain', 'cellar'],
    ['routines', 'instead: { jump: { run: f‸', 'feed', 'rain'],
    ['true and false', 'instead: { jump: { once: t‸', 'true', 'lamp'],
    ['verbs', '    instead:\n      take, g‸', 'grease', 'lamp'],
    ['nouns', '    instead:\n      cut h‸: No.', 'hall/beam', 'take'],
    ['message ids', 'messages:\n  take.d‸', 'take.done', 'take'],
    ['files', 'include: [m‸]', 'more.yaml', 'story.yaml'],
    ['the words in braces', '    description: Dim. {‸', 'one of', 'description'],
    ['snippets, in a block', '    description: >\n      Note: dim.\n\n      Wet. {d‸', 'drip', 'description'],
    ['names in an {if}', '    description: Dim. {if ‸}', 'oiled', 'one of'],
    ['braces that start unquoted prose', '    description: {i‸', 'first time', 'say'],
    ['pictures', 'intro: "{picture ‸}"', 'chart', 'lamp'],
  ])('%s', (_, more, wanted, unwanted) => {
    expect(suggested(more)).toContain(wanted);
    expect(suggested(more)).not.toContain(unwanted);
  });

  test.each([
    '    description: A la‸',
    '    description: la‸',
    '    description: Dim {if oiled}la‸',
    '    description: A brace, \\{‸',
    '    description: >\n      sa‸',
    '    description: It goes on\n      and on, sa‸',
    '    instead:\n      jump:\n        - Sa‸',
    '    instead:\n      jump:\n        - you sa‸',
    '    instead: { jump: { say: la‸',
    '    exits:\n      north: Ce‸',
    '    exits:\n      north: The ce‸',
    '      la‸',
    '  la‸',
    '    # de‸',
    '    ‸',
    "hints:\n  - if: text == 'la‸",
  ])('nothing to someone who is writing %j', (more) => {
    expect(suggested(more)).toBeUndefined();
  });

  test('keys on an empty line, when asked', () => {
    expect(suggested('    ‸', true)).toContain('exits');
  });

  test.each([
    ['    de‸', 'description', 'description: '],
    ['    ex‸', 'exits', 'exits:\n  '],
    ['hi‸', 'hints', 'hints:\n  - '],
    ['hints:\n  cl‸', 'clues', '- clues:\n    - '],
    ['    de‸: Dim.', 'description', undefined],
    ['intro: x {i‸', 'if', 'if }{end}'],
    ['intro: x {i‸}', 'if', 'if }{end'],
    ['dead_ends: o‸', 'oak-door', "thing('oak-door')"],
  ])('%j goes on to %s', (more, label, insert) => {
    expect(suggestionsAt(...at(more), false).options.find((option) => option.label === label).insert).toBe(insert);
  });
});

describe('help', () => {
  test.each([
    ['    ex‸its: { up: cellar }', 'exits', /Directions/],
    ['    is: [‸dark]', 'dark', /needs a light/],
    ['intro: x {o‸ne of}a{or}b{stopping}', 'one of', /Wordings/],
    ['intro: x {if la‸mp.on}', 'lamp', /brass/],
    ['intro: x {if lamp.‸carried}', 'carried', /player has it/],
    ['messages: { ta‸ke.done: Got. }', 'take.done', /Taken/],
  ])('for %j', (more, label, about) => {
    expect(helpAt(...at(more), false)).toMatchObject({ label, about: expect.stringMatching(about) });
  });

  test('says where a name is given', () => {
    expect(helpAt(...at('dead_ends: oi‸led'), false).spot).toEqual({ file: 'more.yaml', line: 1, column: 14 });
  });

  test('in prose there is none under the pointer, and that of its key when asked', () => {
    expect(helpAt(...at('intro: A la‸mp.'), false)).toBeUndefined();
    expect(helpAt(...at('intro: A la‸mp.'), true).label).toBe('intro');
  });

  test('every key, built-in name and field has some', () => {
    expect(allShapes().flatMap(({ keys }) => [...keys.values()].filter(({ about }) => !about))).toEqual([]);
    expect([...Object.keys({ ...ROLES, ...BUILT_IN_VALUES }), 'anything'].sort()).toEqual(RESERVED_NAMES.toSorted());
    expect(Object.keys(FIELD_MEANINGS)).toEqual(Object.keys(FIELDS));
  });
});

test('the names read from a story’s text are those that it has when loaded', () => {
  const { names } = surveyOf({ kind: 'world', main: 'a.yaml', files: { 'a.yaml': BORROWED_LIGHT } });
  const { story } = loadStory(bytesOf(BORROWED_LIGHT));
  const ids = (...sorts) => new Set(names.filter(({ sort }) => sorts.includes(sort)).map(({ id }) => id));
  expect(ids('room', 'thing', 'scenery').add('player')).toEqual(
    new Set([...story.entities.values()].map(({ baseId }) => baseId)),
  );
  expect(ids('variable')).toEqual(new Set(story.variables.keys()));
  expect(ids('routine')).toEqual(new Set(story.routines.keys()));
});

test('the outline has things under their rooms, from every file', () => {
  const [rooms, things] = outlineOf(sourceOf(`${HALL}    things:\n      box:\n        things: { pin: {`));
  expect(rooms.entries.map(({ label, depth, line }) => `${depth} ${label} ${line}`)).toEqual([
    '0 cellar 3',
    '0 hall 4',
    '1 box 8',
    '2 pin 9',
  ]);
  expect(things.entries[0]).toMatchObject({ label: 'lamp', file: 'more.yaml', line: 14 });
});

test('whatever is cut from a story or typed into it, a suggestion replaces only the word before the cursor', () => {
  const story = BORROWED_LIGHT.slice(0, 6000);
  const marks = fc.string({ unit: fc.constantFrom(...'{}[]"\':,-#>|&.a \n\t\\'), maxLength: 8 });
  const offsets = fc.integer({ min: 0, max: story.length });
  fc.assert(
    fc.property(offsets, fc.nat(40), marks, (start, cut, typed) => {
      const text = story.slice(0, start) + typed + story.slice(start + cut);
      const cursor = { file: 'story.yaml', offset: start + typed.length };
      const { from = cursor.offset } = suggestionsAt(sourceOf(text), cursor, true) ?? {};
      expect(from).toBeLessThanOrEqual(cursor.offset);
      expect(text.slice(from, cursor.offset)).not.toContain('\n');
      expect(helpAt(sourceOf(text), cursor, true)?.from ?? 0).toBeLessThanOrEqual(cursor.offset);
    }),
    { seed: 1, numRuns: 300 },
  );
});
