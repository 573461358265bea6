import { Command } from 'commander';
import { resumePlaythrough } from '../engine/library/open.ts';
import { Problem } from '../engine/problem.ts';
import { inputFromLine } from '../engine/scripts/typed-input.ts';
import { FolderStorage } from '../engine/storage/disk/folder-storage.ts';
import { withTypedPaths } from '../engine/storage/disk/typed-paths.ts';
import { dataOption, jsonOption } from './arguments.ts';
import { attachModel } from './attach-model.ts';
import { Reporter } from './report.ts';
import { warn, warnOfRebuild } from './terminal-text.ts';

export function send(): Command {
  return new Command('send')
    .description('send one command to a stored playthrough, then exit')
    .argument('<id>', 'the id that the playthrough was stored under')
    .argument('<command...>', 'what to type')
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(
  id: string,
  words: string[],
  { data, json = false }: { data: string; json?: boolean },
): Promise<void> {
  const storage = new FolderStorage(data, id);
  if (!(await storage.open())) {
    throw new Problem(`There is no playthrough in ${storage.folder}. Begin one with: inglenook play GAME --id ${id}`);
  }
  const environment = {
    storage,
    listener: { rebuilding: warnOfRebuild },
    files: withTypedPaths(storage.files),
    keepsHolder: true,
    sameHands: true,
  };
  const { playthrough, opening } = await resumePlaythrough(environment);
  await attachModel(playthrough, data);
  if (opening.notice) warn(opening.notice);
  const reply = await playthrough.submit(inputFromLine(words.join(' '), playthrough));
  await new Reporter(playthrough, json).report(reply);
}
