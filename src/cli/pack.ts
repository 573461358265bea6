import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { beginPlaythrough } from '../engine/library/open.ts';
import { Problem } from '../engine/problem.ts';
import { MemoryStorage } from '../engine/storage/memory-storage.ts';
import { makeSingleFile } from '../publishing/single-file.ts';
import { makeZip } from '../publishing/zip.ts';
import { findGame } from './game-argument.ts';
import { concerning } from './read-file.ts';
import { withResources } from './resources.ts';
import { checkSiteIsBuilt, readSite } from './site.ts';
import { say } from './terminal-text.ts';

const ZIP = { make: makeZip, noun: 'zip', ending: /\.zip$/i };
const SINGLE_FILE = { make: makeSingleFile, noun: 'web page', ending: /\.html?$/i };
const IS_A_PAGE = 'This is a web story, which is not packed: it is a page already. Publish its own file or folder.';

export function pack(): Command {
  return new Command('pack')
    .description('make a zip for a host such as itch.io, or one HTML file, which opens straight into one game')
    .argument('<game>', 'a file, a folder, or the id of a bundled game')
    .option('--single-file', 'make one HTML file that plays from disk, in place of a zip')
    .option('--out <file>', 'where to write it; by default, it is named after the game')
    .action(run);
}

async function run(game: string, { out, singleFile }: { out?: string; singleFile?: boolean }): Promise<void> {
  checkSiteIsBuilt();
  const { file: found, fileName } = await findGame(game, IS_A_PAGE);
  const { file, blorb } = await withResources(game, found, fileName);
  const { playthrough } = await concerning(game, () =>
    beginPlaythrough(file, { fileName }, { storage: new MemoryStorage() }),
  );
  const { title } = playthrough.progress.origin;
  const { make, noun, ending } = singleFile ? SINGLE_FILE : ZIP;
  const { bytes, kind, about } = file;
  const ifid = about.ifid ?? (await kind.about?.(bytes))?.ifid;
  const packed = await make({ bytes, kind: kind.id, title, ifid }, readSite);

  const path = out ?? packed.name;
  if (existsSync(path)) {
    if (!ending.test(path) || statSync(path).isDirectory())
      throw new Problem(`${path} is not a ${noun}, so it was not overwritten.`);
    if (readFileSync(path).equals(found.bytes))
      throw new Problem(`${path} is the game itself. Choose another name with --out.`);
  }
  if (!existsSync(dirname(path))) throw new Problem(`There is no folder ${dirname(path)} to write the ${noun} in.`);
  writeFileSync(path, new Uint8Array(await packed.arrayBuffer()));
  say(`Packed ${title}${blorb ? `, with ${blorb},` : ''} in ${path}`);
}
