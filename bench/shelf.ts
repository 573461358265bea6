/** The built page's library with 500 games in one collection, each with a cover, at a phone's size. */
import type { Page } from '@playwright/test';
import { picture, zblorb, zipped } from '../src/testing/competition.ts';
import type { Bench } from './benches.ts';
import { launchChromium } from './browser.ts';
import { untilQuiet } from './quiet.ts';
import { serve } from './site.ts';
import { quantile } from './stories.ts';

const GAMES = 500;
const TIMES = 3;
const COVER_SIDE = 100;

export const shelf: Bench = {
  name: 'shelf',
  run: async () => {
    const site = await serve('dist/web', new Uint8Array());
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ viewport: { width: 390, height: 664 }, serviceWorkers: 'block' });
      page.setDefaultTimeout(600_000);
      await page.goto(site.origin);
      await page.getByLabel('Open a story').setInputFiles({ name: 'Many.zip', mimeType: '', buffer: manyGames() });
      await page.locator('dialog .actions .primary').click();
      await page.locator('.shelf-summary', { hasText: `${GAMES} games` }).waitFor();
      const session = await browser.newBrowserCDPSession();
      const processorMs = async (): Promise<number> =>
        (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
          (sum, { cpuTime }) => sum + 1000 * cpuTime,
          0,
        );
      for (const [name, measure] of Object.entries(MEASURES)) {
        const times: number[] = [];
        const before = await processorMs();
        for (let time = 0; time < TIMES; time++) {
          await untilQuiet();
          times.push(await measure(page, time));
        }
        const spent = (((await processorMs()) - before) / TIMES).toFixed(0);
        const median = quantile(times, 0.5).toFixed(0);
        console.log(
          `  ${GAMES} games, ${name}: median ${median} ms (processor time, with the steps before it: ${spent} ms)`,
        );
      }
    } finally {
      await browser.close();
      site.stop();
    }
  },
};

const MEASURES: Record<string, (page: Page, time: number) => Promise<number>> = {
  'from a reload to the shelf': async (page) => {
    await page.reload({ waitUntil: 'commit' });
    return Number(
      await (
        await page.waitForFunction(() => document.querySelector('.shelf-summary') && performance.now())
      ).jsonValue(),
    );
  },
  sorting: (page, time) => untilRedrawn(page, '[aria-label="Order"]', time % 2 ? 'shuffled' : 'title'),
  shuffling: async (page) => {
    await page.locator('[aria-label="Order"]').selectOption('shuffled');
    await page.locator('.shelf-summary button').first().click();
    await page.locator('dialog .primary').waitFor();
    return untilRedrawn(page, 'dialog .primary');
  },
  rating: async (page) => {
    await page.locator('.rating-button:not(.rated)').first().click();
    await page.locator('.ratings').waitFor();
    const ms = await untilRedrawn(page, '.ratings button');
    await page.keyboard.press('Escape');
    return ms;
  },
  searching: (page, time) => untilRedrawn(page, '[type="search"]', `story ${time + 1}`),
};

function manyGames(): Buffer {
  const files = Array.from({ length: GAMES }, (_, number) => [
    [`${number}/story.zblorb`, zblorb(`Story ${number}`)],
    [`${number}/cover.png`, picture(COVER_SIDE, number)],
  ]);
  return zipped(Object.fromEntries(files.flat()));
}

/** From clicking a control, or giving it a value, to the frame after the list of games has changed. */
function untilRedrawn(page: Page, control: string, value?: string): Promise<number> {
  return page
    .locator(control)
    .first()
    .evaluate(async (element: HTMLElement, value) => {
      const list = document.querySelector('.volumes');
      const before = list?.textContent;
      const start = performance.now();
      if (value === undefined) element.click();
      else {
        Reflect.set(Object.getPrototypeOf(element), 'value', value, element);
        element.dispatchEvent(new Event('change', { bubbles: true }));
      }
      while (list?.textContent === before) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - start;
    }, value);
}
