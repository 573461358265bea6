import {
  competition,
  pdf,
  picture,
  under,
  WALKTHROUGH,
  writeFiles,
  zblorb,
  zipped,
} from '../src/testing/competition.ts';
import { expect, PHONE, serveApp, test } from './app.ts';

const RUN = "localStorage.setItem('ran', 1)";

const NIGHT_TRAIN = zipped(
  under('Night Train/', {
    'story.zblorb': zblorb('Night Train'),
    'walkthrough.txt': WALKTHROUGH,
    'hints.pdf': pdf([['Look up.', 'Look down.']]),
    'manual.pdf': pdf([['All aboard'], ['Mind the gap']], `/OpenAction<</S/JavaScript/JS(${RUN})>>`),
    'broken.pdf': '%PDF-1.4',
    'readme.html': `<h1>Tickets</h1><script>${RUN}</script><link rel="stylesheet" href="far.css"><img src="far.png" onerror="${RUN}"><img src="art/ticket.png" alt="A ticket"><iframe src="far.html"></iframe><a href="javascript:${RUN}">Punch</a>`,
    'art/ticket.png': picture(8),
    'map.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20" onload="${RUN}"><image href="far.png"/></svg>`,
  }),
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a walkthrough opens hidden beside the story, is uncovered by lines, and keeps its place', async ({
    player,
    page,
  }) => {
    await player.open({ name: 'train.zip', buffer: NIGHT_TRAIN });
    await player.menu('Extras');
    await player.button(/^walkthrough.txt/).click();
    const sheet = page.getByRole('region', { name: 'walkthrough.txt' });
    await expect(sheet).toContainText('This is hidden');
    await page.getByLabel(/^Line/).fill('2');
    await player.button('Next line').press('Enter');
    await expect(sheet).toContainText('COUNT AGAIN');
    await player.button('Cover a line').click();
    await expect(sheet).toHaveText(/^How to win\s*COUNT$/);
    expect(await page.content()).not.toContain('butler');
    await player.expectAccessible();
    await player.button('Show all').click();
    await expect(sheet).toContainText('butler');

    await page.goBack();
    await player.menu('Library');
    await page.reload();
    await player.button('Playthroughs of Night Train').click();
    await player.button('Extras of Night Train').click();
    await player.button(/^walkthrough.txt/).click();
    await expect(sheet).toHaveText(/^How to win\s*COUNT$/);
  });
});

test.describe('with the app installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('pages, pictures and PDFs show offline, and nothing in them runs or is fetched', async ({ player, page }) => {
    const { url, stop } = await serveApp();
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await stop();
    await page.reload();
    const asked: string[] = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.getByLabel('Open a story').setInputFiles({ name: 'train.zip', mimeType: '', buffer: NIGHT_TRAIN });
    await player.menu('Extras');
    const show = async (name: string) => {
      if (await player.button('All extras').isVisible()) await player.button('All extras').press('Enter');
      await player.button(new RegExp(`^${name}`)).press('Enter');
      return page.getByRole('region', { name });
    };

    const readme = await show('readme.html');
    await expect(readme.getByRole('heading')).toHaveText('Tickets');
    await expect(readme.getByRole('img', { name: 'A ticket' })).toHaveJSProperty('naturalWidth', 8);
    await expect(readme.locator('a, iframe, script, link')).toHaveCount(0);
    await player.expectAccessible();

    const map = (await show('map.svg')).getByRole('img');
    await expect(map).toHaveJSProperty('naturalWidth', 30);
    await expect(map).toHaveAttribute('src', /^data:/);

    const manual = await show('manual.pdf');
    await player.button('Next page').click();
    await expect(manual).toHaveText('Mind the gap');
    const corner = (canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d').getImageData(5, canvas.height - 5, 1, 1).data,
    ];
    expect(await manual.locator('canvas').evaluate(corner)).toEqual([255, 0, 0, 255]);
    await player.expectAccessible();
    expect((await player.download(() => player.button('Save a copy').click())).name).toBe('manual.pdf');

    const hints = await show('hints.pdf');
    await player.button('Next line').click();
    await expect(hints).toHaveText('Look up.');

    await show('broken.pdf');
    await expect(page.getByRole('alert')).toContainText('could not be shown');
    expect(await page.evaluate(() => localStorage.getItem('ran'))).toBeNull();
    expect(asked.filter((address) => address.includes('/far.'))).toEqual([]);
  });
});

test('a competition is added with progress, can be stopped, and lists what does not play', async ({ player, page }, {
  outputDir,
}) => {
  writeFiles(`${outputDir}/Comp`, { ...competition(10), 'Games/Entry 0/Cover/art.png': picture(600) });
  await page.goto('./');
  const addFolder = async () => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.button('Add a folder').click()]);
    await chooser.setFiles(`${outputDir}/Comp`);
  };
  await expect(player.button('Play Borrowed Light')).toBeVisible();
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const held = new Promise((resolve) => Object.assign(globalThis, { release: resolve }));
    const digest = crypto.subtle.digest.bind(crypto.subtle);
    crypto.subtle.digest = (...given) => held.then(() => digest(...given));
  });
  await addFolder();
  await expect(page.getByRole('region', { name: 'Adding' })).toContainText('Adding 1 of 10');
  await player.expectAccessible();
  await player.button('Stop adding').click();
  await expect(page.getByRole('region', { name: 'Adding' })).toContainText('Stopping');
  await worker.evaluate(() => new Promise((resolve) => setTimeout(resolve, 200)).then(globalThis.release));
  await expect(page.getByRole('dialog')).toContainText('You stopped before the end');
  await player.button('OK').click();

  await addFolder();
  await expect(page.getByRole('list', { name: 'Added' }).getByRole('listitem')).toHaveCount(6);
  await expect(page.getByRole('dialog')).toContainText(
    '6 games added. 1 already in your library. 3 cannot be played here.',
  );
  await expect(page.getByRole('dialog').getByText(/^Entry \d: /)).toHaveText([/^Entry 7/, /^Entry 8/, /^Entry 9/]);
  await expect(
    page.getByRole('dialog').getByRole('list', { name: 'Cannot be played here' }).getByRole('listitem'),
  ).toHaveCount(3);
  await player.button('OK').click();
  await page.reload();
  await expect(page.getByRole('article', { name: 'Entry 0' }).locator('img')).toHaveJSProperty('naturalWidth', 400);
  const { width, height } = await page.getByRole('article', { name: 'Entry 0' }).locator('img').boundingBox();
  expect(height).toBeCloseTo(width, 0);
  await page.getByText('3 entries that cannot be played here').click();
  await expect(page.getByRole('list', { name: 'Cannot be played here' })).toContainText(
    'Entry 7 This story is written for TADS',
  );
});
