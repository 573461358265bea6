import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readGameFile } from '../engine/library/game-file.ts';
import { readScript } from '../engine/scripts/script.ts';
import { inglenook, scratchFolder } from '../testing/command-line.ts';
import { runScript } from './test-script.ts';

const PARLOUR = resolve('src/testing/fixtures/parlour.yaml');
const run = (script) => runScript(readGameFile(readFileSync(PARLOUR)), readScript(script));

test('JSON gives the choices, and marks a pause, which a line or a key ends', () => {
  const { answers } = inglenook(['play', PARLOUR, '--json'], ['talk to ann', '1', 'read letter', '<space>', 'north']);
  expect(answers.map(({ prompt, choices, pause }) => [prompt, choices?.[0], pause])).toEqual([
    ['line', undefined, undefined],
    ['choice', 'Ask about the fire', undefined],
    ['line', undefined, undefined],
    ['key', undefined, true],
    ['key', undefined, true],
    ['line', undefined, undefined],
  ]);
  expect(answers.at(-1).text).toMatch(/blank.*Study/s);
});

test('a pipe lists the choices by number, and `send` answers them', () => {
  const folder = scratchFolder();
  const { stdout } = inglenook(['play', PARLOUR, '--id', 'a'], ['read letter', '', '', 'talk to ann'], folder);
  expect(stdout).toMatch(/weather.*An empty line continues.*money.*blank.*\n\n1\. Ask about the fire\n2\. Ask why/s);
  expect(inglenook(['send', 'a', '3'], [], folder).stdout).toContain('She sighs too.');
});

test('a script reads through pauses, and sees the choices on offer', async () => {
  const script =
    '> read letter\nweather. The second page\nblank\n> talk to ann\n1. Ask about the fire\n! Leave\n> 1\nnever';
  expect(await run(script)).toBeUndefined();
  expect((await run('> talk to ann\n! Ask about the fire'))?.report).toContain('should not contain');
  expect((await run('> talk to ann\n> 9'))?.report).toContain('refused');
});
