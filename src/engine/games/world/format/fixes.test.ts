import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BORROWED_LIGHT, bytesOf } from '../../../../testing/world-player.ts';
import { sketchOf } from '../../../studio/editing/yaml-sketch.ts';
import { allShapes, shapeUnder } from '../studio/editing/shapes.ts';
import { authoring } from '../studio/index.ts';
import { applied } from './additions.ts';
import { loadStory } from './load.ts';

const HALL = 'title: Test\nvariables: { mood: calm, coins: 0 }\nrooms:\n  hall:\n    things:\n      lamp:\n';
const mistakesIn = (story: string) => loadStory(bytesOf(story)).mistakes;
const underlined = (story, { line, column, length }) => story.split('\n')[line - 1].substr(column - 1, length);

describe('one fix mends', () => {
  test.each([
    ['an id', '    exits: { north: hlal }', '    exits: { north: hall }'],
    [
      'a room’s name as its id',
      '    name: Big Hall\n    exits: { up: big hall }',
      '    name: Big Hall\n    exits: { up: hall }',
    ],
    ['“anything”', 'after: { aynthing: { make: { lamp: open } } }', 'after: { anything: { make: { lamp: open } } }'],
    ['an opposite', 'after: { jump: { make: { lamp: ulnocked } } }', 'after: { jump: { make: { lamp: unlocked } } }'],
    ['another system’s word for a trait', '        is: animal', '        is: person'],
    ['another system’s word for a field', 'dead_ends: lamp.held', 'dead_ends: lamp.carried'],
    ['“nowhere”', 'after: { jump: { move: { lamp: nowhere } } }', 'after: { jump: { move: { lamp: nothing } } }'],
    ['the player', 'after: { jump: { move: { lamp: plaeyr } } }', 'after: { jump: { move: { lamp: player } } }'],
    ['a key', '    descripton: Big.', '    description: Big.'],
    ['a quoted key', '    "descripton": Big.', '    "description": Big.'],
    ['a direction', '    exits: { n: hall }', '    exits: { north: hall }'],
    [
      'a trait after “not”',
      'instead: { jump: { make: { lamp: not opne } } }',
      'instead: { jump: { make: { lamp: not open } } }',
    ],
    ['one word of a rule’s key', 'instead: { "jump, Tkae lamp": No. }', 'instead: { "jump, take lamp": No. }'],
    ['one of a fixed set', 'verbs: { take: { noun: { needs: hodl } } }', 'verbs: { take: { noun: { needs: hold } } }'],
    ['yes for true', 'instead: { jump: { once: yes } }', 'instead: { jump: { once: true } }'],
    ['a message', 'messages: { take.dnoe: Got. }', 'messages: { take.done: Got. }'],
    ['a name in braces, and not the prose', 'intro: A lam, {if lam.on}lam{end}', 'intro: A lam, {if lamp.on}lam{end}'],
    ['a name in a response that is text', 'instead:\n  jump: On {the lmap}.', 'instead:\n  jump: On {the lamp}.'],
    [
      'a folded condition',
      'intro: >\n  opne {if true &&\n  lamp.opne}x{end}',
      'intro: >\n  opne {if true &&\n  lamp.open}x{end}',
    ],
    ['a function', 'dead_ends: lamp.hodls(lamp)', 'dead_ends: lamp.holds(lamp)'],
    ['a word in braces', 'intro: x{one fo}a{or}b{stopping}', 'intro: x{one of}a{or}b{stopping}'],
    ['a snippet', 'snippets: { drip: D }\nintro: drpi {drpi}', 'snippets: { drip: D }\nintro: drpi {drip}'],
    ['an {if} left open', 'intro: "{if lamp.on}y"', 'intro: "{if lamp.on}y{end}"'],
    ['a list in prose', 'intro: x {items}', 'intro: x {a items}'],
    ['“and”', "dead_ends: lamp.on and mood = 'this and that'", "dead_ends: lamp.on && mood == 'this and that'"],
    ['“not”, which then needs quotes', 'dead_ends: not lamp.on or lamp is open', 'dead_ends: "!lamp.on || lamp.open"'],
    ['“not” in braces', 'intro: x{if not lamp.on}y{end}', 'intro: x{if !lamp.on}y{end}'],
    ['curly quotes', "dead_ends: 'mood == ‘sad’'", "dead_ends: 'mood == ''sad'''"],
    ['a hyphen', '      oak-door:\ndead_ends: oak-door.open', "      oak-door:\ndead_ends: thing('oak-door').open"],
    ['text to set', 'instead: { jump: { set: { mood: sad } } }', `instead: { jump: { set: { mood: "'sad'" } } }`],
    ['a trait as a noun', 'instead: { eat edible: No. }', 'instead: { eat any edible: No. }'],
    ['an id with a space', '      Tin can:', '      tin_can:'],
    ['a quoted number', '        count: "3"', '        count: 3'],
    [
      'a number declared in quotes',
      '        values: { n: "3" }\ndead_ends: lamp.n > 1',
      '        values: { n: 3 }\ndead_ends: lamp.n > 1',
    ],
    ['a colon in prose', 'intro: He said: go\n  on now # so', 'intro: "He said: go\n  on now" # so'],
    [
      'a leading !',
      'hints:\n  - if: !lamp.on && true\n    clues: [a]',
      'hints:\n  - if: "!lamp.on && true"\n    clues: [a]',
    ],
    ['a leading ! in braces', 'hints: [{ if: !lamp.on, clues: [a] }]', 'hints: [{ if: "!lamp.on", clues: [a] }]'],
    ['leading italics', 'intro: *Bang* it goes.', 'intro: "*Bang* it goes."'],
    ['nothing but italics', 'intro: *Bang*', 'intro: "*Bang*"'],
    ['leading speech', `intro: "Go," she said. It's late.`, `intro: '"Go," she said. It''s late.'`],
    ['a leading brace', 'intro: {if lamp.on}Lit{end}', 'intro: "{if lamp.on}Lit{end}"'],
    ['nothing but a brace', 'intro: {coins}', 'intro: "{coins}"'],
    ['a response that is only a brace', 'instead:\n  jump: {coins}', 'instead:\n  jump: "{coins}"'],
    [
      'a comma between braces',
      'instead: { jump: { say: Up, up, and away, score: 1 } }',
      'instead: { jump: { say: "Up, up, and away", score: 1 } }',
    ],
    ['tabs', 'things:\n\tbox:\n\t\tname: a\tb', 'things:\n  box:\n    name: a\tb'],
    ['a no-break space', 'intro:\u00A0Hello\nabout: x', 'intro: Hello\nabout: x'],
    ['a missing colon', '    exits\n      up: hall', '    exits:\n      up: hall'],
    ['a missing space', '    name:Hall\n    is: dark', '    name: Hall\n    is: dark'],
    ['a fence', '```\n', ''],
  ])('%s', (_, wrong, right) => {
    const [{ fix }] = mistakesIn(HALL + wrong);
    expect(applied(HALL + wrong, [fix])).toBe(HALL + right);
    expect(mistakesIn(HALL + right)).toEqual([]);
  });

  test.each([
    ['    exits: { down: cellar } # dark\n\nintro: Hello.\n', 'Add the room “cellar”'],
    ['    exits: { up: hall2 }', 'Add the room “hall2”'],
    ['        key: brass_key', 'Add the thing “brass_key”'],
    ['        is: [soggy]', 'Add the trait “soggy”'],
    ['        instead: { juggle: Oops. }', 'Add the verb “juggle”'],
    ['instead: { balance lamp on anything: Oops. }\nverbs:\n', 'Add the verb “balance”'],
    ['dead_ends: "!flooded && true"', 'Add the variable “flooded”'],
    ['instead: { jump: { set: { leaps: leaps + 1 } } }', 'Add the variable “leaps”'],
    ['instead: { jump: { run: landing } }', 'Add the routine “landing”'],
    ['instead: { jump: { start: fuse } }', 'Add the timer “fuse”'],
    ['instead: { jump: { award: high_flyer } }', 'Add the achievement “high_flyer”'],
    ['    exits: { aft: hall }', 'Add the direction “aft”'],
  ])('%j, by a stub', (wrong, label) => {
    const [mistake] = mistakesIn(HALL + wrong);
    const fix = mistake.otherFix ?? mistake.fix;
    expect(fix).toMatchObject({ label, to: fix.from });
    expect(mistakesIn(applied(HALL + wrong, [fix]))).toEqual([]);
  });

  test('a file’s name, and a mistake in that file, however its lines end', async () => {
    const files = {
      'story.yaml': `${HALL}include: [poeple.yaml]`,
      'people.yaml': '\uFEFFthings:\r\n  ann: { in: hlal }\r\n',
    };
    const firstIn = async () => (await authoring.build({ kind: 'world', main: 'story.yaml', files })).mistakes[0];
    files['story.yaml'] = applied(files['story.yaml'], [(await firstIn()).fix]);
    expect(files['story.yaml']).toBe(`${HALL}include: [people.yaml]`);
    const { file, fix } = await firstIn();
    expect([file, applied('things:\n  ann: { in: hlal }\n', [fix])]).toEqual([
      'people.yaml',
      'things:\n  ann: { in: hall }\n',
    ]);
  });
});

test.each([
  'intro: "Not closed',
  '    name: Hall\n      is: dark',
  '    description: { say: Big. }',
  'dead_ends: lamp.on +',
  'things: { a: { aka: &w [hlal] }, b: { in: *w } }',
])('no fix is offered for %j, where none is likely', (wrong) => {
  const mistakes = mistakesIn(HALL + wrong);
  expect(mistakes).not.toEqual([]);
  expect(mistakes.flatMap(({ fix }) => fix ?? [])).toEqual([]);
});

/** Each of the format's keys, and each name where it is used: in a value, a condition, a rule's key or a brace. */
function wordsThatMatter(story: string) {
  const words = [];
  const add = ({ from, to }, pattern = /[a-z_]{4,}/g) => {
    const text = story.slice(from, to).replace(/'[^']*'/g, (quoted) => ' '.repeat(quoted.length));
    for (const { 0: word, index } of text.matchAll(pattern)) words.push({ word, at: from + index });
  };
  const inBraces = /(?<=\{(if|else if) [^{}]*)\b[a-z_]{4,}(?=[^{}]*\})/g;
  const visit = ({ scraps, branches }, shape) => {
    for (const scrap of scraps) {
      if (shape.value === 'prose') add(scrap, inBraces);
      else if (shape.value === 'command') add(scrap, /^[a-z]{4,}/g);
      else if (shape.value === 'exit') add(scrap, /^[a-z_]{4,}$/g);
      else if (shape.value && shape.value !== 'grammar') add(scrap);
    }
    for (const { key, ...branch } of branches) {
      if (key && shape.key === 'command') add(key, /(?<=^|, )[a-z]{4,}/g);
      else if (key && (shape.keys.has(key.name) || /thing|place|target|message/.test(shape.key))) add(key);
      visit(branch, shapeUnder(shape, key?.name));
    }
  };
  visit(sketchOf(story), allShapes()[0]);
  return words;
}

test('two letters swapped in any word that matters are underlined, and the fix gives back a clean story', () => {
  const slips = wordsThatMatter(BORROWED_LIGHT).flatMap(({ word, at }) =>
    [...word.slice(1)]
      .map((letter, index) => ({ word, at, slip: word.slice(0, index) + letter + word[index] + word.slice(index + 2) }))
      .filter(({ slip }) => slip !== word),
  );
  expect(slips.length).toBeGreaterThan(5000);
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat(slips.length - 1))), (index) => {
      const { word, at, slip } = slips[index];
      const story = applied(BORROWED_LIGHT, [{ from: at, to: at + word.length, insert: slip }]);
      const mistake = mistakesIn(story).find((each) => each.fix && underlined(story, each).includes(slip));
      expect(mistake, `${slip} at ${at}`).toBeDefined();
      const mended = applied(story, [mistake.fix]);
      expect(mended === BORROWED_LIGHT ? [] : mistakesIn(mended)).toEqual([]);
    }),
    { seed: 1, numRuns: 20 },
  );
});
