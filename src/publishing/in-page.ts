/** Packs a game in the page, from the app's own files, which the service worker has even offline. Load it on demand. */
import { Problem } from '../engine/problem.ts';
import { Explained } from '../store/explained.ts';
import type { GameToPack } from './game.ts';
import { makeSingleFile } from './single-file.ts';
import { makeZip } from './zip.ts';

export type { GameToPack };

/** Rejects with `Explained`. */
export function zipForItch(game: GameToPack): Promise<File> {
  return makeZip(game, readSite).catch(explain);
}

/** Rejects with `Explained`. */
export function singleFile(game: GameToPack): Promise<File> {
  return makeSingleFile(game, readSite).catch(explain);
}

async function readSite(path: string): Promise<Uint8Array> {
  const url = new URL(path, document.baseURI);
  try {
    const response = await fetch(url);
    // Some hosts, and the dev server, answer for a missing file with the site's page.
    const isStandIn = response.headers.get('Content-Type')?.startsWith('text/html') && !path.endsWith('.html');
    if (response.ok && !isStandIn) return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    console.error(error);
  }
  throw new Problem('Part of Inglenook could not be loaded. Go online, reload the page, and try again.');
}

function explain(error: unknown): never {
  throw error instanceof Problem ? new Explained(error.message) : error;
}
