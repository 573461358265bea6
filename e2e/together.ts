/** Several devices, each a browser context of its own, at one site with a relay. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions } from '@playwright/test';
import { test as base, expect, Player } from './app.ts';
import { CardTable } from './mayi-table.ts';

/** The built `inglenook serve --relay`, which can be killed and started again at the same address. */
export class RelaySite {
  url = '';
  readonly #data = mkdtempSync(join(tmpdir(), 'inglenook-'));
  #stop = async () => {};

  async start(...flags: string[]) {
    const port = this.url ? new URL(this.url).port : '0';
    const args = ['dist/cli/inglenook.js', 'serve', '--relay', '--data', this.#data, '--port', port, ...flags];
    const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.#stop = async () => void (server.kill('SIGKILL') && (await once(server, 'exit')));
    this.url = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]))?.[0] ?? '';
    return this;
  }

  kill() {
    return this.#stop();
  }

  /** All that its files hold, as it lies there and with each entry's base64 undone. */
  stored() {
    const folder = join(this.#data, 'relay-streams');
    const files = readdirSync(folder).filter((name) => name.endsWith('.stream'));
    const raw = files.map((name) => readFileSync(join(folder, name), 'latin1')).join('\n');
    const entries = [...raw.matchAll(/"([\w+/]{40,}=*)"/g)].map(([, entry]) => Buffer.from(entry, 'base64'));
    return { files, raw, entries };
  }

  async remove() {
    await this.kill();
    rmSync(this.#data, { recursive: true, force: true });
  }
}

export const test = base.extend<{ relay: RelaySite; device: (options?: BrowserContextOptions) => Promise<Player> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const relay = await new RelaySite().start('--name', HOME_NAME);
    await use(relay);
    await relay.remove();
  },
  device: async ({ browser, relay }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: relay.url, serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      await context.addInitScript(() => {
        if (location.host)
          localStorage['inglenook-may-i'] ??= JSON.stringify({ state: { pace: 'instant' }, version: 0 });
      });
      context.on('weberror', (error) => errors.push(error.error().message));
      return new Player(await context.newPage());
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** The browser is told that this name is loopback. It is no secure origin, as an address on a home network is not. */
export const HOME_NAME = 'den.test';

/** Gives the link. The page has no way to choose the shuffle, so it is given a loaded die. */
export async function invite({ page }: Player, name: string, secret: number) {
  await page.addInitScript((loaded) => {
    const roll = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(loaded) : roll(array));
  }, secret);
  await page.goto('./');
  await page.getByRole('button', { name: 'Play May I?' }).click();
  await page.getByRole('radio', { name: 'Their own' }).check();
  await page.getByLabel('Name of player 1').fill(name);
  await page.getByRole('checkbox', { name: /Coach me/ }).uncheck();
  await page.getByRole('button', { name: 'Invite' }).click();
  return page.getByRole('textbox', { name: 'The link to this table' }).inputValue();
}

export async function takeSeat({ page }: Player, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Take a seat' }).click();
  await expect(page.getByText('You have a seat.')).toBeVisible();
  return new CardTable(page);
}

/** Gives the link for adding another device. */
export async function startSyncing(player: Player, name: string) {
  await player.button('Sync your devices').click();
  await player.page.getByLabel('Call this device').fill(name);
  await player.button('Start syncing').click();
  await expect(player.page.getByRole('dialog').getByText('Last synced just now. Nothing is waiting.')).toBeVisible();
  return player.page.getByRole('textbox', { name: 'The link for adding a device' }).inputValue();
}

export async function joinLibrary(player: Player, link: string, name: string) {
  await player.page.goto(link);
  await player.page.getByLabel('Call this device').fill(name);
  await player.button('Join').click();
  await expect(player.page.getByRole('dialog').getByText('Last synced just now. Nothing is waiting.')).toBeVisible();
  await player.button('Close').click();
}
