import { describe, expect, test } from 'vitest';
import { bytesOf, last, PROVING_GROUND, play } from '../../../../testing/world-player.ts';
import { loadStory } from '../format/load.ts';
import { NOTHING } from '../model/entity.ts';
import { sceneIn } from '../model/scene.ts';
import { World } from '../model/world.ts';
import { MESSAGES } from './messages.ts';

const storyIn = (voice: string, is = '[]') => `voice: ${voice}\nplayer: { name: Sam, is: ${is} }\n${PROVING_GROUND}`;

/** These are said to the person at the keyboard. Every other message, a new one included, must follow the voice. */
const TO_THE_KEYBOARD =
  /^(parser\.(?!unknownWord|tooDark|unknownPlace|pronounGone|notThere|shut|noneSuit|tooFew|notPerson|unimportant)|meta\.(?!diagnose|exits|noExits|topics|noTopics)|(story|score|choice|achievement|author)\.|use\.done)/;

/** Every present form that the messages have, and so might have left behind. */
const PRESENT = new RegExp(
  `\\b(?<!(?:could|couldn’t|would|did|didn’t|did not|would not|to|and) )(${[
    ...new Set(Object.values(MESSAGES).flatMap((text) => [...text.matchAll(/\|(\w+s)\|/g)].map(([, verb]) => verb))),
  ]
    .filter((verb) => verb !== 'was')
    .join('|')}|am|are|have(?! \\w+(ed|en|ade?|ot|ne)\\b)|can|can’t|don’t|will|comes|happens|here|now|this)\\b`,
  'i',
);

function sentencesIn(voice: string, is?: string): [string, string][] {
  const { story } = loadStory(bytesOf(storyIn(voice, is)));
  const world = new World(story, 1);
  const things = [
    world.player,
    world.here,
    NOTHING,
    ...['bob', 'workbench', 'lamp', 'cart'].map((id) => story.entities.get(id)),
  ];
  const scenes = things.flatMap((noun) =>
    [world.player, things[3]].flatMap((actor) =>
      [world.player, things[4]].map((second) =>
        sceneIn(world, { actor, noun, second, items: [noun], text: 'x', direction: 'north', number: 2 }),
      ),
    ),
  );
  return Object.keys(MESSAGES).flatMap((id) => [...new Set(scenes.map(story.message(id)))].map((text) => [id, text]));
}

describe.each(['first', 'second', 'third'].flatMap((person) => ['present', 'past'].map((tense) => [person, tense])))(
  'in the %s person and the %s tense',
  (person, tense) => {
    const all = ['[]', 'female'].flatMap((is) => sentencesIn(`${person} person, ${tense}`, is));
    const narrated = all.filter(([id]) => !TO_THE_KEYBOARD.test(id));
    const having = (pattern: RegExp, among = narrated) => among.filter(([, text]) => pattern.test(text));

    test('the player is spoken of in that person alone', () => {
      const persons = { first: /\b(I|[Mm]e|my|myself)\b/, second: /\byou(r|rself)?\b/i, third: /\bSam\b/ };
      for (const [each, words] of Object.entries(persons)) {
        if (each === person) expect(having(words).length).toBeGreaterThan(50);
        else expect(having(words)).toEqual([]);
      }
    });

    test('verbs agree, and “I” and “me” keep their places', () => {
      expect(having(/\bI (is|are|were|has|does\S*|(?!was|always)\w+[^s\W]s)\b/)).toEqual([]);
      expect(
        having(/\b(you|they) (am|is|was|has|does\S*|(?!always)\w+[^s\W]s)\b(?<!\b(on|to|at|of|\w+ing|with) you \w+)/i),
      ).toEqual([]);
      expect(having(/(^|\. )(Sam|[Ss]he) (am|are|were|have|do|don’t)\b/)).toEqual([]);
      expect(
        having(/\bMe\b|\b(to|at|on|in|of|with|under|behind) I\b|\bme (am|was|can|could)\b(?<!(On|In) me \w+)/),
      ).toEqual([]);
    });

    if (tense === 'past') {
      test('nothing is left in the present', () => {
        expect(having(PRESENT)).toEqual([]);
      });
    }

    if (person === 'first') {
      test('the parser does not call itself “I”', () => {
        const remarks = all.filter(([id]) => TO_THE_KEYBOARD.test(id) && id !== 'meta.help');
        expect(having(/\bI\b/, remarks)).toEqual([]);
      });
    }
  },
);

test.each([
  [
    'first person',
    '[]',
    'I am empty-handed. I look much as I always do. I can’t go that way. Bob gives the hat to me.',
  ],
  [
    'first, past',
    '[]',
    'I was empty-handed. I looked much as I always did. I couldn’t go that way. Bob gave the hat to me.',
  ],
  [
    'second',
    'male',
    'You are empty-handed. You look much as you always do. You can’t go that way. Bob gives the hat to you.',
  ],
  [
    'past',
    '[]',
    'You were empty-handed. You looked much as you always did. You couldn’t go that way. Bob gave the hat to you.',
  ],
  [
    'third',
    'female',
    'Sam is empty-handed. Sam looks much as she always does. Sam can’t go that way. Bob gives the hat to Sam.',
  ],
  [
    'third',
    '[]',
    'Sam is empty-handed. Sam looks much as they always do. Sam can’t go that way. Bob gives the hat to Sam.',
  ],
  [
    'third, past',
    'male',
    'Sam was empty-handed. Sam looked much as he always did. Sam couldn’t go that way. Bob gave the hat to Sam.',
  ],
])('play in the voice “%s”, with a player who is %s', async (voice, is, text) => {
  const replies = await play('bob, take hat | i | x myself | west | ask bob for hat', storyIn(voice, is));
  expect(
    replies
      .slice(1)
      .map((reply) => reply.text)
      .join(' '),
  ).toBe(text);
});

test.each([
  ['first', 'I am here, and I hurt myself in my haste. Bob sees me. I was late, and I’m sorry.'],
  ['second', 'You are here, and you hurt yourself in your haste. Bob sees you. You were late, and you’re sorry.'],
  ['third', 'Sam is here, and they hurt themselves in their haste. Bob sees Sam. Sam was late, and they’re sorry.'],
])('an author’s prose follows the %s person', async (voice, text) => {
  const prose =
    '{The actor} {actor|is|are} here, and {they actor|hurts|hurt} {themselves actor} in {their actor} haste. ' +
    'Bob sees {the actor}. {The actor|was|were} late, and {they actor|’s|’re} sorry.';
  expect((await last('jump', `${storyIn(voice)}\ninstead: { jump: "${prose}" }`)).text).toBe(text);
});

test('the third person needs a name', () => {
  const { mistakes } = loadStory(bytesOf(`voice: third person\n${PROVING_GROUND}`));
  expect(mistakes).toMatchObject([{ line: 1, severity: 'error', message: expect.stringContaining('needs a name') }]);
});

test('the player is not named twice for dropping themselves', async () => {
  expect((await last('drop me', storyIn('third', 'female'))).text).toBe('Sam is not holding herself.');
});
