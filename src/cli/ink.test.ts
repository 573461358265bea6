import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inglenook, scratchFolder } from '../testing/command-line.ts';
import { LIGHTHOUSE, webExport } from '../testing/ink-stories.ts';
import { writeFolder } from '../testing/story-folder.ts';

it('plays a web export’s folder, with its choices in JSON', () => {
  const { answers } = inglenook(['play', writeFolder(scratchFolder(), webExport()), '--json'], ['go home']);
  expect(answers).toMatchObject([
    { text: 'The tide is out.', prompt: 'choice', choices: ['Climb the stairs', 'Go home'] },
    { type: 'turn', text: 'You go home.', prompt: 'ended' },
  ]);
});

it('tests a story in several files, and checks it', () => {
  const folder = writeFolder(scratchFolder(), { ...LIGHTHOUSE, 'walk.txt': '> 1\nThe lamp turns.' });
  expect(inglenook(['test', 'main.ink', 'walk.txt'], [], folder).status).toBe(0);
  writeFileSync(join(folder, 'parts/lamp.ink'), '=== lamp_room ===\nUp. -> attic');
  const { stdout, status } = inglenook(['check', '.'], [], folder);
  expect(stdout).toContain(
    `${join('parts', 'lamp.ink')}:2:8: error: There is no knot, stitch or label called “attic”.`,
  );
  expect(status).toBe(1);
});
