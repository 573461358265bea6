import { expect, test } from 'vitest';
import { STANDARD_RULES } from './cards/rules.ts';
import { readOptions } from './options.ts';

const seated = (options) => readOptions(options).sitters.map(({ name, control }) => `${name}: ${control}`);

test('by default one person plays three strong bots, by the standard rules', () => {
  expect(seated({})).toEqual(['You: human', 'Wren: strong', 'Finch: strong', 'Heron: strong']);
  expect(readOptions({}).rules).toEqual(STANDARD_RULES);
});

test('names and levels are given seat by seat, and missing names are supplied', () => {
  expect(seated({ humans: '2', names: 'Wren,,, Kit', bots: 'Easy, model' })).toEqual([
    'Wren: human',
    'Player 2: human',
    'Finch: easy',
    'Kit: model',
  ]);
});

test('table options become the game’s rules', () => {
  const options = {
    'seventh-hand': 'on',
    'joker-points': '25',
    'touching-runs': 'on',
    'joker-swaps': 'off',
    'may-i-limit': '3',
  };
  expect(readOptions(options).rules).toEqual({
    seventhHand: true,
    jokerPoints: 25,
    touchingRuns: true,
    jokerSwaps: false,
    mayILimit: 3,
  });
});

test.each([
  [{ players: '2' }, /players must be a whole number from 3 to 8/],
  [{ players: '9' }, /from 3 to 8/],
  [{ players: '4.5' }, /whole number/],
  [{ humans: '5' }, /humans must be a whole number from 0 to 4/],
  [{ bots: 'genius' }, /easy, strong, model, not “genius”/],
  [{ bots: 'easy,easy' }, /2 levels for 3 bots/],
  [{ names: 'a,b,c,d,e' }, /5 names for 4 players/],
  [{ names: 'Jo,jo' }, /Two players are named/],
  [{ names: '2' }, /number of a seat/],
  [{ names: 'x'.repeat(21) }, /20 characters/],
  [{ 'joker-points': '30' }, /15, 25, 50/],
  [{ ask: 'constructor' }, /always, helpful/],
  [{ colour: 'red' }, /no option “colour”/],
])('%o is refused with its cause', (options, cause) => {
  expect(() => readOptions(options)).toThrow(cause);
});

test('a name keeps its markup as text, and loses its control codes', () => {
  const { sitters } = readOptions({ names: '<b>Ann</b>,Bo\u001b[2J\nBo,\u202eCy,שרה' });
  expect(sitters.map(({ name }) => name)).toEqual(['<b>Ann</b>', 'Bo [2J Bo', '\ufffdCy', 'שרה']);
});

test('an absurd option is refused in one short line', () => {
  const long = '9'.repeat(10_000);
  for (const key of ['players', 'humans', 'bots', 'names', 'ask', 'joker-points', long]) {
    expect(() => readOptions({ [key]: long })).toThrow(/^.{20,200}$/);
  }
});
