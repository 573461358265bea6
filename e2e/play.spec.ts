import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { WORKSHOP } from '../src/testing/glk-stories.ts';
import { expect, Player, publishedStory, serveApp, TEST_BENCH, test } from './app.ts';

const MINI_ZORK = publishedStory('minizork.z3');

test('a dropped story is played, taken back, and found again in a new tab', async ({ player, page, context }) => {
  await page.goto('./');
  await player.drop(MINI_ZORK);
  await player.type('open mailbox', 'north', 'east');
  await player.button('Undo').click();
  await player.button('Undo').click();
  await expect(player.status).toContainText('West of House');
  await expect(player.log).not.toContainText('North of House');
  await player.button('Redo').click();
  await expect(player.status).toContainText('North of House');
  const transcript = await player.log.innerText();
  await page.close();

  const later = new Player(await context.newPage());
  await later.page.goto('./');
  await later.button(/^Continue/).click();
  await expect(later.log).toHaveText(transcript, { useInnerText: true });
  await later.command.fill('unsent');
  await later.press('ArrowUp', 'ArrowUp');
  await expect(later.command).toHaveValue('north');
  await later.press('ArrowDown', 'ArrowDown');
  await expect(later.command).toHaveValue('unsent');
});

test('a reload inside a menu keeps the selection, and undo leaves the menu', async ({ player, page }) => {
  await player.open(publishedStory('advent.z5'));
  await player.type('help');
  await player.press('n');
  await page.reload();
  await expect(player.status).toContainText(/> *A historical preface/);
  await player.press('ArrowDown');
  await expect(player.status).toContainText(/> *How authentic/);
  await player.button('Undo').click();
  await expect(player.status).toContainText('At End Of Road');
  await expect(player.log).toContainText('Welcome to Adventure!');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it resumes, and opens games that it never has, with the server stopped', async ({ player, page }) => {
    const { url, stop } = await serveApp();
    await page.goto(url);
    await player.drop(MINI_ZORK);
    await player.type('north');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector('link[rel=manifest]').href)).json(),
    );
    expect(manifest).toMatchObject({
      display: 'standalone',
      icons: [{ sizes: '192x192' }, { sizes: '512x512' }, { purpose: 'maskable' }],
    });
    await stop();

    await page.reload();
    await player.type('east');
    await expect(player.status).toContainText('Behind House');
    for (const [id, title] of [
      ['borrowed-light', 'Borrowed Light'],
      ['hindquarters', 'Hindquarters'],
      ['may-i', 'May I?'],
      ['night-ferry', 'The Night Ferry'],
    ]) {
      await page.goto(`${url}?story=${id}`);
      await expect(page).toHaveTitle(`${title} · Inglenook`);
      await player.type('/ping');
      await expect(player.log).toContainText('pong');
    }
  });
});

for (const [story, line, reply, chunk] of [
  [MINI_ZORK, 'north', 'north side', 'offers'],
  [WORKSHOP, 'wind', 'strikes 1', 'inform-grammar'],
]) {
  test(`“${line}” does not wait for the code that finds offers to arrive`, async ({ player, context }) => {
    const asked = new Promise((resolve) => context.route(`**/${chunk}-*.js`, resolve));
    await player.open(story);
    await asked;
    await player.type(line);
    await expect(player.log).toContainText(reply);
  });
}

test('a story opened by address resumes on reload, having needed at most 150 KB of code', async ({
  player,
  page,
  context,
}) => {
  await player.host('stories/zork.z3', readFileSync(MINI_ZORK));
  const code = new Set<string>();
  context.on(
    'request',
    (request) => /\.(js|css|wasm)$/.test(request.url()) && code.add(new URL(request.url()).pathname),
  );
  // Offers are found after the first prompt is up, by code that is loaded then.
  await page.addInitScript(() =>
    localStorage.setItem('inglenook-settings', '{"state":{"offerLevel":"off"},"version":1}'),
  );
  await page.goto('./?story=stories/zork.z3');
  await player.idle();
  const sizes = ['/index.html', ...code].map((path) => gzipSync(readFileSync(`dist/web${path}`)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First prompt: ${total} bytes of gzipped code in ${sizes.length} files`);
  expect([...code].join()).toContain('zmachine');
  expect(total).toBeLessThanOrEqual(150_000);

  await player.type('north');
  await page.reload();
  await expect(player.status).toContainText('North of House');
  expect(page.url()).toMatch(/\?story=.*#play=/);
});

test('the story’s own saves are kept, downloaded and brought back', async ({ player, page }) => {
  await player.open(TEST_BENCH);
  await player.type('count', 'save');
  await player.button('Cancel').click();
  await expect(player.log).toContainText('Not saved.');
  await player.type('save', 'first', 'count');
  await page.reload();
  await player.type('restore');
  await player.button('first').click();
  await expect(player.status).toContainText('Count: 1');

  await player.menu('Saves');
  const save = await player.download(() => player.button('Download first').click());
  expect(save.name).toBe('first.qzl');
  await player.button('Close').click();
  await player.type('count', 'restore');
  await player.drop(save);
  await expect(player.status).toContainText('Count: 1');

  await player.open(MINI_ZORK);
  await player.drop(save);
  await expect(page.getByRole('alert')).toContainText('from a different game');
  await player.button('OK').click();
  await player.type('restore');
  await expect(
    page.getByRole('group', { name: 'Restore which save?' }).getByRole('button', { name: /first/ }),
  ).toHaveCount(0);
});

test('a bad file gets a message, and the story that is open plays on', async ({ player, page }) => {
  await player.open(TEST_BENCH);
  const story = readFileSync(MINI_ZORK);
  const bad = {
    empty: Buffer.alloc(0),
    truncated: story.subarray(0, 9000),
    'web page': Buffer.from('<!doctype html>404'),
    'version 6': Buffer.from(story).fill(6, 0, 1),
  };
  for (const [cause, buffer] of Object.entries(bad)) {
    await player.drop({ name: '<b>story.z5', buffer });
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(page.getByRole('dialog')).toContainText('<b>story.z5');
    await player.button('OK').click();
  }
  await player.type('count');
  await player.menu('Library');
  await expect(page.getByRole('region', { name: 'Your games' }).getByRole('article')).toHaveCount(1);
});

test('a story’s text is only text, under a policy that allows no eval', async ({ player, page }) => {
  await player.open(TEST_BENCH);
  await player.type('markup');
  await expect(player.log).toContainText('<img src=x onerror=alert(1)> <b>bold</b>');
  await expect(player.log.locator('img, b')).toHaveCount(0);
  const blocked = await page.evaluate(() => {
    const violation = new Promise((resolve) =>
      addEventListener('securitypolicyviolation', ({ blockedURI }) => resolve(blockedURI)),
    );
    setTimeout('1 + 1');
    return violation;
  });
  expect(blocked).toBe('eval');
});

test('a story that loops or faults is rolled back, and typing ahead is kept', async ({ player }) => {
  await player.open(TEST_BENCH);
  await player.command.pressSequentially('count\ncount\ncount\n');
  await expect(player.status).toContainText('Count: 3');
  await player.type('divide');
  await expect(player.log).toContainText('divided by zero');
  await player.type('loop');
  await expect(player.log).toContainText('endless loop');
  await player.type('count');
  await expect(player.status).toContainText('Count: 4');
});

test('a worker that stops answering is replaced', async ({ player, page }) => {
  await player.open(TEST_BENCH);
  await player.type('count');
  await page.workers()[0].evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  await player.command.pressSequentially('count\n');
  await player.button('Stop').click();
  await expect(page.getByText('You are back at your last move.')).toBeVisible();
  await expect(player.command).toHaveValue('count');
  await player.press('Enter');
  await expect(player.status).toContainText('Count: 2');
});

test('a timer runs by itself, and the ending offers a way on', async ({ player }) => {
  await player.open(TEST_BENCH);
  await player.type('timed');
  await expect(player.log).toContainText('tick tick tick Key 0 after 3 ticks.');
  await player.type('quit');
  await player.button('take back the last move').click();
  await expect(player.log).not.toContainText('Goodbye.');
});

test('only the recent part of a long transcript is mounted, and the rest can be asked for', async ({
  player,
  page,
}) => {
  await player.open(TEST_BENCH);
  await player.type(...Array(45).fill('count'));
  await page.reload();
  await expect(player.log).toContainText('The count is 45.');
  await expect(player.log).not.toContainText('TEST BENCH');
  await player.button('Earlier text').click();
  await expect(player.log).toContainText('TEST BENCH');
  await expect(player.log.getByText('The count is 6.')).toBeInViewport();
});

test.describe('when part of the app cannot be fetched', () => {
  const refuse = (context, chunk) =>
    context.route(`**/assets/${chunk}-*.js`, (route) => route.fulfill({ status: 503 }));

  test('a dialog says so, and the story plays on', async ({ player, page, context }) => {
    await refuse(context, 'SavesDialog');
    await player.open(TEST_BENCH);
    await player.menu('Saves');
    await expect(page.getByRole('dialog')).toContainText('could not be loaded');
    await player.button('OK').click();
    await player.type('count');
    await expect(player.status).toContainText('Count: 1');
  });

  test('the page says so without its renderer', async ({ player, page, context }) => {
    await refuse(context, 'render');
    await page.goto('./');
    await expect(player.button('Reload')).toBeVisible();
  });

  test('the engine is tried afresh for the next story', async ({ player, page, context }) => {
    await refuse(context, 'worker');
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText('failed to load');
    await page.waitForLoadState('networkidle');
    await context.unrouteAll();
    await player.button('OK').click();
    await player.drop(TEST_BENCH);
    await expect(player.log).toContainText('TEST BENCH');
  });
});
