import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BORROWED_LIGHT, begin, last, PROVING_GROUND, play, WALKTHROUGH } from '../../../testing/world-player.ts';
import { unpack } from './saved-game.ts';

const whistles = async (commands: string) =>
  (await play(commands)).flatMap(({ text }, index) => (text.includes('whistle') ? index : []));

const META = ['version', 'score', 'diagnose', 'help', 'hint', 'exits', 'save', 'score. g', '/status'];

describe('meta-commands stand outside the turn', () => {
  test('they do not advance the count', async () => {
    const replies = await play('version | score | diagnose | help | wait | wait');
    expect(replies.map(({ turn }) => turn)).toEqual([0, 0, 0, 0, 1, 2]);
  });

  test('they do not tick timers', async () => {
    expect(await whistles('ring bell | score | score | score | score | score | z | z | z')).toEqual([8]);
  });

  test('they leave pronouns alone', async () => {
    expect((await last('take lamp | score | drop it | i')).text).toBe('You are empty-handed.');
  });

  test('they show the current score and turn', async () => {
    expect((await last('open case | take gem | score')).text).toMatch(/5 points.*in 2 turns/);
    expect((await last('open case | take gem | drop gem | take gem | score')).text).toMatch(/ 5 points/);
  });

  test.each([
    ['a question', 'take ball | score | red | i', 'a red ball'],
    ['a question, when repeated', 'take | score | g | lamp | i', 'a lamp'],
    ['a question, in the same line as its answer', 'take ball | score. blue | i', 'a blue ball'],
    ['the word for OOPS', 'take lmap | version | oops lamp | i', 'a lamp'],
    ['nothing for OOPS once it has mended one of them', 'scroe | oops score | oops look', 'no mistaken word'],
  ])('they leave %s', async (_, commands, text) => {
    expect((await last(commands)).text).toContain(text);
  });

  test('a story can add one', async () => {
    const story = PROVING_GROUND.replace('verbs:', 'verbs:\n  where:\n    meta: You are in {the here}.');
    expect(await last('where', story)).toEqual({ type: 'meta', turn: 0, text: 'You are in the Workshop.' });
  });

  test.each([
    ['Borrowed Light', BORROWED_LIGHT, WALKTHROUGH],
    [
      'the proving ground',
      PROVING_GROUND,
      'ring bell,roll die,take ball,red,drop it,g,take lmap,oops lamp,roll die,z'.split(','),
    ],
  ])('inserted anywhere in %s, they and unknown words change nothing else', async (_, story, commands) => {
    const run = async (insertions: [number, string][]) => {
      const { type, game } = await begin(story);
      const replies = [];
      for (const [index, command] of commands.entries()) {
        // AGAIN repeats whatever came last, and a new mistake is the one that OOPS mends.
        const isReply = /^(oops .*|red)$/.test(command);
        for (const [at, extra] of insertions)
          if (at === index && command !== 'g' && (META.includes(extra) || !isReply)) await type(extra);
        replies.push(await type(command));
      }
      return { replies, world: unpack(game.capture()).world };
    };
    const plain = await run([]);
    const extra = fc.constantFrom(...META, 'frobnicate', 'take unicorn');
    const insertions = fc.array(fc.tuple(fc.nat(commands.length - 1), extra), { minLength: 5, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(insertions, async (each) => {
        expect(await run(each)).toEqual(plain);
      }),
      { seed: 3, numRuns: 8 },
    );
  });
});

describe('UNDO, AGAIN and SAVE', () => {
  test('a timer is undone with the turn', async () => {
    expect(await whistles('ring bell | z | z | z | undo | undo | z | z')).toEqual([3, 7]);
  });

  test('chance is undone with the turn, but is chance', async () => {
    const [first, , second] = await play('roll die | undo | roll die');
    expect(second?.text).toBe(first?.text);
    const rolls = await play(Array(60).fill('roll die').join(' | '));
    expect([...new Set(rolls.map(({ text }) => text))].sort()).toEqual([1, 2, 3, 4, 5, 6].map((n) => `You roll ${n}.`));
  });

  test('AGAIN never remembers itself', async () => {
    expect((await last('wait | again | g')).turn).toBe(3);
  });

  test('AGAIN costs a turn only if the command does', async () => {
    expect(await last('wait | score | again')).toMatchObject({
      type: 'meta',
      turn: 1,
      text: expect.stringContaining('scored'),
    });
    expect((await last('z | z | z | undo | again')).turn).toBe(1);
  });

  test('RESTORE and RESTART go back', async () => {
    expect((await last('take hat | save | drop hat | restore | i')).text).toContain('a hat');
    expect(await last('take hat | restart | i')).toMatchObject({ turn: 1, text: 'You are empty-handed.' });
  });

  test('a question survives being saved', async () => {
    const [one, other] = [await begin(), await begin()];
    await one.type('take ball');
    await other.game.restore(one.game.capture());
    expect((await other.type('red')).text).toBe('Taken.');
  });

  test('a damaged save is refused', async () => {
    const { game } = await begin();
    await expect(game.restore(game.capture().slice(0, 20))).rejects.toThrow('damaged');
  });
});

test('no run of words breaks the game, and a restored copy is the same game', async () => {
  const words =
    'take drop put in on all but and , . it them bob ball red coins two box bag n d go to sit get out give me oops g open close wear empty 1 the from then'.split(
      ' ',
    );
  const lines = fc.array(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }), {
    minLength: 30,
    maxLength: 60,
  });
  const property = fc.asyncProperty(lines, async (all) => {
    const [{ playthrough, game }, copy] = [await begin(), await begin()];
    for (const line of all) {
      const { texts } = await playthrough.submit({ type: 'line', text: line.join(' ') });
      expect(texts.filter(({ role }) => role === 'error')).toEqual([]);
    }
    await copy.game.restore(game.capture());
    expect(copy.game.capture()).toEqual(game.capture());
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});
