import { expect, test } from 'vitest';
import { runScript } from '../../../cli/test-script.ts';
import { forksSource, studioWith, worldSource } from '../../../testing/trying.ts';
import { BORROWED_LIGHT, bytesOf, WALKTHROUGH } from '../../../testing/world-player.ts';
import { readGameFile } from '../../library/game-file.ts';
import { readScript } from '../../scripts/script.ts';

const ODD = `title: Odd
rooms:
  hall:
    description: "> Not a command.{pause}# Not a comment.\\n! Not forbidden."
    things:
      die:
        instead:
          push this: {random: [One., Two., Three., Four., Five., Six.]}
          pull this: {}
  attic:
    description: Dust.
`;

test.each([
  [
    'odd replies and the author’s commands',
    ODD,
    ['look', 'push die', 'pull die', 'frob', '* note', 'undo', '/rules', '/goto attic', '/show', '/help', '/nonsense'],
  ],
  ['the opening alone', ODD, []],
  ['the bundled story’s walkthrough', BORROWED_LIGHT, WALKTHROUGH],
])('a test made of %s passes on the command line and in the studio', async (_, story, lines) => {
  const { studio } = await studioWith(worldSource(story));
  const script = await studio.script({ seed: 5, moves: lines.map((line) => ({ line })) });
  expect(readScript(script).steps).toHaveLength(lines.length + 1);
  expect(await runScript(readGameFile(bytesOf(story)), readScript(script))).toBeUndefined();
  expect(await studio.runTest(script)).toMatchObject({
    branch: { seed: 5, moves: lines.map((line) => ({ line })) },
    failures: [],
  });
});

test('a kind that describes nothing is still played and tested', async () => {
  const { studio, steps } = await studioWith(forksSource('Start|Left|Right\nThe end'), ['2']);
  expect(steps[1]).toMatchObject({ said: 'Right: The end', move: { line: 'Right' } });
  expect(await studio.abilities('forks')).toEqual({ map: false, state: false, playtest: false });
  expect([await studio.atlas(), await studio.origin(1, 0)]).toEqual([undefined, undefined]);
  const script = await studio.script({ seed: 1, moves: [{ line: '2' }] });
  await studio.check(forksSource('Start|Left|Right\nThe finish'));
  expect((await studio.runTest(script))?.failures).toMatchObject([
    { step: 1, command: 'Right', expected: 'Right: The end', replied: 'Right: The finish' },
  ]);
  expect(await studio.accept(script)).toBe(script.replace('The end', 'The finish'));
});

test('a test gives way to an edit, and a file that is no script says why', async () => {
  const { studio } = await studioWith(worldSource(ODD));
  const overtaken = studio.runTest('> wait\n'.repeat(2000));
  await studio.check(worldSource(`${ODD}# edited`));
  expect(await overtaken).toBeUndefined();
  expect((await studio.runTest('# nothing'))?.problem).toContain('no commands');
});
