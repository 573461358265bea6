import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem } from '../engine/problem.ts';

const here = import.meta.dirname;

/** The built web app, which sits beside the built command line. */
export const SITE_FOLDER = join(here, '../web');

export function checkSiteIsBuilt(): void {
  if (!existsSync(SITE_FOLDER)) throw new Problem('The web app has not been built. Run: npm run build');
}

export function readSite(path: string): Promise<Uint8Array> {
  return readFile(join(SITE_FOLDER, path)).catch(() => {
    throw new Problem(`The built web app has no ${path} that can be read. Run: npm run build`);
  });
}

/** The build copies `public/` into the site. Run from source, the command line finds it where it is. */
export function publicFile(path: string): string {
  return join(existsSync(SITE_FOLDER) ? SITE_FOLDER : join(here, '..', '..', 'public'), path);
}
