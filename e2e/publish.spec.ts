import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { KINDS } from '../src/engine/kinds.ts';
import { GLULX_CELLARS, hugoDice, illustratedWorkshop } from '../src/testing/glk-stories.ts';
import { expect, type Player, TEST_BENCH } from './app.ts';
import { CardTable } from './mayi-table.ts';
import { connect, FERRY, test } from './narrator.ts';
import { filesInPage, pack } from './packing.ts';

function packInto(folder: string, game: string) {
  const files = unzipSync(pack(game, `${folder}.zip`));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, bytes);
  }
  return Object.keys(files).join(' ');
}

function written(name: string, content: Uint8Array | string) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** Gives the address, on disk, of the game as a single file. */
function singleFileOf(game: string, name = 'game.html') {
  const path = test.info().outputPath(name);
  pack(game, path);
  return pathToFileURL(path).href;
}

/** Whatever the policy refuses, or a page asks of the disk or the network, from now on. */
function mishapsIn(page: Page) {
  const mishaps: string[] = [];
  page.on('console', (message) => message.type() === 'error' && mishaps.push(message.text()));
  page.context().on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) mishaps.push(request.url());
  });
  return mishaps;
}

const story = (title: string, description: string) =>
  `title: ${JSON.stringify(title)}\nrooms:\n  cell:\n    description: ${JSON.stringify(description)}\n`;

test('packed games open in a cross-origin frame, each with only its own code and storage', async ({ page }, {
  outputDir,
}) => {
  const games = { bench: TEST_BENCH, light: 'borrowed-light', cards: 'may-i', ferry: 'night-ferry' };
  const packed = Object.fromEntries(
    Object.entries(games).map(([name, game]) => [name, packInto(`${outputDir}/${name}`, game)]),
  );
  expect(packed.bench).toContain('zmachine');
  expect(packed.bench).not.toMatch(/world|mayi|freeform|\.wasm|sw\.js/);
  expect(packed.light).not.toContain('zmachine');

  const servers = [1, 2].map(() => createServer(sirv(outputDir, { dev: true })).listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [port, hostPort] = servers.map((server) => server.address().port);
  const missing: string[] = [];
  page.on(
    'response',
    (response) => response.status() === 404 && !response.url().endsWith('.ico') && missing.push(response.url()),
  );
  const visit = async (name: string, host = '127.0.0.1') => {
    writeFileSync(
      `${outputDir}/host-${name}.html`,
      `<iframe width="900" height="700" src="http://127.0.0.1:${port}/${name}/index.html"></iframe>`,
    );
    await page.goto(`http://${host}:${hostPort}/host-${name}.html`);
    return page.frameLocator('iframe');
  };

  for (const name of Object.keys(games)) {
    const frame = await visit(name);
    await frame.getByRole('textbox', { name: 'Command' }).pressSequentially('/save kept\n');
    await expect(frame.getByText('made for a web site')).toBeHidden();
    await frame.getByRole('button', { name: 'Menu' }).click();
    await frame.getByRole('button', { name: 'Saves' }).click();
    await expect(frame.getByRole('button', { name: 'Restore kept' })).toBeVisible();
  }
  const frame = await visit('bench');
  await expect(frame.getByRole('log')).toContainText('Saved as “kept”');
  await frame.getByRole('textbox', { name: 'Command' }).pressSequentially('count\n/quit\n');
  await frame.getByRole('button', { name: 'New playthrough' }).click();
  await frame.getByRole('textbox', { name: 'Command' }).pressSequentially('/quit\n');
  await frame.getByText('All playthroughs').click();
  await frame.getByRole('button', { name: /^Turn 1/ }).click();
  await expect(frame.getByRole('log')).toContainText('The count is 1.');
  const databases = await page
    .frames()[1]
    .evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort());
  expect(databases).toEqual(
    ['borrowed-light', 'may-i', 'test-bench', 'the-night-ferry'].map((slug) => `inglenook-${slug}`),
  );
  expect(missing).toEqual([]);

  // Under another site the browser may deny the frame any storage, and the game must play all the same.
  const elsewhere = await visit('bench', 'localhost');
  await elsewhere.getByRole('textbox', { name: 'Command' }).pressSequentially('count\n');
  await expect(elsewhere.getByRole('log')).toContainText('The count is 1.');
  for (const server of servers) server.close().closeAllConnections();
});

test('a zip opened from disk says what to do, even if only its page was unpacked', async ({ player, page }) => {
  const folder = test.info().outputPath('light');
  packInto(folder, 'borrowed-light');
  for (const path of [`${folder}/index.html`, written('alone.html', readFileSync(`${folder}/index.html`))]) {
    await page.goto(pathToFileURL(path).href);
    await expect(page.getByRole('heading')).toHaveText('Borrowed Light');
    await expect(page.getByText('inglenook pack game.bin --single-file')).toBeVisible();
  }
  const policyOf = (path: string) => /Content-Security-Policy" content="[^"]*/.exec(readFileSync(path, 'utf8'))[0];
  expect(policyOf(`${folder}/index.html`)).toBe(policyOf('dist/web/index.html'));

  await page.goto(singleFileOf(`${folder}/game.bin`));
  await expect(player.log).toContainText('EXAMINE HEARTH');
  await player.open(`${folder}/game.bin`);
  await expect(player.log).toContainText('EXAMINE HEARTH');
});

test.describe('a single file, on disk', () => {
  /** By the kind's id. Each plays a little, and gives what to check after a reload. */
  const GAMES: Record<string, { file(): string; play(player: Player): Promise<() => Promise<void>> }> = {
    zmachine: {
      file: () => TEST_BENCH,
      async play(player) {
        await player.type('count', '/save one', 'count', 'count');
        await player.button('Undo').click();
        await expect(player.status).toContainText('Count: 2');
        await player.idle();
        return async () => {
          await expect(player.status).toContainText('Count: 2');
          await player.menu('Saves');
          await player.button('Restore one').click();
          await expect(player.status).toContainText('Count: 1');
        };
      },
    },
    glulx: {
      file: () => written('workshop.gblorb', illustratedWorkshop()),
      async play(player) {
        await player.type('wind', 'picture');
        return async () => {
          await expect(player.log.getByRole('img', { name: 'A red flag' })).toHaveJSProperty('naturalWidth', 60);
          await player.type('wind');
          await expect(player.log).toContainText('The clock strikes 2.');
        };
      },
    },
    hugo: {
      file: () => written('dice.hex', hugoDice()),
      async play(player) {
        await player.type('north');
        const rolls = (await player.log.innerText()).match(/You roll \d+/g);
        expect(rolls).toHaveLength(2);
        return async () => {
          await expect(player.log).toContainText(new RegExp(rolls.join('.*'), 's'));
          await expect(player.page.getByRole('heading', { level: 1 })).toHaveText('Dice');
        };
      },
    },
    world: {
      file: () => 'borrowed-light',
      async play(player) {
        const moves = readFileSync('public/games/borrowed-light.walkthrough.txt', 'utf8').match(/(?<=^> ).*/gm);
        await player.type(...moves.slice(0, -1));
        return async () => {
          await player.type(moves.at(-1));
          await expect(player.log).toContainText('You scored 110 out of 110');
        };
      },
    },
    ink: {
      file: () => 'src/testing/fixtures/fairground.ink',
      async play(player) {
        await player.type('Halve the purse');
        return async () => {
          await player.type('Halve the purse');
          await expect(player.log).toContainText(/holds -2\..*holds -1\./s);
        };
      },
    },
    freeform: {
      file: () => FERRY,
      async play(player) {
        await player.type('/take a brass key');
        return async () => {
          await player.type('/inventory');
          await expect(player.log).toContainText('half a seed cake, a brass key.');
        };
      },
    },
    mayi: {
      file: () => 'may-i',
      async play({ page }) {
        const { cards } = new CardTable(page);
        const hand = () => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.replace(/,.*/, '')).sort());
        await expect(cards).toHaveCount(11);
        const dealt = await hand();
        return () => expect.poll(hand).toEqual(dealt);
      },
    },
  };

  for (const { id } of KINDS.filter(({ needsPage }) => !needsPage)) {
    test(`plays ${id} with no network, and carries on after a reload`, async ({ player, page, context }) => {
      await context.setOffline(true);
      const mishaps = mishapsIn(page);
      await page.goto(singleFileOf(GAMES[id].file()));
      await player.idle();
      const carryOn = await GAMES[id].play(player);
      await page.reload();
      await player.idle();
      await carryOn();
      await expect(page.getByText('Not saved')).toBeHidden();
      expect(mishaps).toEqual([]);
    });
  }

  test('has its typeface, its licences, its second worker and its exports', async ({ player, page, context }) => {
    const mishaps = mishapsIn(page);
    await page.goto(singleFileOf(GLULX_CELLARS));
    await expect(player.button('lantern')).toBeVisible();
    await page.waitForFunction(() =>
      [...document.fonts].some(({ family, status }) => family.includes('Literata') && status === 'loaded'),
    );
    await player.expectAccessible();
    await player.menu('Settings');
    const [licences] = await Promise.all([context.waitForEvent('page'), page.getByText('Licences').click()]);
    await expect(licences.getByRole('group').filter({ hasText: 'emglken' }).first()).toBeVisible();
    await expect(licences.locator('h1')).toHaveCSS('font-family', /Georgia/);
    await player.button('Close').click();
    await player.type('take lantern');
    await player.menu('Export');
    const backup = await player.download(() => player.button('Export playthrough').click());
    expect(mishaps).toEqual([]);

    await page.goto('./');
    await page.getByLabel('Open a story').setInputFiles({ mimeType: '', ...backup });
    await player.button('OK').click();
    await player
      .button(/^Continue/)
      .first()
      .click();
    await expect(player.log).toContainText('take lantern');
  });

  test('reaches a narrator on a server, and offers no model of its own', async ({ player, page, server }) => {
    server.answers.push('The deckhand counts again.');
    await page.goto(singleFileOf(FERRY));
    await connect(player, server);
    await player.type('wait');
    await expect(player.log).toContainText('The deckhand counts again.');
    await player.menu('Narrator');
    await player.button('Test connection').click();
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Connected: teller');
    await page.getByText('In this browser').click();
    await expect(page.getByRole('dialog')).toContainText('Use a narrator on a server.');
  });

  test('runs no script but its own, and connects to nothing', async ({ player, page, site }) => {
    await page.goto(singleFileOf(TEST_BENCH));
    await player.idle();
    const refused = await page.evaluate(async (site) => {
      const refusalOf = (attempt: () => unknown) =>
        new Promise((resolve) => {
          addEventListener('securitypolicyviolation', ({ blockedURI }) => resolve(blockedURI), { once: true });
          attempt();
        });
      return [
        await refusalOf(() => document.head.append(Object.assign(document.createElement('script'), { text: '1' }))),
        await refusalOf(() => setTimeout(() => setTimeout('1'))),
        await refusalOf(() => fetch(site).catch(String)),
      ];
    }, site);
    expect(refused).toEqual(['inline', 'eval', new URL(site).href]);
  });

  test('keeps a title and a story’s text as data', async ({ player, page }) => {
    const title = `</title></script><!-- <script>document.body.remove()</script> "$&" $' </head></body> 100% é/#?`;
    const html = written('odd.html', '');
    const text = String(pack(written('odd.yaml', story(title, 'A </script><!--<script> on the wall.')), html));
    expect(text.match(/<\/?script|<!--/g)).toEqual(['<script', '</script', '<script', '</script']);
    await page.goto(pathToFileURL(html).href);
    await expect(player.log).toContainText('A </script><!--<script> on the wall.');
    await expect(page).toHaveTitle(title);
  });

  test('has a place of its own, even beside a game with the same title', async ({ player, page }) => {
    const [first, namesake, other] = [
      ['Cell', 'Bare.'],
      ['Cell', 'Damp.'],
      ['Tower', 'Windy.'],
    ].map(([title, text], n) => singleFileOf(written(`${n}.yaml`, story(title, text)), `${n}.html`));
    await page.goto(first);
    await player.type('wait');
    await player.command.fill('half a line');

    await page.goto(other);
    await expect(player.log).toContainText('Windy.');
    await expect(player.button('Replay my moves')).toBeHidden();
    // It may be a new version, so the moves are offered.
    await page.goto(namesake);
    await expect(player.log).toContainText('Damp.');
    await expect(player.log).not.toContainText('wait');
    await expect(player.button('Replay my moves')).toBeVisible();
    await page.goto(first);
    await expect(player.log).toContainText(/Bare.*wait/s);
    await expect(player.command).toHaveValue('half a line');
  });

  test('says so where the browser gives it no storage, and plays on', async ({ page }) => {
    const frame = `<iframe sandbox="allow-scripts allow-forms" width="900" height="700" src="${singleFileOf(TEST_BENCH)}"></iframe>`;
    await page.goto(pathToFileURL(written('host.html', frame)).href);
    const game = page.frameLocator('iframe');
    await game.getByRole('textbox', { name: 'Command' }).pressSequentially('count\n');
    await expect(game.getByRole('log')).toContainText('The count is 1.');
    await expect(game.getByText('Not saved.').locator('..')).toContainText('storage is unavailable');
  });

  test('says so if it was cut short', async ({ page }) => {
    const whole = pack(TEST_BENCH, test.info().outputPath('whole.html'));
    await page.goto(pathToFileURL(written('cut.html', whole.subarray(0, 200_000))).href);
    await expect(page.getByRole('alert')).toContainText('incomplete or damaged');
  });
});

test('a single file holds the code of its own kind alone', () => {
  const CODE = {
    glulx: /glulx/,
    hugo: /hugo/,
    zmachine: /zmachine/,
    mayi: /mayi/,
    freeform: /freeform|emscripten/,
    world: /world/,
  };
  const { kinds } = JSON.parse(readFileSync('dist/web/packing/manifest.json', 'utf8'));
  for (const { id, usesModel = false } of KINDS) {
    const names = kinds[id].files.join(' ');
    expect(Object.keys(CODE).filter((other) => other !== id && CODE[other].test(names))).toEqual([]);
    expect([/language-model|setup-worker/.test(names), /wllama/.test(names)]).toEqual([usesModel, false]);
  }
  const held = Object.keys(filesInPage(pack(TEST_BENCH, test.info().outputPath('bench.html'))));
  expect(held).toEqual([...kinds.zmachine.files, expect.stringMatching(/\.bin$/)]);
});
