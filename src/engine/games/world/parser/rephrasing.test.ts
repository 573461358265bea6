import { describe, expect, test } from 'vitest';
import { begin, last } from '../../../../testing/world-player.ts';

const INN = `
title: Inn
rooms:
  bar:
    exits: { north: yard, down: cellar }
    scenery:
      stools: Upturned.
      bedroom doors: Shut.
      shelf: Dusty.
      knives: Blunt.
      chimney: Sooty.
      row of pans: Copper.
    things:
      door_key:
      red_ball:
      blue_ball:
      boat:
      bob:
        name: Bob
        is: male
        topics: { fire: Bob on fire., boat: Bob on boats., anything: Bob shrugs. }
        instead: { tell this about the old mill: Bob on mills. }
      ann:
        name: Ann
        is: female
        topics: { fire: Ann on fire., dance: Ann on dancing. }
  yard:
    exits: { south: bar }
    scenery: { wall: Flint. }
    things:
      cat: { is: person, topics: { fish: Purr. } }
  cellar: { is: dark }
instead:
  sorry: Forgiven.
`;

function cases(all: [string, string | RegExp][], story = INN) {
  test.each(all)('%s', async (commands, text) => {
    expect((await last(commands, story)).text).toMatch(text);
  });
}

describe('a noun is known in either number', () => {
  cases([
    ['take stool', 'The stools are not something'],
    ['x knife', 'Blunt.'],
    ['x shelves', 'Dusty.'],
    ['open door', 'The bedroom doors do not open.'],
    ['take door key', 'Taken.'],
    ['x stools | n | go to stool', /^Bar/],
  ]);
});

describe('conversation', () => {
  cases([
    ['tell bob that the fire is out', 'Bob on fire.'],
    ['tell bob the boat has sunk', 'Bob on boats.'],
    ['tell bob that I saw the old mill burn', 'Bob on mills.'],
    ['ask bob why the fire went out', 'Bob on fire.'],
    ['x ann | ask her if there is a fire', 'Ann on fire.'],
    ['ask bob how to row the boat', 'Bob on boats.'],
    ['ask bob where the moon is', 'Bob shrugs.'],
    ['tell fred that it is late', 'any “fred” here'],
    ['n | a fish', 'Purr.'],
    ['a fire', 'Whom do you want to ask?'],
    ['a fire | ann', 'Ann on fire.'],
    ['talk to ann | x bob | a fire', 'Ann on fire.'],
    ['talk to ann | bob, jump | t fire', 'Bob on fire.'],
    ['topics', 'You could ask Bob about fire or the boat.\n\nYou could ask Ann about fire or dance.'],
    ['d | topics', 'nobody here'],
    ['bye', 'You say goodbye to Bob and Ann.'],
    ['ann, goodbye', 'You say goodbye to Ann.'],
    ['apologize to bob', 'Forgiven.'],
    ['ask ann | dance', 'Ann on dancing.'],
  ]);

  test('TOPICS takes no turn', async () => {
    expect(await last('topics', INN)).toMatchObject({ type: 'meta', turn: 0 });
  });
});

describe('everyday commands get a sensible reply', () => {
  cases([
    ['look up chimney', 'Sooty.'],
    ['look down the chimney', 'Sooty.'],
    ['look up verbs', 'What do you want to look up verbs in?'],
    ['row boat', 'Rowing would get you nowhere.'],
    ['n | shoo cat away', 'The cat takes no notice.'],
    ['shine key on boat', 'not giving any light'],
    ['x floor', 'nothing special there'],
    ['look at the ceiling', 'nothing special there'],
    ['n | x walls', 'Flint.'],
    ['d | x floor', 'too dark'],
    ['touch wall', 'no need to bother with the wall'],
    ['x north', 'You could go north'],
    ['push boat north', 'You push at the boat.'],
    ['push boat to bob', 'as far as “push boat”'],
    ['kick the doors down', 'Force will not help'],
    ['n | ball cat', 'don’t know the verb “ball”'],
    ['n | red ball', 'can’t see any “red ball”'],
  ]);
});

describe('a slip in answering “which?” leaves the question standing', () => {
  cases([
    ['take ball | rde', '“rde” is not one of the choices. Which do you mean, the red ball or the blue ball?'],
    ['take ball | rde | red | i', /carrying a red ball\.$/],
    ['take ball | the bleu one | oops blue | i', /carrying a blue ball\.$/],
    ['take ball | qqq | 2 | i', /carrying a blue ball\.$/],
    ['take ball | tkae key | oops take | i', /carrying a door key\.$/],
  ]);
});

describe('a story keeps its own words', () => {
  const verbs = `verbs:
  buff: { grammar: "shine {noun}", do: Buffed. }
  chat: { grammar: [topics, bye, "t {text}", "look down {noun}"], do: Its own. }
`;
  cases(
    [
      ['row', 'Copper.'],
      ['shine key', 'Buffed.'],
      ['shine', 'What do you want to shine?'],
      ...['topics', 'bye', 't fire', 'look down chimney'].map((command) => [command, 'Its own.']),
    ],
    INN + verbs,
  );

  test('and the parser owns to the words that it can rephrase', async () => {
    const { game } = await begin(INN);
    expect(['peer', 'whether', 'stool', 'forty', 'frobnicate'].filter((word) => !game.knowsWord(word))).toEqual([
      'frobnicate',
    ]);
  });
});

test('a story’s verb takes the place of one with its id that gives way', async () => {
  const story = `${INN}verbs:\n  dance: { do: Its own. }\n  row: { grammar: "row {noun}" }\n  topics: { meta: None. }`;
  expect((await last('dance', story)).text).toBe('Its own.');
  expect((await last('row boat', story)).text).toBe('Nothing comes of it.');
  expect((await last('topics', story)).text).toBe('None.');
});

test('a meta-command leaves whoever was last spoken to', async () => {
  expect((await last('talk to ann | topics | a fire', INN)).text).toBe('Ann on fire.');
});
