import { Command } from 'commander';
import { messageOf, Problem } from '../engine/problem.ts';
import { count } from '../engine/text.ts';
import { readAuthorsFile } from './check-files.ts';
import { findGame } from './game-argument.ts';
import { readScript, runScript, type Script } from './test-script.ts';

export function test(): Command {
  return new Command('test')
    .description('play scripts of commands against a story, and exit 1 if a reply is not as expected')
    .argument('<story>', 'a file, or a bundled game’s id')
    .argument('<scripts...>', 'files of “> command” lines, each followed by text expected in its reply')
    .action(run);
}

async function run(story: string, paths: string[]): Promise<void> {
  const { file } = findGame(story);
  for (const path of paths) {
    const script = scriptAt(path);
    const failure = await runScript(file, script);
    if (!failure) {
      console.log(`${path}: passed, ${count(script.steps.length - 1, 'command')}`);
      continue;
    }
    const { line, command } = failure.step;
    console.log(
      `${path}:${line}: failed at ${command === undefined ? 'the opening' : `> ${command}`}\n${failure.report}`,
    );
    process.exitCode = 1;
  }
}

function scriptAt(path: string): Script {
  const bytes = readAuthorsFile(path);
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  try {
    return readScript(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    throw new Problem(`${path}: ${messageOf(error)}`);
  }
}
