import { expect, test } from 'vitest';
import { BORROWED_LIGHT, begin, last, WALKTHROUGH } from '../../../testing/world-player.ts';

/** A step of the walkthrough, and what the descriptions of the things then in view mention as being there. */
const MENTIONED = {
  'examine hearth': 'grey ash, hand, face, gold wire, notches',
  'talk to Mr Pell': 'elm, cover, handwriting, eyes, corner, oak',
  'take stale crust': 'tall cupboard, breakfast, greaseproof paper, earthenware, lid, face, tap',
  'take spectacles': 'gold wire, thick lenses, leg, fingers, greaseproof paper',
  'search oilskin': 'pocket, hump, yellow spark, rubber, switch',
  'enter barrel': 'tin frame, socket, missing pane, damp',
  'fill bucket': 'sacking, smaller stuff, driftwood, zinc, shore',
  'give stale crust to goose': 'hollow iron pipe, arm, big cork, tide line, white thread, dark hump, light, planks',
  'take boathook': 'brass hook, cork',
  'pull bell with boathook': 'core, collars, card',
  yes: 'habit, sea boots, warm air, rope',
  'light candle': 'entry, inn, flame',
  'put horn lantern on iron hook': 'initials, taproom window, Mr Pell',
};

test('what a description mentions can be examined, with no question back', async () => {
  const { game, type } = await begin(BORROWED_LIGHT);
  const unknown = [];
  expect(WALKTHROUGH).toEqual(expect.arrayContaining(Object.keys(MENTIONED)));
  for (const command of WALKTHROUGH) {
    await type(command);
    const state = game.capture();
    for (const noun of MENTIONED[command]?.split(', ') ?? []) {
      const reply = await type(`examine ${noun}`);
      if (reply.type !== 'turn') unknown.push(`${command}: ${reply.text}`);
      await game.restore(state);
    }
  }
  expect(unknown).toEqual([]);
});

test.each([
  ['push switch', 'torch on'],
  ['turn on switch | press switch', 'torch off'],
  ['switch torch on | switch off torch', 'torch off'],
])('the torch answers to “%s”', async (commands, text) => {
  expect((await last(`s | u | search oilskin | ${commands}`, BORROWED_LIGHT)).text).toContain(text);
});

/** A step of the walkthrough, then commands that the prose invites there, each with part of its reply. */
const INVITED = {
  'examine hearth': {
    listen: 'clock',
    'listen to clock': 'Tick',
    'shoo cat': 'doubles his weight',
    'look up chimney': 'Grey ash',
  },
  'talk to Mr Pell': {
    'apologize to pell': 'Save it',
    'take stool': 'up for the night',
    'tell pell that the fire is out': 'A match makes',
  },
  'take kipper': {
    'smell kipper': 'herring',
    'turn on tap': 'frozen',
    'lift lid': 'You open the bread crock',
    listen: 'clock',
  },
  'give kipper to cat': { 'smell cat': 'Kipper', 'smell paper': 'Kipper' },
  'search oilskin': { 'shine torch': 'torch on', 'open door': 'dust sheets' },
  'enter barrel': { smell: 'Old beer', 'touch bricks': 'furry' },
  'fill bucket': {
    'south. listen to sea': 'slow breath',
    'south. shoo goose': 'never been shooed',
    'south. bribe goose with crust': 'accepts the crust',
  },
  'take boathook': { 'row boat': 'Mr Pell’s to row', smell: 'Tar' },
  'open blue hive': { 'x bees': 'all indoors', 'listen to bees': 'Two of the hives', 'wake bees': 'slate' },
  'put candle in horn lantern': { 'borrow a light': 'steps across' },
  'light candle': { 'd. n. n. n. u. hang out a light': 'a door bangs', 'd. n. n. n. listen': 'Water, moving' },
};

test('what the prose invites gets an answer of its own', async () => {
  const { game, type } = await begin(BORROWED_LIGHT);
  expect(WALKTHROUGH).toEqual(expect.arrayContaining(Object.keys(INVITED)));
  for (const step of WALKTHROUGH) {
    await type(step);
    const state = game.capture();
    for (const [command, text] of Object.entries(INVITED[step] ?? {})) {
      expect.soft((await type(command)).text, command).toContain(text);
      await game.restore(state);
    }
  }
});

test.each([
  ['s | n', 'Try EXAMINE HEARTH'],
  ['s | n | x hearth', 'Try READ NOTE'],
  ['s | ask pell about fire | look', 'TALK TO MR PELL'],
  ['s | e | open larder | take kipper | w | n | give kipper to cat | s | ask pell about cat', 'Try the larder'],
])('after “%s”, the tip “%s” has gone', async (commands, tip) => {
  const { type, text } = await last(commands, BORROWED_LIGHT);
  expect({ type, text }).toEqual({ type: 'turn', text: expect.not.stringContaining(tip) });
});
