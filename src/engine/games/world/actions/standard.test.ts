import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { messagesPage } from '../../../../testing/world-messages-page.ts';
import { begin, last, PROVING_GROUND } from '../../../../testing/world-player.ts';
import { loadStory } from '../format/load.ts';
import { MESSAGES } from '../language/messages.ts';
import { META_COMMANDS } from '../meta/commands.ts';
import { SLOTS } from '../model/scene.ts';
import { parseLine } from '../parser/grammar.ts';
import { STANDARD_ACTIONS } from './standard.ts';

test.each([
  ['a thing is taken before it is put away', 'put box in bag', '(first taking the box)\nYou put the box in the bag.'],
  ['a bag cannot go in its own contents', 'put box in bag | put bag in box', 'while the box is inside it'],
  ['a bag cannot go in itself', 'put bag in bag', /^The bag can’t go inside itself/],
  ['a gem is seen through glass', 'x gem', 'nothing special about the gem'],
  ['a gem cannot be reached through glass', 'take gem', 'the glass case is closed'],
  ['a closed box hides its contents', 'put apple in box | close box | x apple', 'can’t see any “apple”'],
  ['a door is unlocked and opened on the way', 'take key | n', /first unlocking.*\n.*first opening.*\n+Yard/],
  ['a locked door stops someone with no key', 'n', 'The oak door is locked.'],
  ['the wrong key does not fit', 'unlock door with hat', 'does not fit'],
  ['darkness hides the room', 'd | look', /^Darkness/],
  ['darkness hides the bottle', 'd | take bottle', 'too dark'],
  ['a lamp lights the room when switched on', 'take lamp | d | turn on lamp', /lamp on\.\n\nCellar/],
  ['a lamp shut in a box gives no light', 'turn on lamp | put lamp in box | take box | d | close box', 'goes dark'],
  ['a worn hat comes off before it is dropped', 'wear hat | drop hat', '(first taking off the hat)\nDropped.'],
  ['an eaten apple is gone', 'eat apple | x apple', 'can’t see any'],
  [
    'the player climbs down before walking off',
    'take key | n | sit on stool | e',
    /off the stool.*\n.*out of the cart/,
  ],
  ['GO TO walks by known rooms', 'take key | n | e | w | s | go to garden', /^Yard[\s\S]*Garden/],
  ['GO TO knows no room that has not been seen', 'go to garden', 'don’t know the way'],
  ['GO TO finds a thing seen elsewhere', 'take key | n | e | w | s | find rose', 'You can see a rose'],
  ['BRIEF shortens a room seen before', 'brief | take key | n | s', /^Workshop\n\nYou can see/],
])('%s', async (_, commands, text) => {
  expect((await last(commands)).text).toMatch(text);
});

test('a blocked action takes its turn', async () => {
  expect(await last('take gem')).toMatchObject({ type: 'turn', turn: 1 });
});

test('a vehicle travels with its driver', async () => {
  const story = PROVING_GROUND.replace('is: [fixed, enterable, container]', 'is: [fixed, vehicle]');
  expect((await last('take key | n | enter cart | e', story)).text).toMatch(/^Garden \(in the cart\)/);
});

test('every line of every standard verb gets a reply, whatever it is tried on', async () => {
  const { type, game } = await begin();
  const start = game.capture();
  for (const noun of ['hat', 'bob', 'me', 'oak door']) {
    const blanks = { noun, second: 'box', third: 'bag', text: 'rain', number: '2', direction: 'down' };
    for (const line of STANDARD_ACTIONS.flatMap(({ grammar }) => grammar)) {
      const command = parseLine(line)
        .map((part) => ('blank' in part ? blanks[part.blank] : part.words[0]))
        .join(' ');
      await game.restore(start);
      expect({ command, ...(await type(command)) }).toMatchObject({
        command,
        type: 'turn',
        text: expect.stringMatching(/\w/),
      });
    }
  }
});

test('every standard verb says what it needs of each thing in its grammar', () => {
  const lacking = [...STANDARD_ACTIONS, ...META_COMMANDS].flatMap((verb) =>
    SLOTS.filter((slot) => verb.grammar.join().includes(`{${slot}}`) && !verb[slot]).map(
      (slot) => `${verb.id}.${slot}`,
    ),
  );
  expect(lacking).toEqual([]);
});

test('the reference lists every standard verb, and no other', () => {
  const [lists] = /^The standard actions are .*?^## /ms.exec(readFileSync('docs/world-reference.md', 'utf8'));
  const ids = [...STANDARD_ACTIONS, ...META_COMMANDS].map(({ id }) => id);
  expect(lists.match(/(?<=`)[a-z-]+(?=`)/g).sort()).toEqual(ids.sort());
});

test('the list of messages for authors is up to date', () => {
  expect(readFileSync('docs/world-messages.md', 'utf8')).toBe(messagesPage());
});

test('every standard message is sound prose', () => {
  const story = { title: 'All', rooms: { hall: {} }, messages: MESSAGES };
  expect(loadStory(new TextEncoder().encode(JSON.stringify(story))).mistakes).toEqual([]);
});
