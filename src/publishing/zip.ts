import { strToU8 } from 'fflate';
import { type ReadSite, readFiles, readNeeds, readText, zipOf } from './built-site.ts';
import { FROM_DISK_STYLES, withWordFromDisk } from './from-disk.ts';
import { type GameToPack, slugOf } from './game.ts';
import { gamePage } from './game-page.ts';

const GAME_FILE = 'game.bin';

/**
 * A zip for a host such as itch.io. With `warn`, a model's runtime that cannot be read is left out, and `warn` is
 * told what that means.
 */
export async function makeZip(game: GameToPack, read: ReadSite, warn?: (message: string) => void): Promise<File> {
  const { usesModel, files, modelCode, modelRuntime } = await readNeeds(read, game.kind);
  const page = withWordFromDisk(gamePage(await readText(read, 'index.html'), game, GAME_FILE, usesModel), game.title);
  const player = await readFiles(read, [...files, ...modelCode]);
  const runtime = await readFiles(read, modelRuntime).catch((error: unknown) => {
    if (!warn) throw error;
    warn(
      'This zip’s players can use a narrator on a server, but cannot run a model in their browser: the program for ' +
        'that could not be fetched. To include it, make the zip again when you are online.',
    );
    return {};
  });
  const zip = zipOf({
    'index.html': strToU8(page),
    [GAME_FILE]: game.bytes,
    ...FROM_DISK_STYLES,
    ...player,
    ...runtime,
  });
  return new File([zip], `${slugOf(game)}.zip`, { type: 'application/zip' });
}
