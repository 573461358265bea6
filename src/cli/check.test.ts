import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { zipOf } from '../testing/freeform/player.ts';
import { LODGE, writeFolder } from '../testing/story-folder.ts';

const folder = mkdtempSync(join(tmpdir(), 'inglenook-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

const inglenook = (...words: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', ...words], { encoding: 'utf8' });

function written(name: string, text: string | Uint8Array) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('check passes a sound story', () => {
  expect(inglenook('check', 'src/testing/fixtures/proving-ground.yaml')).toMatchObject({
    status: 0,
    stdout: 'No mistakes found.\n',
  });
});

test('check gives each mistake as an editor expects it, and exits 1', () => {
  const story = written('bad.yaml', 'title: T\nrooms:\n  hall:\n    exits: { up: hlal }\n');
  const { status, stdout } = inglenook('check', story);
  expect(stdout).toContain(`${story}:4:18: error: There is no room called “hlal”. Did you mean “hall”?`);
  expect(status).toBe(1);
});

test('check places a mistake in its own file, given a folder, a main file or a zip', () => {
  const files = { ...LODGE, 'people/ann.yaml': 'things:\n  ann: { in: prch }' };
  const story = writeFolder(folder, files);
  const zip = written('lodge.zip', zipOf(files));
  for (const [given, holder] of [
    [story, story],
    [join(story, 'story.yaml'), story],
    [zip, zip],
  ])
    expect(inglenook('check', given).stdout).toContain(`${join(holder, 'people/ann.yaml')}:2:14: error: `);
});

test('check does not take a part that is misspelt in “include” for a story of its own', () => {
  const story = writeFolder(folder, {
    'story.yaml': 'title: T\nrooms: { hall: }\ninclude: [crw.yaml]',
    'crew.yaml': 'things: { ann: }',
  });
  expect(inglenook('check', story).stdout).toMatch(/Did you mean “crew.yaml”\?\n1 mistake found/);
});

test('check finds the mistakes in a draft that has no rooms yet', () => {
  expect(inglenook('check', written('draft.yaml', 'title: T\n')).stdout).toMatch(/draft.yaml:1:1: error: .*rooms/);
});

test('check reads a scenario as one, by its content or else by its name', () => {
  expect(inglenook('check', 'night-ferry')).toMatchObject({ status: 0, stdout: 'No mistakes found.\n' });
  expect(inglenook('check', written('draft.scenario.yaml', 'title: T\n'))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/yaml:1:1: error: A scenario needs .*\n1 mistake found/),
  });
});

test('check says so of a game that has no source to check', () => {
  const { status, stderr } = inglenook('check', 'src/testing/fixtures/test-bench.z5');
  expect([status, stderr]).toEqual([1, expect.stringContaining('This kind of game cannot be checked')]);
});

test('test reports each script, and exits 1 if one fails', () => {
  const scripts = [written('good.txt', '> z\nTime passes.'), written('bad.txt', '> z\nTime stops.')];
  const { status, stdout } = inglenook('test', 'src/testing/fixtures/proving-ground.yaml', ...scripts);
  expect(stdout).toMatch(/good.txt: passed[\s\S]*bad.txt:1: failed at > z[\s\S]*- Time stops/);
  expect(status).toBe(1);
});
