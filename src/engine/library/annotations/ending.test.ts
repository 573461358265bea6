import { expect, it } from 'vitest';
import { isEnding } from './ending.ts';

const QUESTION = '\n\nWould you like to RESTART, RESTORE a saved game or QUIT?';

const standing = (type, turns, hasParser = true) => ({
  prompt: { type },
  hasParser,
  passages: turns.map((text, turn) => ({ turn, texts: [{ role: 'story', runs: [{ text }] }] })),
});

it.each([
  ['a win', true, 'line', [`*** You have won ***${QUESTION}`]],
  ['an ending in the story’s own words', true, 'line', [`*** You have lost your heart ***${QUESTION}`]],
  ['Hugo’s question', true, 'line', ['Do you want to (R)ESTART, R(E)STORE a saved game, or (Q)UIT?']],
  ['a story that says so and stops', true, 'ended', ['You go home.\n\nTHE END\n']],
  ['a world story’s end', true, 'ended', ['Dawn.\n\nYou can UNDO, RESTART, RESTORE or QUIT.']],
  ['a death', false, 'line', [`*** You have died ***${QUESTION}`]],
  ['a defeat', false, 'line', [`*** You have lost ***${QUESTION}`]],
  ['the question again after a death', false, 'line', [`*** You have died ***${QUESTION}`, QUESTION]],
  ['QUIT', false, 'ended', ['Are you sure you want to quit?', '']],
  ['help', false, 'line', ['You can type RESTART, RESTORE or QUIT at any time.']],
  ['a prize along the way', false, 'line', ['You have won a goldfish.']],
])('%s is an ending: %s', (_what, ends, type, turns) => {
  expect(isEnding(standing(type, turns))).toBe(ends);
});

it('takes any end of a game without a parser for an ending', () => {
  expect(isEnding(standing('ended', ['You have died.'], false))).toBe(true);
  expect(isEnding(standing('choice', [QUESTION], false))).toBe(false);
});
