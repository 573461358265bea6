import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { begin } from '../../testing/world-player.ts';
import { Mapper } from './map.ts';
import { walk } from './walk.ts';

const PARLOUR = readFileSync('src/testing/fixtures/parlour.yaml', 'utf8');

async function after(commands) {
  const story = await begin(PARLOUR);
  const reply = await story.last(commands);
  const { progress, history } = story.playthrough;
  return { ...story, reply, history, move: progress.current.moment.command, prompt: story.playthrough.view().prompt };
}

describe('a choice', () => {
  test.each(['1', 'ASK ABOUT THE FIRE.'])('made by “%s” is a move that is named by its label', async (line) => {
    const { move, history, type, playthrough } = await after(`talk to ann | ${line}`);
    expect([move, history.at(-1)]).toEqual(['Ask about the fire', 'Ask about the fire']);
    expect(await type('/undo')).toMatchObject({ turn: 1 });
    expect(playthrough.view().prompt.type).toBe('choice');
  });

  test.each([
    ['sigh', '3', 'She sighs too.'],
    ['4', '4', 'One what?'],
  ])('made by “%s” is recalled as a line that makes it again', async (line, recalled, said) => {
    const { reply, history } = await after(`talk to ann | ${line}`);
    expect([reply.text, history.at(-1)]).toEqual([expect.stringContaining(said), recalled]);
  });

  test('is still open after a note that reads like it', async () => {
    const { prompt, playthrough } = await after('talk to ann | * ask about the fire');
    expect([prompt.type, playthrough.progress.marks.record.notes.length]).toEqual(['choice', 1]);
  });

  test('is what /try proposes', async () => {
    const { playthrough } = await after('talk to ann');
    playthrough.environment.model = { contextTokens: 4096, complete: async () => '{"command": "3"}' };
    const { effects } = await playthrough.submit({ type: 'line', text: '/try breathe out' });
    expect(effects).toMatchObject([{ type: 'propose', offer: { command: '3', label: '/sigh' } }]);
  });

  test('stops a walk', async () => {
    const { playthrough } = await after('up | up');
    const { notice } = await walk(
      playthrough,
      new Mapper(playthrough.progress),
      'parlour',
      new AbortController().signal,
    );
    expect([notice, playthrough.view().place.id]).toEqual([expect.stringContaining('a choice to make'), 'landing']);
  });
});

describe('at a pause', () => {
  test('an empty line shows the next page, and undo takes back the pages with their command', async () => {
    const { reply, move, history, type } = await after('read letter | ');
    expect([reply.text, move, history]).toEqual(['The second page asks for money.', undefined, ['read letter']]);
    expect(await type('/undo')).toMatchObject({ turn: 0 });
  });

  test('any other line shows the rest, and is a move of its own', async () => {
    const { reply, move } = await after('read letter | north');
    expect([reply.text, move]).toEqual([expect.stringMatching(/money.*blank.*Study/s), 'north']);
  });
});
