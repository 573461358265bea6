import { describe, expect, test } from 'vitest';
import { studioWith, worldSource } from '../../../../../testing/trying.ts';
import { BORROWED_LIGHT, WALKTHROUGH } from '../../../../../testing/world-player.ts';
import { lettersOf, sentencesIn } from '../../../../studio/trying/protocol.ts';
import { textsToString } from '../../../../text.ts';

const STORY = `title: Places
include: more.yaml
variables: {rung: 0, zero: 0}
snippets:
  weather: Rain ticks on the glass.
timers:
  clock: {after: 3, running: true, do: A clock strikes.}
rooms:
  hall:
    description: |
      The first paragraph is short.

      The second runs on
      over two lines. {weather}
      {if rung > 0}
      The bell is still.
      {else}
      The bell is still.
      {end}
    exits: {north: study, down: pit}
    things:
      bell:
        description: &brass "Brass, with a \\"dent\\".\\nIt
          hums faintly."
        instead:
          push this:
            set: {rung: rung + 1}
            say: Dong.
          pull this:
            if: 1 / zero == 1
            say: Never.
          touch this: |
            So far so good,
            but {1 / zero} fails.
      mat:
        description: *brass
  pit:
    description: Deep.
  attic:
    exits: {down: hall}
`;
const MORE = `rooms:\r\n  study:\r\n    description: >\r\n      Books.\r\n      More books.\r\n    exits: {south: hall}\r\n`;
const SOURCE = worldSource(STORY, { 'more.yaml': MORE });

const replyOf = (step) => textsToString(step.pages.flatMap(({ texts }) => texts));
const lineOf = (words, text = STORY) => text.slice(0, text.indexOf(words)).split('\n').length;

async function tap(lines, words) {
  const { studio, steps } = await studioWith(SOURCE, lines);
  const reply = replyOf(steps.at(-1));
  expect(reply).toContain(words);
  return studio.origin(lines.length, lettersOf(reply.slice(0, reply.indexOf(words))).length);
}

describe('a tap on the play', () => {
  test.each([
    [[], 'The first', lineOf('The first')],
    [[], 'two lines', lineOf('over two')],
    [[], 'Rain', lineOf('Rain')],
    [[], 'The bell is', lineOf('{else}') + 1],
    [['push bell', 'look'], 'The bell is', lineOf('{else}') - 1],
    [['x bell'], 'hums', lineOf('hums')],
    [['x mat'], 'hums', lineOf('hums')],
    [[], 'Hall', lineOf('hall:')],
    [[], 'mat', lineOf('mat:')],
    [[], 'Places', 1],
  ])('after %j, on “%s”, goes to line %i', async (lines, words, line) => {
    expect((await tap(lines, words))?.spot).toMatchObject({ file: 'story.yaml', line });
  });

  test('on a choice goes to its label, and on the reply to its response', async () => {
    const story = `title: T
rooms:
  hall:
    instead:
      jump:
        choose:
          Land:
            say: Thud.
          Stay up:
            say: Up you stay.
`;
    const { studio } = await studioWith(worldSource(story), ['jump', '/show', '2']);
    const lines = [await studio.origin(3, 0), await studio.origin(3, 'Stayup'.length)].map(({ spot }) => spot.line);
    expect(lines).toEqual([lineOf('Stay up', story), lineOf('Up you', story)]);
  });

  test('goes to the very word, in the file that holds it', async () => {
    expect((await tap(['n'], 'books'))?.spot).toEqual({ file: 'more.yaml', line: 5, column: 12 });
  });

  test('on a standard message gives source that replaces it, and then goes to that', async () => {
    const origin = await tap(['x bell', 'i'], 'You');
    expect(origin?.note).toContain('inventory.empty');
    const { studio, steps } = await studioWith(worldSource(STORY + origin?.sample, { 'more.yaml': MORE }), ['i']);
    expect(steps[1]?.said).toBe('You are empty-handed.');
    expect((await studio.origin(1, 8))?.spot?.line).toBe(STORY.split('\n').length + 1);
    expect((await tap([], 'You can see'))?.mentions?.map(({ label }) => label)).toEqual(['bell', 'mat']);
  });

  test('finds every sentence of the bundled story’s walkthrough, at a place that holds its words', async () => {
    const { studio, steps } = await studioWith(worldSource(BORROWED_LIGHT), WALKTHROUGH);
    expect(steps.at(-1)?.prompt.type).toBe('ended');
    const lines = BORROWED_LIGHT.split('\n');
    const tally = { words: 0, entries: 0, messages: 0, lost: [] };
    for (const [index, step] of steps.entries()) {
      const reply = replyOf(step);
      for (const { sentence, at } of sentencesIn(reply)) {
        const { spot, note } = (await studio.origin(index, lettersOf(reply.slice(0, at)).length)) ?? {};
        const there = spot
          ? [lines[spot.line - 1].slice(spot.column - 1), ...lines.slice(spot.line, spot.line + 9)]
          : [];
        const upToBraces = lettersOf(there.join(' ').split('{')[0]);
        const own = lettersOf(sentence);
        if (note) tally.messages++;
        else if (upToBraces && (upToBraces.startsWith(own) || own.startsWith(upToBraces))) tally.words++;
        else if (
          /^\w+:/.test(there[0]) &&
          lettersOf(there.join('')).toLowerCase().includes(own.toLowerCase().replace(/^the/, ''))
        )
          tally.entries++;
        else tally.lost.push([sentence, there[0]]);
      }
    }
    expect(tally.words).toBeGreaterThan(200);
    expect(tally.lost.length).toBeLessThan(tally.words / 50);
  });
});

test('a rule that fails points to its line, and prose to the braces that failed', async () => {
  const { steps } = await studioWith(SOURCE, ['pull bell', 'touch bell', 'push bell']);
  expect(steps.map(({ fault }) => fault?.line)).toEqual([undefined, lineOf('pull this'), lineOf('but {'), undefined]);
});

test('a story that fails as it opens says so, and where', async () => {
  const story = 'title: T\nvariables: {zero: 0}\nintro: "{1 / zero}"\nrooms: {hall: {}}';
  const { steps } = await studioWith(worldSource(story), ['look']);
  expect(steps).toMatchObject([{ said: expect.stringContaining('fails as it opens'), fault: { line: 3 } }]);
});

test('the map has every room, with one-way ways and unreachable rooms marked', async () => {
  const { studio } = await studioWith(SOURCE, ['/goto study']);
  const { rooms, about, here } = await studio.atlas();
  expect(Object.fromEntries(rooms.map(({ id, ways }) => [id, ways]))).toEqual({
    hall: 'north to Study; down to Pit (one way)',
    study: 'south to Hall',
    pit: '',
    attic: 'down to Hall (one way)',
  });
  expect(Object.keys(about).filter((id) => about[id].unreachable)).toEqual(['attic']);
  expect(about.study.spot).toEqual({ file: 'more.yaml', line: 2, column: 3 });
  expect(here).toBe('study');
});

test('the map tells of doors and conditions, and marks a stair that goes one way', async () => {
  const story = `title: T
things: {gate: {}}
rooms:
  hall: {exits: {north: {to: yard, door: gate}, up: {to: loft, if: gate.open}, down: pit}}
  yard: {exits: {south: {to: hall, door: gate}, down: pit}}
  loft: {exits: {down: hall}}
  pit: {}`;
  const { rooms } = await (await studioWith(worldSource(story))).studio.atlas();
  expect(Object.fromEntries(rooms.map(({ id, stairs }) => [id, stairs]))).toEqual({
    hall: '↑ ↓ (down one way)',
    yard: '↓ Pit (one way)',
    loft: '↓ Hall',
    pit: '',
  });
  expect(rooms[0].ways).toBe('north to Yard, by the door “gate”; up to Loft, on a condition; down to Pit (one way)');
});

test('the state says what the last move changed', async () => {
  const { studio } = await studioWith(SOURCE, ['take mat', 'push bell']);
  const state = await studio.state();
  const changed = state.flatMap(({ name, facts }) =>
    facts.filter(({ was }) => was !== undefined).map(({ was, value }) => [name, was, value]),
  );
  expect(changed).toEqual([
    ['turns', '1', '2'],
    ['rung', '0', '1'],
    ['clock', '1 left', '0 left'],
  ]);
  expect(state.find(({ name }) => name === 'mat')).toMatchObject({
    spot: { line: lineOf('mat:') },
    facts: expect.arrayContaining([{ name: 'in', value: 'player' }]),
  });
});
