import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findGame } from '../../../cli/game-argument.ts';
import { runScript } from '../../../cli/test-script.ts';
import { begin } from '../../../testing/world-player.ts';
import { formatBatch } from '../../offers/stage.ts';
import { readScript } from '../../scripts/script.ts';
import { check } from './index.ts';
import { unpack } from './saved-game.ts';

const { file } = await findGame('hindquarters');
const SCRIPT = readFileSync('public/games/hindquarters/walkthrough.txt', 'utf8');
const UP_TO_THE_CHOICE = SCRIPT.slice(0, SCRIPT.indexOf('> Change ends'));

test('Hindquarters has no mistakes', () => {
  expect(check(file.bytes)).toEqual([]);
});

test('its walkthrough wins with every point', async () => {
  expect(SCRIPT).toContain('31 out of 31');
  expect(await runScript(file, readScript(SCRIPT))).toBeUndefined();
});

test.each([
  ['> Go up as we are, and call him every step\n> steer to cross', 'six more seasons'],
  ['> Change ends\n> talk to Desmond\n> 1', 'Platt and Lisle'],
  ['> Take him out to the beach instead\n> Ask what he can see', 'he was adequate'],
])('it can also end by %j', async (ending, headline) => {
  const script = readScript(`${UP_TO_THE_CHOICE}${ending}\n${headline}\n31 out of 31`);
  expect(await runScript(file, script)).toBeUndefined();
});

test('it answers what a judge is likely to try', async () => {
  const [opening] = SCRIPT.split(/^> give .*$/im);
  const tries = '> gallop\nfor the stage\n> unzip costume\non the outside\n> feed pony\n! to Desmond\nthe scent';
  expect(await runScript(file, readScript(opening + tries))).toBeUndefined();
});

test('it can be won by tapping the offers at level basic', async () => {
  const { game, playthrough, type } = await begin(file.bytes);
  const readOn = async () => {
    while (playthrough.view().prompt.type === 'key') await playthrough.submit({ type: 'key', key: 'enter' });
  };
  for (const step of readScript(SCRIPT).steps.flatMap(({ command }) => command ?? [])) {
    await readOn();
    const batches = [...game.discover({ level: 'basic', recentText: [], explain: false })];
    const offered = batches.flatMap((batch) => formatBatch(batch).offers).map(({ command }) => command);
    // An offer has a thing's whole name, where the walkthrough has the word of it that never changes.
    const fitting = offered.filter((command) => step.split(' ').every((word) => command.split(' ').includes(word)));
    const offer = fitting.includes(step) ? step : fitting[0];
    expect(offer, step).toBeDefined();
    await type(offer);
  }
  await readOn();
  expect(unpack(game.capture()).world.ending?.outcome).toBe('win');
});
