import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inglenook, scratchFolder } from '../testing/command-line.ts';

const STORY = `title: Cell
rooms:
  cell:
    description: A cobweb hangs over the bread.
    things:
      bread:
        instead:
          throw: { chance: 50, say: It falls down the drain., remove: bread }
          eat: { win: Fed. }
`;

function folderWith(story: string, script = '# seed 9\n> eat bread\n') {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'cell.yaml'), story);
  writeFileSync(join(folder, 'way.txt'), script);
  return folder;
}

test('--json is one object, whose commands reproduce each finding under play with its seed', () => {
  const folder = folderWith(STORY);
  const { answers, status } = inglenook(['playtest', 'cell.yaml', 'way.txt', '--json', '--seed', '3'], [], folder);
  expect(status).toBe(1);
  expect(answers).toMatchObject([{ seed: 3, findings: [{ type: 'stuck', line: 8 }, { type: 'unknown-noun' }] }]);
  const [{ seed, findings }] = answers;
  const replies = findings.map(
    ({ commands }: { commands: string[] }) =>
      inglenook(['play', 'cell.yaml', '--json', '--seed', String(seed)], commands, folder).answers.at(-1).text,
  );
  expect(replies).toEqual(['It falls down the drain.', expect.stringContaining('can’t see any “cobweb”')]);
});

test('a story with no fault exits 0, and each finding is placed as a compiler would', () => {
  const folder = folderWith(STORY.replace(', remove: bread', ''));
  const { stdout, status } = inglenook(['playtest', 'cell.yaml', 'way.txt'], [], folder);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^cell\.yaml:4:20: unknown-noun: “cobweb”.*\n {4}> examine cobweb\n/);
  expect(stdout).toMatch(/Found 0 dead ends.*\nReached 100%.*\nFinished after .* --seed 9\.\n$/);
});

test('a finding in a folder is placed by a path that opens from where the command was run', () => {
  const folder = folderWith('title: Cell\ninclude: [rooms.yaml]');
  writeFileSync(join(folder, 'rooms.yaml'), STORY.replace('title: Cell\n', '').replace(', remove: bread', ''));
  const { stdout } = inglenook(['playtest', folder, join(folder, 'way.txt')]);
  expect(stdout).toContain(`${join(folder, 'rooms.yaml')}:3:20: unknown-noun`);
});

test('a bare list of commands is refused, with how to write them', () => {
  const { stderr, status } = inglenook(['playtest', 'cell.yaml', 'way.txt'], [], folderWith(STORY, 'eat bread\n'));
  expect([status, stderr]).toEqual([1, expect.stringContaining('Start each with “>”')]);
});

test('another kind of game is refused in one line', () => {
  const { stdout, stderr, status } = inglenook(['playtest', 'may-i', 'way.txt'], [], folderWith(STORY));
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toMatch(/^inglenook: may-i: Only a world story can be playtested\..*\n$/);
});
