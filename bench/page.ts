/** The built page in Chromium, beside a built Parchment if one of the folders is that. Run `npm run build` first. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import type { Bench } from './benches.ts';
import { launchChromium, serve } from './browser.ts';
import { findWalkthroughs, quantile, type Walkthrough } from './stories.ts';

const LOADS = 7;
const TURNS = 100;
/** Long enough for offers to be found between commands, as they would be while a person reads. */
const PAUSE_MS = 60;
const OFFERS_CODE = /\/(explorer|answers|template|stage|colours|instrumentation)-/;

interface Player {
  name: string;
  folder: string;
  input: string;
  log: string;
}

interface Figures {
  load: number;
  kilobytes: number;
  enter: number;
}

export const page: Bench = {
  name: 'page',
  run: async (folders) => {
    const [walkthrough] = findWalkthroughs(folders);
    if (!walkthrough) return;
    const parchment = folders.find((folder) => existsSync(join(folder, 'dist/web/web.js')));
    const players: Player[] = [
      { name: 'Inglenook', folder: 'dist/web', input: '[aria-label="Command"]', log: '[role="log"]' },
      ...(parchment
        ? [{ name: 'Parchment', folder: parchment, input: '.BufferWindow textarea', log: '.BufferWindow' }]
        : []),
    ];
    const browser = await launchChromium();
    const all: Figures[] = [];
    for (const player of players) {
      const { load, kilobytes, enter } = await measure(browser, player, walkthrough);
      all.push({ load, kilobytes, enter });
      console.log(
        `  ${player.name}: first prompt in ${load.toFixed(0)} ms with ${kilobytes.toFixed(0)} KB of gzipped code; Enter to text ${enter.toFixed(1)} ms at p90`,
      );
    }
    await browser.close();
    const [ours, theirs] = all;
    if (ours && theirs)
      console.log(
        `  Ratios: load ${(ours.load / theirs.load).toFixed(2)}, Enter to text ${(ours.enter / theirs.enter).toFixed(2)}`,
      );
  },
};

async function measure(browser: Browser, player: Player, { bytes, commands }: Walkthrough): Promise<Figures> {
  const { origin, served, stop } = await serve(player.folder, bytes);
  const loads: number[] = [];
  const figures = { load: 0, kilobytes: 0, enter: 0 };
  for (let round = 0; round < LOADS; round++) {
    const tab = await browser.newPage({ serviceWorkers: 'block' });
    await tab.addInitScript(`parchment_options = { use_proxy: 0 };
      new MutationObserver((_, observer) => {
        if (!document.querySelector('${player.input}') || !document.querySelector('${player.log}')?.textContent) return;
        observer.disconnect();
        globalThis.readyAt = performance.now();
      }).observe(document, { childList: true, subtree: true });`);
    served.length = 0;
    await tab.goto(`${origin}/index.html?story=${encodeURIComponent(`${origin}/story.z3`)}`);
    loads.push(await (await tab.waitForFunction(() => Reflect.get(globalThis, 'readyAt'))).jsonValue().then(Number));
    if (round === LOADS - 1) {
      // The code that finds offers is asked for once the first prompt is up, which may be before this line is reached.
      const code = served.filter((path) => /\.(html|js|css|wasm)$/.test(path) && !OFFERS_CODE.test(path));
      figures.kilobytes =
        code.reduce((sum, path) => sum + gzipSync(readFileSync(join(player.folder, path))).length, 0) / 1000;
      figures.enter = quantile(await enterTimes(tab, player, commands.slice(0, TURNS)), 0.9);
    }
    await tab.context().close();
  }
  stop();
  return { ...figures, load: quantile(loads, 0.5) };
}

/** From the key going down until the transcript has grown by more than the echo. */
async function enterTimes(tab: Page, { input, log }: Player, commands: string[]): Promise<number[]> {
  const times: number[] = [];
  for (const command of commands) {
    await tab.locator(input).fill(command);
    await tab.evaluate(`{
      const log = document.querySelector('${log}');
      let added = 0;
      globalThis.reply = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
        new MutationObserver((changes, observer) => {
          for (const { addedNodes } of changes) for (const node of addedNodes) added += node.textContent.length;
          if (added <= ${command.length + 3}) return;
          observer.disconnect();
          resolve(performance.now() - timeStamp);
        }).observe(log, { childList: true, subtree: true });
        setTimeout(resolve, 1000);
      }, { capture: true, once: true }));
      undefined;
    }`);
    await tab.keyboard.press('Enter');
    const time = await tab.evaluate('globalThis.reply');
    if (typeof time === 'number') times.push(time);
    await tab.waitForTimeout(PAUSE_MS);
  }
  return times;
}
