/** Adds a made-up competition to the built page, as a folder and as a zip, and watches the memory of the page's process. */
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Zip, ZipPassThrough } from 'fflate';
import { findChromium } from '../scripts/programs.ts';
import { entry, INDEX, writeFiles } from '../src/testing/competition.ts';
import type { Bench } from './benches.ts';
import { serve } from './site.ts';

const COUNTS = [20, 100];
const ENTRY = { bytes: 6 * 2 ** 20, coverSide: 700 };
const SAMPLE_MS = 50;
const PATIENCE_MS = 600_000;

export const competition: Bench = {
  name: 'competition',
  run: async () => {
    const site = await serve('dist/web', new Uint8Array());
    for (const count of COUNTS) {
      const scratch = mkdtempSync(join(tmpdir(), 'inglenook-bench-'));
      try {
        const { folder, zip } = write(scratch, count);
        console.log(`  ${count} entries, ${(statSync(zip).size / 2 ** 20).toFixed(0)} MB`);
        for (const path of [folder, zip]) {
          const profile = join(scratch, 'profile');
          console.log(`    ${path === zip ? 'zip' : 'folder'}: ${await measure(site.origin, path, profile)}`);
          rmSync(profile, { recursive: true });
        }
      } finally {
        rmSync(scratch, { recursive: true });
      }
    }
    site.stop();
  },
};

function write(scratch: string, count: number): { folder: string; zip: string } {
  const [folder, zip] = [join(scratch, 'Comp'), join(scratch, 'Comp.zip')];
  const out = openSync(zip, 'w');
  const packer = new Zip((_, piece) => writeSync(out, piece));
  for (let number = 0; number < count; number++) {
    const files = { ...(number === 0 && INDEX), ...entry(number, ENTRY.bytes, ENTRY.coverSide) };
    writeFiles(folder, files);
    for (const [path, content] of Object.entries(files)) {
      const file = new ZipPassThrough(path);
      packer.add(file);
      file.push(Buffer.from(content), true);
    }
  }
  packer.end();
  closeSync(out);
  return { folder, zip };
}

/** With a profile on disk, since a private window keeps its whole database in memory. */
async function measure(origin: string, path: string, profile: string): Promise<string> {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ['--disable-background-networking'],
    serviceWorkers: 'block',
  });
  try {
    const page = await context.newPage();
    await page.goto(origin);
    await page.getByRole('article').first().waitFor();
    const session = await context.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
    const renderers = processInfo.filter(({ type }) => type === 'renderer');
    const resident = (): number => renderers.reduce((sum, { id }) => sum + megabytesOf(id), 0);
    const before = resident();
    let peak = before;
    const watch = setInterval(() => {
      peak = Math.max(peak, resident());
    }, SAMPLE_MS);
    const add = async (): Promise<string> => {
      const way = path.endsWith('.zip')
        ? page.getByText('Open a story')
        : page.getByRole('button', { name: 'Add a folder' });
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), way.click()]);
      const start = performance.now();
      await chooser.setFiles(path);
      await page.getByRole('dialog').waitFor({ timeout: PATIENCE_MS });
      return ((performance.now() - start) / 1000).toFixed(1);
    };
    const first = await add();
    clearInterval(watch);
    const listed = (name: string): Promise<number> =>
      page.getByRole('dialog').getByRole('list', { name, exact: true }).getByRole('listitem').count();
    const counts = `${await listed('Added')} added, ${await listed('Cannot be played here')} unplayable, ${await listed('Skipped')} skipped`;
    await page.getByRole('button', { name: 'OK', exact: true }).press('Enter');
    const memory =
      before > 0 ? `memory rose by at most ${(peak - before).toFixed(0)} MB` : 'memory is measured only on Linux';
    return `${first} s, ${counts}; ${memory}; again in ${await add()} s`;
  } finally {
    await context.close();
  }
}

/** What a process has in memory, apart from mapped files. */
function megabytesOf(processId: number): number {
  try {
    return Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${processId}/status`, 'utf8'))?.[1] ?? 0) / 2 ** 10;
  } catch {
    return 0;
  }
}
