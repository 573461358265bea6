import { Command } from 'commander';
import { checkWorldStory } from '../engine/kinds.ts';
import { count } from '../engine/text.ts';
import { pathOfGame } from './game-argument.ts';
import { concerning, readFile } from './read-file.ts';
import { say } from './terminal-text.ts';

export function check(): Command {
  return new Command('check')
    .description('list the mistakes in a world story, and exit 1 if there are any')
    .argument('<story>', 'a YAML or JSON file, or a bundled story’s id')
    .action(run);
}

async function run(story: string): Promise<void> {
  const mistakes = await checkWorldStory(await concerning(story, () => readFile(pathOfGame(story))));
  for (const { line, column, severity, message } of mistakes)
    say(`${story}:${line}:${column}: ${severity}: ${message}`);
  say(mistakes.length === 0 ? 'No mistakes found.' : `${count(mistakes.length, 'mistake')} found.`);
  if (mistakes.length > 0) process.exitCode = 1;
}
