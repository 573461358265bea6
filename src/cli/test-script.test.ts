import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { check } from '../engine/games/world/index.ts';
import { readGameFile } from '../engine/library/game-file.ts';
import { readScript } from '../engine/scripts/script.ts';
import { BORROWED_LIGHT, bytesOf, PROVING_GROUND } from '../testing/world-player.ts';
import { runScript } from './test-script.ts';

const run = (script: string, story = PROVING_GROUND) => runScript(readGameFile(bytesOf(story)), readScript(script));

test('a script passes when each reply has its text', async () => {
  expect(
    await run('Workshop\r\n# a comment\r\n> take lamp\r\nTaken.\r\n! Dropped\r\n> frob\r\n"frob"'),
  ).toBeUndefined();
});

test('a wrong reply is shown as a diff, with its line', async () => {
  expect(await run('> wait\n> take lamp\nDropped.')).toMatchObject({
    step: { line: 2 },
    report: '--- expected\n+++ replied\n- Dropped.\n+ Taken.',
  });
});

test('forbidden text fails a script, and so does a command that is not understood', async () => {
  expect((await run('> take lamp\n! Taken'))?.report).toContain('should not contain');
  expect((await run('> tkae lamp'))?.report).toContain('refused');
});

test('a file with no commands is not a script', () => {
  expect(() => readScript('# nothing')).toThrow('no commands');
});

test('Borrowed Light has no mistakes, and is won by its walkthrough', async () => {
  expect(check(bytesOf(BORROWED_LIGHT))).toEqual([]);
  expect(
    await run(readFileSync('public/games/borrowed-light.walkthrough.txt', 'utf8'), BORROWED_LIGHT),
  ).toBeUndefined();
});

const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

function merged(story, addition) {
  if (!isMapping(story) || !isMapping(addition)) return addition;
  return {
    ...story,
    ...Object.fromEntries(Object.entries(addition).map(([key, value]) => [key, merged(story[key], value)])),
  };
}

test.each(['docs/world-guide.md', 'docs/world-reference.md'])('the examples in %s play as shown', async (page) => {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```(yaml|transcript)\n(.*?)^```/gms)];
  expect(blocks.length).toBeGreaterThan(5);
  let story = {};
  for (const [, type, block] of blocks) {
    if (type === 'yaml') story = merged(story, parse(block));
    expect(check(bytesOf(JSON.stringify(story)))).toEqual([]);
    if (type === 'transcript') expect(await run(block, JSON.stringify(story))).toBeUndefined();
  }
});
