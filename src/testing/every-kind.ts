/** A game of each kind, with what a player might do in it, for the tests that generate play. */
import { onTestFinished } from 'vitest';
import type { Playthrough } from '../engine/playthrough/playthrough.ts';
import type { ModelSettings, PlayerInput } from '../engine/protocol.ts';
import { ScriptedServer } from './freeform/scripted-server.ts';
import { hugoDice, workshop } from './glk-stories.ts';
import { fileBytes, testBench } from './reader.ts';
import { move, twine } from './web-stories.ts';

export interface Sample {
  bytes: Uint8Array;
  /** Each takes a turn. A card game's come from its offers. */
  moves?: (string | PlayerInput)[];
  /** Whatever else it answers to. */
  extras: (string | PlayerInput)[];
  /** It has a SAVE of its own, which asks for a file. */
  savesFiles?: boolean;
  /** Its state is an interpreter's whole memory, in which what has been freed may differ from run to run. */
  holdsLitter?: boolean;
}

const resize: PlayerInput = { type: 'gesture', gesture: { type: 'resize', width: 50, height: 20 } };

export const SAMPLES: Record<string, Sample> = {
  zmachine: {
    bytes: testBench(),
    moves: ['count', 'roll', 'cafe', 'write', 'read'],
    extras: ['save', 'restore', 'slot', 'keep', 'back', 'timed', 'menu', 'script', { type: 'tick' }, resize],
    savesFiles: true,
  },
  glulx: {
    bytes: workshop(),
    holdsLitter: true,
    moves: ['north', 'roll', 'tally', 'time', 'take'],
    extras: ['save', 'restore', 'slot', 'wind', 'key', 'shake', 'panes', 'script', { type: 'tick' }, resize],
    savesFiles: true,
  },
  hugo: {
    bytes: hugoDice(),
    holdsLitter: true,
    moves: ['north', 'north north', 'north, north'],
    extras: ['xyzzy', resize],
  },
  world: {
    bytes: fileBytes('src/testing/fixtures/proving-ground.yaml'),
    moves: ['wait', 'roll die', 'ring bell', 'wait. roll die. wait'],
    extras: [
      'take lamp. drop lamp. take hat',
      'take apple',
      'red',
      'take lanp',
      'oops lamp',
      'again',
      'i',
      'undo',
      'save',
      'restore',
      'brief',
    ],
  },
  ink: {
    bytes: fileBytes('src/testing/fixtures/fairground.ink'),
    moves: ['1', '2', 'Roll the dice', 'halve the purse'],
    extras: ['3', '4', '5', '99', 'Walk the plank', 'Go round again', 'undo', 'save', 'restore', ''],
  },
  web: {
    bytes: Buffer.from(twine()),
    moves: [move('Climb'), move('Rest'), move('Look')],
    extras: ['north', { type: 'panel', data: { type: 'opening', id: 'first', text: 'Dark.' } }],
  },
  mayi: {
    bytes: fileBytes('public/games/may-i.json'),
    extras: ['hand', 'sort', 'help', 'discard 99', 'sort suit', 'move 1 5', 'discard 3', 'ask helpful'],
  },
  freeform: {
    bytes: fileBytes('public/games/night-ferry.scenario.yaml'),
    moves: ['look at the fog', 'count the passengers', 'ring the bell'],
    extras: [
      '/retry',
      '/edit The fog lifts.',
      '/essentials You are a stowaway.',
      '/say',
      '/do',
      '/roll',
      '/scripts off',
      '/scripts on',
      '',
    ],
  },
};

export async function moveIn(
  { moves }: Sample,
  { offering }: Playthrough,
  pick: number,
): Promise<string | PlayerInput> {
  const commands = moves ?? (await offering.all('basic')).map(({ command }) => command);
  return commands[pick % commands.length] ?? '';
}

/** It never gives the same reply twice. */
export async function narrator(): Promise<ModelSettings> {
  const server = await ScriptedServer.start();
  onTestFinished(() => server.stop());
  return { type: 'server', url: server.url, model: 'teller' };
}
