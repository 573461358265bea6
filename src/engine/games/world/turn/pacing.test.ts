import { describe, expect, test } from 'vitest';
import { begin, last, play } from '../../../../testing/world-player.ts';
import { textsToString } from '../../../text.ts';

const story = (more: string) => `
title: Test
rooms:
  hall: { exits: { east: porch }, things: { cup: {} } }
  porch: { exits: { west: hall } }
${more}`;
const texts = async (commands: string, more: string) => (await play(commands, story(more))).map(({ text }) => text);
const ENTER = { type: 'key', key: 'enter' } as const;

describe('a pause', () => {
  const FALL = story(
    'instead:\n  jump: { say: "One.{pause}Two.{pause}{clear}Three.", score: 1, move: { player: porch } }',
  );

  test('holds back the rest of the reply, and the status line', async () => {
    const { type, playthrough } = await begin(FALL);
    expect((await type('jump')).text).toBe('One.');
    expect(playthrough.view()).toMatchObject({
      prompt: { type: 'key', pause: true },
      status: { line: { left: 'Hall' } },
    });
    expect(textsToString((await playthrough.submit(ENTER)).texts)).toBe('Two.');
    const { texts } = await playthrough.submit(ENTER);
    expect(texts).toMatchObject([{ newPage: true }]);
    expect(textsToString(texts)).toMatch(/^Three\.\n\nPorch/);
    expect(playthrough.view().status.line).toEqual({ left: 'Porch', right: 'Score: 1  Turns: 1' });
  });

  test('is ended by a command, which is then played', async () => {
    expect((await last('jump | w', FALL)).text).toMatch(/^Two\.\n\nThree\.[\s\S]*Hall/);
  });

  test('keeps the rest of a chain until it is over', async () => {
    expect((await last('jump. w |  | ', FALL)).text).toMatch(/^Three\.[\s\S]*Hall/);
  });

  test('is undone with its command', async () => {
    expect(await last('jump |  |  | undo', FALL)).toMatchObject({ turn: 0 });
  });

  test('says when a menu lies behind it, so that nothing typed ahead answers that', async () => {
    const { type, playthrough } = await begin(
      story('instead: { jump: { say: "Up.{pause}Down.", choose: { Ow: x } } }'),
    );
    await type('jump');
    expect(playthrough.view().prompt).toEqual({ type: 'key', pause: true, beforeChoice: true });
  });

  test('outlives a save', async () => {
    const [one, other] = [await begin(FALL), await begin(FALL)];
    await one.type('jump');
    await other.game.restore(one.game.capture());
    expect(textsToString((await other.playthrough.submit(ENTER)).texts)).toBe('Two.');
  });

  test('can be in the opening', async () => {
    const { opening, type } = await begin(story('intro: Long ago.{pause}'));
    expect([opening, (await type('')).text]).toEqual(['Long ago.', expect.stringMatching(/^Test/)]);
  });

  test('with nothing after it is no pause, and leaves the standard report', async () => {
    const { type, playthrough } = await begin(
      story('after: { take: { pause: true } }\ninstead: { jump: { say: Up., pause: true } }'),
    );
    expect([(await type('take cup')).text, (await type('jump')).text]).toEqual(['Taken.', 'Up.']);
    expect(playthrough.view().prompt.type).toBe('line');
  });

  test('cannot be typed by the player', async () => {
    const { type, playthrough } = await begin(story(''));
    await type('say "a\x01pause\x02b"');
    expect(playthrough.view().prompt.type).toBe('line');
  });
});

describe('a scene', () => {
  const STORM = `scenes:
  storm:
    from: here == porch
    until: since('storm') == 2
    opening: Thunder.
    meanwhile: Rain.
    closing: Calm.
    instead: { sing: Not in this. }
  after: { from: "over('storm')", opening: Birds. }`;

  test('begins, plays and ends on its conditions, and can begin another', async () => {
    expect(await texts('sing | e | sing | z | sing', STORM)).toEqual([
      'You sing a few bars.',
      'Porch\n\nThunder.',
      'Not in this.\n\nRain.',
      'Time passes.\n\nRain.\n\nCalm.\n\nBirds.',
      'You sing a few bars.',
    ]);
  });

  test('is undone with its turn', async () => {
    expect((await texts('e | undo | sing', STORM))[2]).toBe('You sing a few bars.');
  });

  test('with no condition begins at the opening, and has the first turn', async () => {
    const { opening, type } = await begin(story('scenes: { dawn: { opening: Light., meanwhile: More light. } }'));
    expect([opening.split('\n').at(-1), (await type('z')).text]).toEqual(['Light.', 'Time passes.\n\nMore light.']);
  });

  test('can recur', async () => {
    const more = 'scenes: { out: { from: here == porch, until: here == hall, recurring: true, opening: Brr. } }';
    expect((await texts('e | z | w | e', more)).map((text) => text.includes('Brr'))).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });

  test('that never settles rolls the turn back', async () => {
    const more = `scenes: { spin: { from: here == porch, until: "during('spin')", recurring: true } }`;
    expect(await last('e', story(more))).toMatchObject({ turn: 0, text: expect.stringContaining('too much work') });
  });
});

describe('an achievement', () => {
  const MORE = `achievements:
  out: { name: Fresh Air, description: Go outside., if: here == porch }
  hop: { name: Hopper, secret: true }
instead: { jump: { say: Hop., award: hop } }`;

  test('is announced once, by its condition or an award', async () => {
    expect(await texts('e | z | jump | jump', MORE)).toEqual([
      'Porch\n\nAchievement: Fresh Air',
      'Time passes.',
      'Hop.\n\nAchievement: Hopper',
      'Hop.',
    ]);
  });

  test('is listed unless it is secret, and outlives a restart', async () => {
    const [before, , , after] = await texts('achievements | jump | restart | achievements', MORE);
    expect(before).toMatch(/○ Fresh Air: Go outside\.\n1 is a secret/);
    expect(after).toMatch(/1 of 2\.\n✓ Hopper\n○ Fresh Air: Go outside\.$/);
  });
});

test('the status line can be the author’s, and a fault in it stops nothing', async () => {
  const { type, playthrough } = await begin(
    story('status: { left: "*{here}*, day {turns + 1}", right: "{6 / (2 - turns)}" }'),
  );
  await type('e');
  expect(playthrough.view().status.line).toEqual({ left: 'Porch, day 2', right: '6' });
  expect(await type('z')).toMatchObject({ turn: 1, text: expect.stringContaining('6 / (2 - turns)') });
});

describe('the player can become another character', () => {
  const TWO = `
title: Two
player: tom
rooms:
  hall: { exits: { east: porch } }
  porch: { exits: { west: hall } }
things:
  tom: { name: Tom, in: hall, is: male, things: { pipe: {} } }
  ann: { name: Ann, in: porch, is: female, appearance: Ann waits., things: { fan: {} } }
instead:
  sleep: [{ if: player == tom, become: ann }, { become: tom }]
  touch player: It is {player.id}.`;

  test.each([
    ['who is somewhere else', 'sleep', /^Porch$/],
    ['with things of their own', 'sleep | i', 'carrying a fan'],
    ['and meet the one left behind', 'sleep | w', 'Tom is here'],
    ['whom “player” then means', 'sleep | touch me', 'It is ann'],
    ['and go back', 'sleep | sleep | i', 'carrying a pipe'],
    ['and undo it', 'sleep | undo | i', 'carrying a pipe'],
  ])('%s', async (_, commands, text) => {
    expect((await last(commands, TWO)).text).toMatch(text);
  });
});
