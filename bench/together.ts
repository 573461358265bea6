/** Devices that meet at Inglenook's own relay, on loopback. Each is a browser context of one Chromium. */
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { serveSite } from '../src/cli/serve.ts';
import { DEFAULT_LIMITS } from '../src/relay/limits.ts';
import { openRelay } from '../src/relay/relay-server.ts';
import type { Bench } from './benches.ts';
import { launchChromium } from './browser.ts';
import { IDLE, timeToSettle } from './in-page.ts';
import { findPageStory, quantile, type Walkthrough } from './stories.ts';

const MOVES = 120;
const TURNS = 60;
/** As quick as a person ever is. */
const PAUSE_MS = 400;
/** Long enough for each turn to be sent by itself, and for the other device to have read it. */
const TURN_MS = 1200;
/** Not the system's folder for temporary files, which may be in memory, where a sync costs nothing. */
const SCRATCH = 'node_modules/.cache';

interface Meeting {
  device(): Promise<Page>;
  /** Bytes so far: of the bodies of appends, and of everything on every connection. */
  traffic(): { appended: number; all: number };
}

export const table: Bench = { name: 'table', run: () => meet(playAtTable) };

export const sync: Bench = {
  name: 'sync',
  run: async (folders) => {
    const story = findPageStory(folders);
    if (story) await meet((meeting) => syncTurns(meeting, story));
  },
};

async function meet(work: (meeting: Meeting) => Promise<void>): Promise<void> {
  mkdirSync(SCRATCH, { recursive: true });
  const data = mkdtempSync(`${SCRATCH}/relay-`);
  const options = { data, limits: DEFAULT_LIMITS, names: [], origins: [], trustProxy: false, warn: console.warn };
  const { server, close } = await openRelay(options, serveSite('dist/web'));
  const sockets: Socket[] = [];
  let appended = 0;
  server.on('connection', (socket) => sockets.push(socket));
  server.on('request', ({ method, headers }) => {
    if (method === 'POST') appended += Number(headers['content-length']);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const baseURL = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  const browser = await launchChromium();
  await work({
    device: () => newDevice(browser, baseURL),
    traffic: () => ({ appended, all: sockets.reduce((sum, each) => sum + each.bytesRead + each.bytesWritten, 0) }),
  });
  await browser.close();
  await close();
  rmSync(data, { recursive: true });
}

async function newDevice(browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block', viewport: { width: 390, height: 664 } });
  await page.addInitScript(`localStorage['inglenook-may-i'] = '{"state":{"pace":"instant"},"version":0}'`);
  return page;
}

async function press(page: Page, name: string): Promise<void> {
  await sleep(PAUSE_MS);
  await page.getByRole('button', { name, exact: true }).last().click();
}

/** In the page: notes when the seats, the piles, the melds or the question next change. */
const WATCH = `(() => {
  const shown = () => ['.seats', '.piles', '.melds', '.question'].map((part) => document.querySelector(part)?.textContent).join();
  const before = shown();
  window.changedAt = undefined;
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => { if (shown() !== before) window.changedAt ??= Date.now(); });
  window.watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
})()`;
const SEND = `(() => { const sentAt = Date.now(); document.querySelector('${IDLE}').requestSubmit(); return sentAt; })()`;

async function playAtTable({ device }: Meeting): Promise<void> {
  const pages = [await device(), await device(), await device()];
  const [host, ...guests] = pages as [Page, ...Page[]];
  await host.goto('./');
  await press(host, 'Play May I?');
  await host.getByRole('radio', { name: 'Their own' }).check();
  await host.getByLabel('Name of player 1').fill('Ann');
  await press(host, 'Invite');
  const link = await host.getByRole('textbox', { name: 'The link to this table' }).inputValue();
  for (const [index, guest] of guests.entries()) {
    await guest.goto(link);
    await guest.getByLabel('Your name').fill(`Guest ${index + 1}`);
    await press(guest, 'Take a seat');
  }
  await press(host, 'Deal');

  const delays: number[] = [];
  for (let [moves, next] = [0, 0]; moves < MOVES; next++) {
    const mover = pages[next % pages.length] as Page;
    if (await mover.getByRole('button', { name: 'Next hand' }).count()) await press(mover, 'Next hand');
    if ((await mover.locator('.choices .button:text-matches("Discard|Draw|No, thanks|Allow")').count()) === 0) continue;
    await timeToSettle(mover, 'hint');
    const [, command = ''] =
      /.*Hint: .*? Say “([^”]+)”/s.exec((await mover.locator('[role="log"]').textContent()) ?? '') ?? [];
    await mover.getByRole('textbox', { name: 'Command' }).fill(command);
    const others = pages.filter((page) => page !== mover);
    for (const other of others) await other.evaluate(WATCH);
    await sleep(PAUSE_MS / 2);
    const sentAt = await mover.evaluate<number>(SEND);
    await sleep(PAUSE_MS);
    // A screen that has not changed by then counts as infinitely late, unless the move was an answer, which may not show.
    for (const other of others) {
      const changedAt = await other.evaluate<number | undefined>('window.changedAt');
      if (changedAt || !['no', 'mayi', 'allow'].includes(command)) delays.push((changedAt ?? Infinity) - sentAt);
    }
    moves++;
  }
  const [p50, p90, worst] = [0.5, 0.9, 1].map((fraction) => quantile(delays, fraction));
  console.log(
    `  ${MOVES} moves, seen ${delays.length} times on another screen: p50 ${p50} ms, p90 ${p90} ms, worst ${worst} ms`,
  );
}

async function syncTurns({ device, traffic }: Meeting, { name, bytes, commands }: Walkthrough): Promise<void> {
  const [laptop, phone] = [await device(), await device()];
  await laptop.goto('./');
  await press(laptop, 'Sync your devices');
  await press(laptop, 'Start syncing');
  await phone.goto(await laptop.getByRole('textbox', { name: 'The link for adding a device' }).inputValue());
  await press(phone, 'Join');
  for (const page of [laptop, phone]) await press(page, 'Close');
  await laptop
    .getByLabel('Open a story')
    .setInputFiles({ name: `${name}.z3`, mimeType: '', buffer: Buffer.from(bytes) });
  await laptop.waitForSelector(IDLE);
  await sleep(5 * TURN_MS);

  const turns: ReturnType<Meeting['traffic']>[] = [];
  for (const command of commands.slice(0, TURNS)) {
    const before = traffic();
    await timeToSettle(laptop, command);
    await sleep(TURN_MS);
    turns.push({ appended: traffic().appended - before.appended, all: traffic().all - before.all });
  }
  const spread = (sizes: number[]): string =>
    `median ${quantile(sizes, 0.5)}, p90 ${quantile(sizes, 0.9)}, most ${quantile(sizes, 1)} bytes`;
  console.log(`  ${name}, ${turns.length} turns. Appended for each: ${spread(turns.map(({ appended }) => appended))}`);
  console.log(`  All HTTP of both devices for each, with headers: ${spread(turns.map(({ all }) => all))}`);
  console.log(`  The other device shows: ${await phone.locator('.continue .hint').textContent()}`);
}
