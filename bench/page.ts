/** The built page in Chromium, beside a built Parchment if one of the folders is that. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type { Bench } from './benches.ts';
import { launchChromium } from './browser.ts';
import { untilQuiet } from './quiet.ts';
import { type Link, type Site, serve } from './site.ts';
import { findPageStory, quantile, type Walkthrough } from './stories.ts';

const LOADS = 11;
const LINKS: Record<string, Link | undefined> = {
  loopback: undefined,
  '10 Mbit/s with 40 ms round trips': { roundTripMs: 40, megabitsASecond: 10 },
};
const TURNS = 200;
/** The players take turns, this many commands at a time, so that the machine's moods fall on both. */
const TURNS_AT_A_TIME = 20;
/** Between the last letter and Enter, and after a reply: as quick as a person ever is. */
const PAUSE_MS = 80;

interface Player {
  name: string;
  folder: string;
  input: string;
  log: string;
}

interface Contender extends Player {
  site: Site;
}

interface Load {
  tab: Page;
  ms: number;
  kilobytes: number;
}

interface Figure {
  name: string;
  value: number;
  words: string;
}

const INGLENOOK: Player = {
  name: 'Inglenook',
  folder: 'dist/web',
  input: '[aria-label="Command"]',
  log: '[role="log"]',
};

export const page: Bench = {
  name: 'page',
  run: async (folders) => {
    const story = findPageStory(folders);
    if (!story) return;
    const contenders: Contender[] = [];
    for (const player of [INGLENOOK, ...parchmentAmong(folders)]) {
      contenders.push({ ...player, site: await serve(player.folder, story.bytes) });
    }
    const browser = await launchChromium();
    await compareTurns(browser, contenders, story);
    for (const [name, link] of Object.entries(LINKS)) {
      for (const { site } of contenders) site.link = link;
      await compareLoads(browser, contenders, `${story.name} over ${name}`);
    }
    await browser.close();
    for (const { site } of contenders) site.stop();
  },
};

async function compareLoads(browser: Browser, contenders: Contender[], what: string): Promise<void> {
  const loads = new Map(contenders.map((contender): [Contender, Load[]] => [contender, []]));
  for (let round = 0; round < LOADS; round++) {
    for (const [contender, done] of loads) {
      done.push(await load(browser, contender));
      await done.at(-1)?.tab.context().close();
    }
  }
  const figures = [...loads].map(([{ name }, done]): Figure => {
    const median = (field: 'ms' | 'kilobytes'): number =>
      Math.round(
        quantile(
          done.map((each) => each[field]),
          0.5,
        ),
      );
    return { name, value: median('ms'), words: `${median('ms')} ms, on ${median('kilobytes')} KB of gzipped code` };
  });
  report(`Cold load to the first prompt, ${what}`, figures);
}

async function compareTurns(browser: Browser, contenders: Contender[], { name, commands }: Walkthrough): Promise<void> {
  const sides: { contender: Contender; tab: Page; times: number[] }[] = [];
  for (const contender of contenders) sides.push({ contender, tab: (await load(browser, contender)).tab, times: [] });
  for (let start = 0; start < TURNS; start += TURNS_AT_A_TIME) {
    for (const { contender, tab, times } of sides) {
      await untilQuiet();
      for (const command of commands.slice(start, start + TURNS_AT_A_TIME)) {
        const time = await enter(tab, contender, command);
        if (time !== undefined) times.push(time);
      }
    }
  }
  for (const { tab } of sides) await tab.context().close();
  const figures = sides.map(({ contender, times }): Figure => {
    const [median, value] = [quantile(times, 0.5), quantile(times, 0.9)];
    const words = `${value.toFixed(1)} ms at p90, median ${median.toFixed(1)}, of ${times.length}`;
    return { name: contender.name, value, words };
  });
  report(`Enter to text, ${name}`, figures);
}

function parchmentAmong(folders: string[]): Player[] {
  const folder = folders.find((each) => existsSync(join(each, 'dist/web/web.js')));
  return folder ? [{ name: 'Parchment', folder, input: '.BufferWindow textarea', log: '.BufferWindow' }] : [];
}

/** In a new profile. The page says when it is ready, since asking it would slow it down. */
async function load(browser: Browser, { site, input, log }: Contender): Promise<Load> {
  const tab = await browser.newPage({ serviceWorkers: 'block' });
  await tab.addInitScript(`parchment_options = { use_proxy: 0 };
    new MutationObserver((_, observer) => {
      if (!document.querySelector('${input}') || !document.querySelector('${log}')?.textContent) return;
      observer.disconnect();
      console.log('ready', performance.now(), Date.now());
    }).observe(document, { childList: true, subtree: true });`);
  await untilQuiet();
  site.served.length = 0;
  const [ready] = await Promise.all([
    tab.waitForEvent('console', (message) => message.text().startsWith('ready')),
    tab.goto(`${site.origin}/index.html?story=${encodeURIComponent(`${site.origin}/story.z3`)}`),
  ]);
  const [, ms = Number.NaN, readyAt = 0] = ready.text().split(' ').map(Number);
  const code = site.served.filter(({ path, at }) => at < readyAt && /\.(html|js|css|wasm)$/.test(path));
  return { tab, ms, kilobytes: code.reduce((sum, { size }) => sum + size, 0) / 1000 };
}

/** Times from the key going down until the transcript has grown by more than the echo. */
async function enter(tab: Page, { input, log }: Player, command: string): Promise<number | undefined> {
  await tab.locator(input).fill(command);
  await tab.evaluate(`{
    let added = 0;
    globalThis.reply = new Promise((resolve) => addEventListener('keydown', ({ timeStamp }) => {
      new MutationObserver((changes, observer) => {
        for (const { addedNodes } of changes) for (const node of addedNodes) added += node.textContent.length;
        if (added <= ${command.length + 3}) return;
        observer.disconnect();
        resolve(performance.now() - timeStamp);
      }).observe(document.querySelector('${log}'), { childList: true, subtree: true });
      setTimeout(resolve, 1000);
    }, { capture: true, once: true }));
    undefined;
  }`);
  await sleep(PAUSE_MS);
  await tab.keyboard.down('Enter');
  await sleep(PAUSE_MS);
  await tab.keyboard.up('Enter');
  return tab.evaluate('globalThis.reply');
}

function report(measure: string, figures: Figure[]): void {
  const [ours, theirs] = figures;
  console.log(
    `  ${measure}${ours && theirs ? `: ${(ours.value / theirs.value).toFixed(2)} of ${theirs.name}’s time` : ''}`,
  );
  for (const { name, words } of figures) console.log(`    ${name}: ${words}`);
}
