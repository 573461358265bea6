import { Command, Option } from 'commander';
import { beginPlaythrough, resumePlaythrough } from '../engine/library/open.ts';
import { OFFER_LEVELS, type OfferLevel } from '../engine/offers/protocol.ts';
import type { Listener } from '../engine/playthrough/exchange.ts';
import type { Opened, Playthrough } from '../engine/playthrough/playthrough.ts';
import { effectOf } from '../engine/protocol.ts';
import { inputFromLine } from '../engine/scripts/typed-input.ts';
import { FolderStorage } from '../engine/storage/disk/folder-storage.ts';
import { withTypedPaths } from '../engine/storage/disk/typed-paths.ts';
import { MemoryStorage } from '../engine/storage/memory-storage.ts';
import { dataOption, decimal, jsonOption, keyAndValue, wholeNumber } from './arguments.ts';
import { attachModel, type ModelFlags, modelFromFlags } from './attach-model.ts';
import { backupAt, restoreFrom } from './backup-argument.ts';
import { findGame } from './game-argument.ts';
import { playInteractively, TERMINAL } from './interactive.ts';
import { concerning } from './read-file.ts';
import { Reporter } from './report.ts';
import { say, warn, warnOfRebuild } from './terminal-text.ts';
import { linesOf } from './typed-lines.ts';

interface PlayOptions extends ModelFlags {
  seed?: number;
  option?: Record<string, string>;
  id?: string;
  data: string;
  json?: boolean;
  offers?: OfferLevel;
}

export function play(): Command {
  return new Command('play')
    .description('play a game: at the terminal, or one input a line from a pipe')
    .argument('<game>', 'a file, a folder, a backup, or the id of a bundled game')
    .option('--seed <n>', 'make chance repeatable', wholeNumber(-(2 ** 31), 2 ** 32 - 1))
    .option('--option <key=value>', 'set one of the game’s options; may be repeated', keyAndValue)
    .option('--id <id>', 'store the playthrough under this id, and resume it if it is there')
    .addOption(dataOption())
    .addOption(jsonOption())
    .addOption(new Option('--offers <level>', 'list what could be done after each reply').choices(OFFER_LEVELS))
    .option('--model-url <url>', 'an OpenAI-compatible server; its key is read from INGLENOOK_API_KEY')
    .option('--model <name>', 'the model on that server')
    .option('--model-context <tokens>', 'how much that model can read', wholeNumber(256, 10_000_000))
    .option('--model-reply <tokens>', 'the longest reply, up to a quarter of the context', wholeNumber(16, 8192))
    .option('--model-temperature <n>', 'from 0 for steady prose to 2 for wild', decimal(0, 2))
    .action(run);
}

async function run(game: string, options: PlayOptions): Promise<void> {
  const interactive = process.stdin.isTTY && process.stdout.isTTY && !options.json;
  const listener = { ...(interactive && TERMINAL), rebuilding: warnOfRebuild };
  const model = modelFromFlags(options);
  const { playthrough, opening } = await open(game, options, listener);
  await attachModel(playthrough, options.id === undefined ? undefined : options.data, model);
  playthrough.offering.level = options.offers ?? playthrough.offering.level;
  const reporter = new Reporter(playthrough, options.json ?? false, options.offers);
  await reporter.report(opening);
  if (interactive) await playInteractively(playthrough, reporter);
  else await playFromPipe(playthrough, reporter, !options.json);
  process.stdin.destroy();
}

async function open(game: string, { id, data, seed, option }: PlayOptions, listener: Listener): Promise<Opened> {
  const folder = id === undefined ? undefined : new FolderStorage(data, id);
  const storage = folder ?? new MemoryStorage();
  const environment = { storage, listener, files: withTypedPaths(storage.files), keepsHolder: true };
  const backup = await backupAt(game);
  if (backup) {
    await folder?.open();
    await restoreFrom(backup, storage, option?.playthrough);
    return resumePlaythrough(environment);
  }
  const { file, fileName } = await findGame(game);
  if (folder && (await folder.open())) {
    const opened = await resumePlaythrough(environment, async () => file.bytes);
    const { gameId, title } = opened.playthrough.progress.origin;
    if (gameId !== (await file.id()))
      warn(`${id} resumes with its own copy of ${title}, which differs from ${fileName}.`);
    return opened;
  }
  const how = { fileName, seed: seed === undefined ? undefined : seed >>> 0, options: option };
  return concerning(game, () => beginPlaythrough(file, how, environment));
}

async function playFromPipe(playthrough: Playthrough, reporter: Reporter, echo: boolean): Promise<void> {
  for await (const line of linesOf(process.stdin)) {
    if (echo) say(`> ${line}`);
    const reply = await playthrough.submit(inputFromLine(line, playthrough));
    await reporter.report(reply);
    if (effectOf(reply, 'quit')) return;
  }
}
