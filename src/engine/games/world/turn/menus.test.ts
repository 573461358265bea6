import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { begin, bytesOf, last } from '../../../../testing/world-player.ts';
import { loadStory } from '../format/load.ts';

const INN = `
title: Inn
variables: { asked: false }
rooms:
  bar: { exits: { up: loft }, things: { coin: {} } }
  loft: { exits: { down: bar } }
timers: { clock: { every: 1, running: true, do: Tick. } }
things:
  ann:
    name: Ann
    in: bar
    greeting:
      say: “Yes?”
      repeat: true
      choose:
        “Who are you?”: { once: true, say: "“{this}.”", set: { asked: true } }
        Ask for a room:
          if: asked
          say: “Which?”
          choose:
            The loft: { say: “Up you go.”, move: { player: loft }, leave: true }
            1984: “Taken.”
          afterwards: She closes the book.
        Show {the coin}: { if: coin.carried, win: Paid. }
        Leave: { leave: true }
      afterwards: She turns away.
`;

async function choicesAfter(commands: string, story = INN) {
  const { play, playthrough } = await begin(story);
  await play(commands);
  const { prompt } = playthrough.view();
  return prompt.type === 'choice' ? prompt.choices : prompt.type;
}

describe('a menu', () => {
  test.each([
    ['offers the options that apply', 'talk to ann', ['“Who are you?”', 'Leave']],
    ['words its labels as prose', 'take coin | talk to ann', ['“Who are you?”', 'Show the coin', 'Leave']],
    ['comes back, less what was for once', 'talk to ann | 1', ['Ask for a room', 'Leave']],
    ['takes a label, however it is typed', 'talk to ann | WHO ARE YOU', ['Ask for a room', 'Leave']],
    ['nests, in the order written', 'talk to ann | 1 | 1', ['The loft', '1984']],
    ['is come back to from a menu inside it', 'talk to ann | 1 | 1 | 1984', ['Ask for a room', 'Leave']],
    ['can be left from a menu inside it', 'talk to ann | 1 | 1 | 1', 'line'],
    ['stays through a meta-command', 'talk to ann | score | /status', ['“Who are you?”', 'Leave']],
    ['is undone a choice at a time', 'talk to ann | 1 | 1 | undo | /undo', ['“Who are you?”', 'Leave']],
    ['ends with the story', 'take coin | talk to ann | 2', 'ended'],
    ['stops a chain', 'talk to ann. take coin', ['“Who are you?”', 'Leave']],
  ])('%s', async (_, commands, expected) => {
    expect(await choicesAfter(commands)).toEqual(expected);
  });

  test('holds the clock until it is over, and then lets one turn pass', async () => {
    const { play, playthrough } = await begin(INN);
    const replies = await play('talk to ann | 1 | 1 | the loft');
    expect(replies.slice(0, 3).map(({ text }) => text)).not.toContainEqual(expect.stringContaining('Tick'));
    expect(replies[1].text).toBe('“Ann.”');
    expect(replies[3].text).toBe('“Up you go.”\n\nLoft\n\nShe closes the book.\n\nShe turns away.\n\nTick.');
    expect(playthrough.view().status.line?.right).toBe('Turns: 1');
  });

  test.each(['take coin', '3', '0', 'again', 'frobnicate'])('refuses “%s”, and takes no turn', async (line) => {
    expect(await last(`talk to ann | ${line}`, INN)).toMatchObject({
      turn: 1,
      text: expect.stringContaining('1 to 2'),
    });
  });

  test('echoes a number as its label', async () => {
    const { game, type } = await begin(INN);
    await type('talk to ann');
    expect(game.echoOf?.('2').runs).toEqual([{ text: 'Leave' }]);
  });

  const story = (more: string) => `title: T\nrooms: { hall: {} }\n${more}`;

  test('with no option left is passed over', async () => {
    const more = 'instead: { jump: { repeat: true, choose: { A: { once: true, say: a } }, afterwards: Done. } }';
    expect((await last('jump | 1', story(more))).text).toBe('a\n\nDone.');
    expect(await choicesAfter('jump | 1 | jump', story(more))).toBe('line');
  });

  test('that a timer opens takes no more time', async () => {
    const more = 'timers: { nag: { every: 1, running: true, do: { choose: { Fine: Good. } } } }';
    expect(await choicesAfter('z', story(more))).toEqual(['Fine']);
    expect(await choicesAfter('z | 1', story(more))).toBe('line');
  });

  test('that leads round in a circle does not make the saved game grow', async () => {
    const passage = (to: string) => `{ choose: { On: { run: ${to} } }, afterwards: x }`;
    const { game, play } = await begin(
      story(`scenes: { s: { opening: { run: a } } }\nroutines: { a: ${passage('b')}, b: ${passage('a')} }`),
    );
    await play('1 | 1 | 1');
    const size = game.capture().length;
    await play(Array(20).fill('1').join(' | '));
    expect(game.capture().length).toBe(size);
  });

  test.each([
    ['a step that does not wait for it', '{ steps: [{ choose: { A: a } }, Later.] }', /before the player has chosen/],
    ['“repeat” on an option', '{ choose: { A: { repeat: true } } }', /beside a “choose”/],
    ['no options', '{ choose: {} }', /needs options/],
  ])('with %s is a mistake', (_, step, message) => {
    const { mistakes } = loadStory(bytesOf(story(`instead: { jump: ${step} }`)));
    expect(mistakes).toMatchObject([{ line: 3, message: expect.stringMatching(message) }]);
  });

  test('goes on in a restored copy just as it would have', async () => {
    const line = fc.constantFrom('talk to ann', '1', '1', '2', '3', 'take coin', 'd', 'score');
    const property = fc.asyncProperty(fc.array(line, { minLength: 8, maxLength: 14 }), async (lines) => {
      const [one, other] = [await begin(INN), await begin(INN)];
      for (const each of lines) {
        await other.game.restore(one.game.capture());
        expect((await other.type(each)).text).toBe((await one.type(each)).text);
        expect(other.game.view()).toEqual(one.game.view());
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });
});
