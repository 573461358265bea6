import { describe, expect, it } from 'vitest';
import { runScript } from '../../../../cli/test-script.ts';
import { bytesOf, compiled, LIGHTHOUSE } from '../../../../testing/ink-stories.ts';
import { gathered } from '../../../../testing/story-folder.ts';
import { studioWith } from '../../../../testing/trying.ts';
import { readGameFile } from '../../../library/game-file.ts';
import { readScript } from '../../../scripts/script.ts';
import type { Files, Source } from '../../../studio/protocol.ts';
import { lettersOf } from '../../../studio/trying/protocol.ts';
import { inkGuide } from './guide.ts';
import { authoring } from './index.ts';

const { build, editing } = authoring;
const sourceOf = (text: string, others: Files = {}): Source => ({
  kind: 'ink',
  main: 'story.ink',
  files: { 'story.ink': text, ...others },
});
const lighthouse: Source = { kind: 'ink', main: 'main.ink', files: LIGHTHOUSE };

const HOUSE = `VAR coins = 2
LIST door = (shut), ajar
-> hall.stairs
=== hall ===
= stairs
~ temp steps = 3
* (climb) [Climb] -> cellar
‸
=== cellar ===
TODO: rats
-> END
=== function double(n) ===
~ return n * 2
`;

/** The cursor is at the caret. */
function at(line: string, others: Files = {}) {
  const text = HOUSE.replace('‸', line);
  return [sourceOf(text.replace('‸', ''), others), { file: 'story.ink', offset: text.indexOf('‸') }] as const;
}

describe('a new story', () => {
  it('has no mistakes, plays to its end, and is a work of its own', async () => {
    const [one, other] = await Promise.all([build(authoring.template()), build(authoring.template())]);
    expect(one.mistakes).toEqual([]);
    expect(one.about?.ifid).not.toBe(other.about?.ifid);
    expect((await build(authoring.asNewWork(one.source))).about?.ifid).not.toBe(one.about?.ifid);
    const { steps } = await studioWith(one.source, ['Light a candle', 'Open the door']);
    expect(steps.at(-1)).toMatchObject({ said: expect.stringContaining('cat'), prompt: { type: 'ended' } });
  });

  it('may be a copy of a game, which builds to the same game', async () => {
    const game = await gathered(LIGHTHOUSE);
    expect((await build(await authoring.sourceOf(game, 'main.ink'))).bytes).toEqual(game);
    await expect(authoring.sourceOf(bytesOf(compiled('Hi.')), 'a.json')).rejects.toThrow('is compiled');
  });

  it.each(['', '=', '{', '* [', '-> ', 'INCLUDE ', '== a\n== a', 'LIST a = ', '~ f(', '{"inkVersion"'])(
    'is checked and outlined while it is only %j',
    async (text) => {
      const { mistakes, about } = await build(sourceOf(text));
      expect(about !== undefined).toBe(!mistakes.some(({ severity }) => severity === 'error'));
      expect(editing.outline?.(sourceOf(text))).toBeInstanceOf(Array);
    },
  );
});

describe('a mistake', () => {
  it.each([
    ['To the celar. -> celar', 'celar', 18, 'Change to “cellar”', 'Add the knot “celar”'],
    ['-> attic', 'attic', 4, 'Add the knot “attic”', undefined],
    ['{cions} -> END', 'cions', 2, 'Change to “coins”', 'Add the variable “cions”'],
    ['~ lamps = 1\n-> END', 'lamps', 3, 'Add the variable “lamps”', undefined],
    ['~ cions += 1\n-> END', 'cions', 3, 'Change to “coins”', 'Add the variable “cions”'],
    ['~ lamps--\n-> END', 'lamps', 3, 'Add the variable “lamps”', undefined],
    ['{a|b} # go: up|2\n-> END', '|', 15, 'Change to “\\|”', undefined],
    ['{duoble(1)} -> END', 'duoble', 2, 'Change to “double”', undefined],
    ['* [Wait] Nothing.', '* [Wait] Nothing.', 1, 'End the story here', undefined],
    ['EXTERNAL shake(x)\n{shake(1)} -> END', 'shake', 10, 'Add a function to fall back on', undefined],
    ['INCLUDE ohter.ink', 'ohter.ink', 9, 'Change to “other.ink”', undefined],
    ['# image: ligth.png\n-> END', 'ligth.png', 10, 'Change to “light.png”', undefined],
  ])('in %j is placed, and each fix mends it', async (line, word, column, label, otherLabel) => {
    const others = { 'other.ink': '', 'light.png': LIGHTHOUSE['art/light.png'] };
    const [source] = at(line, others);
    const [mistake] = (await build(source)).mistakes;
    expect(mistake).toMatchObject({ file: 'story.ink', line: 8, column, length: word.length, fix: { label } });
    expect(mistake.otherFix?.label).toBe(otherLabel);
    for (const { from, to, insert } of [mistake.fix, mistake.otherFix].filter(Boolean)) {
      const text = String(source.files['story.ink']);
      expect((await build(sourceOf(text.slice(0, from) + insert + text.slice(to), others))).mistakes).toEqual([]);
    }
  });

  it('says what a variable may start as', async () => {
    const [{ message }] = (await build(sourceOf('VAR name = “Ann”\nHello.'))).mistakes;
    expect(message).toContain('text in straight quotes');
  });

  it('is found in a story that never goes to a knot, and its fix starts the story there', async () => {
    const text = 'VAR next = -> quay\n== function f\n~ return 1\n== quay\nWet.\n-> END';
    const [{ fix, ...mistake }] = (await build(sourceOf(text))).mistakes;
    expect(mistake).toMatchObject({ line: 4, column: 4, length: 4, severity: 'warning' });
    expect(text.slice(0, fix.from) + fix.insert + text.slice(fix.to)).toBe(text.replace('\n', '\n-> quay\n'));
    expect((await build(sourceOf(`INCLUDE a.ink\n${text}`, { 'a.ink': '-> quay' }))).mistakes).toEqual([]);
  });

  it('is placed in the included file that has it', async () => {
    const source = sourceOf('INCLUDE Two.ink\n-> two', { 'two.ink': '== two\n  {1 +\n-> END' });
    expect((await build(source)).mistakes[0]).toMatchObject({ file: 'two.ink', line: 2, column: 3, severity: 'error' });
  });
});

describe('the editor', () => {
  const offered = (line: string, isAsked = false) =>
    editing
      .suggest?.(...at(line, { 'two.ink': '', 'a.png': new Uint8Array() }), isAsked)
      ?.options.map(({ label }) => label);

  it('completes what can be written there', () => {
    expect(offered('Down. -> ‸')).toEqual(['stairs', 'climb', 'hall', 'cellar', 'END', 'DONE']);
    expect(offered('{c‸')).toEqual(expect.arrayContaining(['coins', 'ajar', 'steps', 'double', 'cellar', 'RANDOM']));
    expect(offered('~ c‸')).not.toContain('n');
    expect(offered('Hi # ‸')).toContain('audioloop');
    expect(offered('# image: ‸')).toEqual(['a.png']);
    expect(offered('INCLUDE ‸')).toEqual(['two.ink']);
    expect(offered('‸', true)).toContain('VAR');
  });

  it.each(['The c‸', 'V‸', '{coins: c‸', '// -> c‸', '~ coins = "c‸'])('leaves the prose in %j alone', (line) => {
    expect(offered(line)).toBeUndefined();
  });

  it('explains a name, with where it is given, and Ink’s own words and marks', () => {
    const help = (line: string, orAround = false) => editing.help?.(...at(line), orAround);
    expect(help('-> cel‸lar')).toMatchObject({ sort: 'knot', spot: { line: 9, column: 5 } });
    expect(help('-> hall.sta‸irs')).toMatchObject({ sort: 'stitch', spot: { line: 5 } });
    expect(help('{co‸ins}')).toMatchObject({ about: 'VAR coins = 2' });
    expect(help('# CL‸EAR')?.about).toContain('new page');
    expect(help('A <‸> b')?.label).toBe('Glue');
    expect(help('+ Some co‸ins')).toBeUndefined();
    expect(help('+ Some co‸ins', true)?.label).toBe('Sticky choice');
  });

  it('outlines the story', () => {
    const groups = editing
      .outline?.(at('')[0])
      .map(({ title, entries }) => [title, ...entries.map(({ label }) => label)]);
    expect(groups).toEqual([
      ['Knots', 'hall', 'stairs', 'cellar'],
      ['Functions', 'double'],
      ['Variables', 'coins', 'door'],
      ['To do', 'rats'],
    ]);
  });

  it('knows the knots of an include that has no extension', () => {
    expect(editing.suggest?.(...at('-> ‸', { part2: '== attic' }), false)?.options).toContainEqual(
      expect.objectContaining({ label: 'attic' }),
    );
  });

  it('follows a file that is renamed or deleted', () => {
    const follow = (from: string, to?: string) => editing.files?.follow(lighthouse, from, to);
    expect(follow('parts/lamp.ink', 'top.ink')?.['main.ink']).toContain('\nINCLUDE top.ink\n');
    expect(follow('parts/lamp.ink')?.['main.ink']).toContain('cover.png\nThe tide');
    expect(follow('art/light.png', 'no #1.png')?.['parts/lamp.ink']).toContain('# IMAGE: no \\#1.png # alt');
  });

  it('names a new file, and keeps a description as text', async () => {
    const source = sourceOf('# title: T\nHello.', { 'a.png': LIGHTHOUSE['art/light.png'], 'b.ink': 'First.' });
    expect(editing.files?.uses(source)).toMatchObject({ 'a.png': { isUnused: true }, 'b.ink': { isUnused: true } });
    const alt = 'A {lamp} -> #1 // <> [lit]';
    Object.assign(source.files, editing.files?.name(source, 'a.png', 'image', alt));
    Object.assign(source.files, editing.files?.name(source, 'b.ink', 'include', ''));
    expect(editing.files?.uses(source)).toMatchObject({ 'a.png': { isUnused: false }, 'b.ink': { isUnused: false } });
    expect((await studioWith(source)).steps[0].said).toBe(`First.\n\n[${alt}]\n\nHello.`);
  });
});

describe('trying', () => {
  it.each(['* [Run] -> END', '* [Run]\n  You run.\n  -> END', '+ Run\n  You run.\n  -> END'])(
    'leads from the choice %j to its line',
    async (choice) => {
      const { studio } = await studioWith(sourceOf(`Rain.\n* [Stay] -> END\n${choice}`), ['2']);
      expect((await studio.origin(1, 0))?.spot?.line).toBe(3);
    },
  );

  it('leads from each sentence to the line that wrote it', async () => {
    const source = sourceOf('INCLUDE two.ink\nVAR name = "Ann"\nRain. # note: Rain\n<i>Rain</i> again, <>\n-> two', {
      'two.ink': '== two\nand hail.\n{name}\n* Run[] home. -> END',
    });
    const { studio } = await studioWith(source, ['1']);
    const spots = ['', 'Rain.', 'Rain. Rain again,', 'Rain. Rain again, and hail.'].map(
      async (before) => (await studio.origin(0, lettersOf(before).length))?.spot,
    );
    expect(await Promise.all(spots)).toEqual([
      { file: 'story.ink', line: 3, column: 1 },
      { file: 'story.ink', line: 4, column: 1 },
      { file: 'two.ink', line: 2, column: 1 },
      { file: 'two.ink', line: 3, column: 1 },
    ]);
    for (const before of ['', 'Run'])
      expect((await studio.origin(1, before.length))?.spot).toEqual({ file: 'two.ink', line: 4, column: 3 });
  });

  it('gives the line that failed', async () => {
    const { steps } = await studioWith(sourceOf('* [Go]\n  {RANDOM(6, 1)}\n  -> END'), ['Go']);
    expect(steps[1].fault).toEqual({ file: 'story.ink', line: 2, column: 3 });
  });

  it('shows the variables and what has been read, with what the last move changed', async () => {
    const { studio } = await studioWith(at('* [Pay]\n~ coins--\n-> cellar')[0], ['Pay']);
    expect((await studio.state())?.map(({ name, facts: [{ value, was }] }) => [name, value, was])).toEqual([
      ['coins', '1', '2'],
      ['door', '(shut)', undefined],
      ['hall', '1', undefined],
      ['hall.stairs', '1', undefined],
      ['cellar', '1', '0'],
    ]);
  });
});

it('each example in the guide has no mistakes, and passes its test', async () => {
  const { pages, example } = inkGuide();
  const blocks = [...pages[0].markdown.matchAll(/^```ink\n(.*?)^```/gms)];
  expect(blocks.length).toBeGreaterThan(3);
  for (const [index, [, block]] of blocks.entries()) {
    const source = example('ink.md', index);
    expect(String(source.files['story.ink']).replace(/# ifid.*\n/, '')).toBe(block);
    const { mistakes, bytes } = await build(source);
    expect(mistakes).toEqual([]);
    expect(await runScript(readGameFile(bytes), readScript(String(source.files['tests/example.txt'])))).toBeUndefined();
  }
});
