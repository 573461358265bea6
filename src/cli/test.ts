import { Command } from 'commander';
import { decodeText } from '../engine/formats/text-file.ts';
import { readScript } from '../engine/scripts/script.ts';
import { count } from '../engine/text.ts';
import { findGame } from './game-argument.ts';
import { concerning, readFile } from './read-file.ts';
import { say } from './terminal-text.ts';
import { runScript } from './test-script.ts';

export function test(): Command {
  return new Command('test')
    .description('play scripts of commands against a story, and exit 1 if a reply is not as expected')
    .argument('<story>', 'a file, a folder, or a bundled game’s id')
    .argument('<scripts...>', 'files of “> command” lines, each followed by text expected in its reply')
    .action(run);
}

async function run(story: string, paths: string[]): Promise<void> {
  const { file } = await findGame(story);
  for (const path of paths) {
    const script = await concerning(path, () => readScript(decodeText(readFile(path))));
    const failure = await runScript(file, script);
    if (!failure) {
      say(`${path}: passed, ${count(script.steps.length - 1, 'command')}`);
      continue;
    }
    const { line, command } = failure.step;
    say(`${path}:${line}: failed at ${command === undefined ? 'the opening' : `> ${command}`}\n${failure.report}`);
    process.exitCode = 1;
  }
}
