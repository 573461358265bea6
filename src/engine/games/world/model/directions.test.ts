import { expect, test } from 'vitest';
import { begin, bytesOf, last } from '../../../../testing/world-player.ts';
import { tappableIn } from '../../../builder/lexicon.ts';
import { Drafter } from '../../../map/drafter.ts';
import { Mapper } from '../../../playthrough/map.ts';
import { loadStory } from '../format/load.ts';

const SHIP = `
title: Ship
directions:
  fore: [f, forward]
  aft:
  starboard: s
  port:
  spinward: [sp, with the spin]
rooms:
  waist: { exits: { fore: bow, aft: stern, starboard: rail } }
  bow: { exits: { aft: waist, spinward: ring } }
  stern: { exits: { fore: waist } }
  rail: { exits: { port: waist } }
  ring: { exits: { spinward: stern } }
things:
  mate: { name: Jo, in: stern, is: obedient, route: { rooms: [stern, waist], every: 4 } }
`;

test.each([
  ...['fore', 'F', 'forward', 'go fore', 'walk forward', 'go | f'].map((command) => [command, /^Bow/]),
  ['s', /^Rail/],
  ['f | go with the spin', /^Ring/],
  ['port', 'You can’t go that way.'],
  ['forr', 'Did you mean “fore”?'],
  ['f | aft | exits', 'You can go fore to the Bow, aft or starboard.'],
  ['f | aft | look fore', 'Going fore would take you to the Bow.'],
  ['f | aft | s | go to bow', /^Waist[\s\S]*Bow/],
  ['aft | z | z | z', 'Jo goes fore.'],
  ['aft | jo, f', 'Jo goes fore.'],
])('%s', async (commands, text) => {
  expect((await last(commands, SHIP)).text).toMatch(text);
});

test('they are offered, and the builder has them', async () => {
  const { playthrough } = await begin(SHIP);
  const exits = (await playthrough.offering.all()).filter(({ group }) => group === 'exit');
  expect(exits.map(({ command }) => command).sort()).toEqual(['aft', 'fore', 'starboard']);
  expect((await tappableIn(playthrough)).verbs).toEqual(expect.arrayContaining(['fore', 'go fore', 'look spinward']));
});

test('the map joins and labels them, however they were typed', async () => {
  const { playthrough, play } = await begin(SHIP);
  await play('s | port | f | sp | with the spin | forward');
  const { rooms, strokes } = await new Drafter(async () => {}).draw(await new Mapper(playthrough.progress).map());
  expect(rooms.map(({ name, ways, stairs }) => [name, ways, stairs])).toEqual([
    ['Waist', 'starboard to Rail; fore to Bow', 'starboard fore'],
    ['Rail', 'port to Waist', 'port: Waist'],
    ['Bow', 'spinward to Ring', 'spinward: Ring'],
    ['Ring', 'spinward to Stern', 'spinward: Stern'],
    ['Stern', 'fore to Waist', 'fore: Waist'],
  ]);
  expect((strokes.direct + strokes.indirect).match(/M/g)).toHaveLength(5);
  const [[x, y], [railX], [, bowY]] = rooms.map(({ centre }) => centre);
  expect([railX > x, bowY < y]).toEqual([true, true]);
});

test('a word that is already a command is warned of', () => {
  const { mistakes } = loadStory(bytesOf(SHIP.replace('[f, forward]', '[f, l]')));
  expect(mistakes).toMatchObject([{ severity: 'warning', message: expect.stringContaining('“l” by itself') }]);
});

test('the map takes a step of GO TO for the same way', async () => {
  const { playthrough, play } = await begin(SHIP);
  await play('f | sp | sp | f | go to ring');
  const { ways } = await new Mapper(playthrough.progress).map();
  expect(ways.map(({ command }) => command)).toEqual(['fore', 'go spinward', 'go spinward', 'fore']);
});
