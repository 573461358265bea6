import { strToU8 } from 'fflate';
import { type ReadSite, readFiles, readNeeds, readText, zipOf } from './built-site.ts';
import { FROM_DISK_STYLES, withWordFromDisk } from './from-disk.ts';
import { type GameToPack, slugOf } from './game.ts';
import { gamePage } from './game-page.ts';

const GAME_FILE = 'game.bin';

/** A zip for a host such as itch.io. */
export async function makeZip(game: GameToPack, read: ReadSite): Promise<File> {
  const { usesModel, files, forModel } = await readNeeds(read, game.kind);
  const page = withWordFromDisk(gamePage(await readText(read, 'index.html'), game, GAME_FILE, usesModel), game.title);
  const player = await readFiles(read, [...files, ...forModel]);
  const zip = zipOf({
    'index.html': strToU8(page),
    [GAME_FILE]: game.bytes,
    ...FROM_DISK_STYLES,
    ...player,
  });
  return new File([zip], `${slugOf(game)}.zip`, { type: 'application/zip' });
}
