/** Plays each Twine file in the folders in Chromium: does it show its first passage, resume, and undo? */
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { BrowserContext, Frame, Page } from '@playwright/test';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/programs.ts';
import { diskFolder } from '../src/cli/disk-folder.ts';
import { decodeText } from '../src/engine/formats/text-file.ts';
import { gather } from '../src/engine/games/web/gather.ts';
import { formatNameIn, keptFormatIn } from '../src/engine/games/web/markup.ts';
import { isTwine } from '../src/engine/games/web/signature.ts';
import type { Bench } from './benches.ts';
import { serve } from './site.ts';

const PATIENCE_MS = 8000;
/** Time for a passage's transition to end, and for its move to be stored. */
const SETTLED_MS = 700;
const PASSAGE = '#passages .passage, tw-passage, #page article, #passage, .passage';
const LINK = 'a[data-passage], a.link-internal, tw-link, a[data-cb-go]';
const ERROR = 'tw-error, .error-view, .error, #error';

type Verdict = 'needs the network' | 'fails' | 'shows' | 'has no move' | 'loses its place' | 'resumes and undoes';

export const twine: Bench = {
  name: 'twine',
  async run(folders) {
    const paths = folders
      .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
      .filter((path) => /\.html?$/i.test(path) && isTwine(readFileSync(path)))
      .sort();
    if (paths.length === 0) return console.log('  Give it a folder of Twine stories, such as the Twine Cookbook.');
    const site = await serve('dist/web', new Uint8Array());
    // A story is also run by itself, to tell its own errors from ours. It must not reach the network then either.
    const args = ['--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    const counts: Record<string, Partial<Record<Verdict, number>>> = {};
    for (const path of paths) {
      const context = await browser.newContext({ serviceWorkers: 'block' });
      context.setDefaultTimeout(PATIENCE_MS);
      const [verdict, why] = await judge(context, site.origin, path).catch((error): Judged => ['fails', `${error}`]);
      await context.close();
      const format = /^\D+\d*/.exec(formatNameIn(decodeText(readFileSync(path))) ?? '')?.[0] ?? 'Twine 1';
      counts[format] = { ...counts[format], [verdict]: (counts[format]?.[verdict] ?? 0) + 1 };
      if (why)
        console.log(`  ${relative(folders[0] ?? '', path)}: ${verdict}: ${why.replace(/\s+/g, ' ').slice(0, 240)}`);
    }
    await browser.close();
    site.stop();
    console.table(counts);
  },
};

type Judged = [Verdict, why?: string];

async function judge(context: BrowserContext, origin: string, path: string): Promise<Judged> {
  const bytes = readFileSync(path);
  const [page, errors] = await watchedPage(context);
  const whole = (await gather('index.html', bytes, diskFolder(dirname(path))))?.bytes ?? bytes;
  await page.goto(origin);
  await page.getByLabel('Open a story').setInputFiles({ name: 'story.html', mimeType: '', buffer: Buffer.from(whole) });
  const first = await wordsIn(page);
  errors.push(...(await storyIn(page).locator(ERROR).allInnerTexts()));
  const wants = await page.getByText(/This story wants .*(scripts|data)/).allInnerTexts();
  if (wants.length > 0) return ['needs the network', wants.join()];
  if (first === '' || errors.length > 0) {
    const [alone, own] = await watchedPage(context);
    await alone.goto(`file://${path}`);
    await alone.waitForTimeout(2 * SETTLED_MS);
    own.push(...(await alone.locator(ERROR).allInnerTexts()));
    const isBlankAlone = (await alone.locator('body').innerText()).trim() === '';
    if (errors.length > own.length || (first === '' && !isBlankAlone))
      return ['fails', errors.join() || 'It is blank.'];
  }
  return keptFormatIn(decodeText(bytes)) ? goBackAndForth(page) : ['shows'];
}

/** Follows links until two are moves, reloads, and takes each back. */
async function goBackAndForth(page: Page): Promise<Judged> {
  const turnOf = async (): Promise<number> => {
    await page.getByRole('button', { name: 'Transcript' }).click();
    const turn = await page.locator('.echo').count();
    await page.getByRole('button', { name: 'Back to the story' }).dispatchEvent('click');
    return turn;
  };
  const seen = [await wordsIn(page)];
  for (let clicks = 0; clicks < 4 && seen.length < 3; clicks++) {
    const link = storyIn(page).locator(PASSAGE).last().locator(LINK).locator('visible=true').last();
    if ((await link.count()) === 0) break;
    await link.dispatchEvent('mouseover');
    await link.click();
    const words = await wordsIn(page);
    if ((await turnOf()) === seen.length) seen.push(words);
  }
  const moves = seen.length - 1;
  await page.reload();
  for (let expected = seen.pop(); expected !== undefined; expected = seen.pop()) {
    const words = await wordsIn(page);
    if (words !== expected) return ['loses its place', `at turn ${seen.length}, “${words}” for “${expected}”`];
    if (seen.length > 0) await page.getByRole('button', { name: 'Undo' }).click();
  }
  return [moves > 0 ? 'resumes and undoes' : 'has no move'];
}

async function watchedPage(context: BrowserContext): Promise<[Page, string[]]> {
  const [page, errors] = [await context.newPage(), [] as string[]];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('dialog', (dialog) => {
    if (/error/i.test(dialog.message())) errors.push(dialog.message());
    void dialog.accept().catch(() => {});
  });
  return [page, errors];
}

function storyIn(page: Page): Frame {
  return page.frames().at(-1) as Frame;
}

async function wordsIn(page: Page): Promise<string> {
  await page.waitForTimeout(SETTLED_MS / 2);
  const passage = page.frameLocator('.web-frame iframe').frameLocator('iframe').locator(PASSAGE).last();
  await passage.waitFor({ state: 'attached' }).catch(() => {});
  await page.waitForTimeout(SETTLED_MS);
  if ((await passage.count()) === 0) return '';
  return passage.evaluate(
    // biome-ignore lint/performance/useDomNodeTextContent: it is what can be seen that counts
    (shown: HTMLElement) => shown.innerText.trim() || (shown.querySelector('*') ? '(no words)' : ''),
  );
}
