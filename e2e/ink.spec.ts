import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { compiled, LIGHTHOUSE, webExport, zipOf } from '../src/testing/ink-stories.ts';
import { DESKTOP, expect, Player, test } from './app.ts';
import { pack } from './packing.ts';

test.use(DESKTOP);

/** Words that only the compiler has. */
const COMPILER = 'Apparent loose end exists';

const choice = (page: Page, label: string) => page.getByRole('button', { name: label });

test('Inky’s web export plays from a zip, with its picture, and resumes and undoes', async ({ player, page }) => {
  await page.goto('./');
  await player.drop({ name: 'light.zip', buffer: zipOf(webExport()) });
  await choice(page, 'Climb the stairs').click();
  await expect(page.getByRole('img', { name: 'The great lamp' })).toHaveJSProperty('naturalWidth', 800);
  await player.idle();
  await player.expectAccessible();
  await page.reload();
  await choice(page, 'Put it out').click();
  await expect(player.log).toContainText('The sea goes dark.');
  await player.type('undo', 'undo', '2');
  await expect(player.log).toContainText(/The tide is out\..*You go home\./s);
});

test('a list of choices says when there are more below', async ({ player, page }) => {
  const doors = Array.from({ length: 12 }, (_, door) => `* [Door ${door + 1}]`).join('\n');
  await player.open({ name: 'a.ink', buffer: Buffer.from(`${doors}\n- In.\n* [Leave] -> END`) });
  const more = page.getByText('More choices');
  await expect(choice(page, 'Door 9')).not.toBeInViewport();
  await player.expectAccessible();
  await more.click();
  await expect(choice(page, 'Door 9')).toBeInViewport();
  await choice(page, 'Door 12').scrollIntoViewIfNeeded();
  await expect(more).toBeHidden();
  await player.type('1');
  await expect(choice(page, 'Leave')).toBeVisible();
  await expect(more).toBeHidden();
  await player.type('undo');
  await expect(more).toBeVisible();
});

test('the compiler is fetched for source, and not for JSON', async ({ player, page }) => {
  const scripts: Promise<string>[] = [];
  page.context().on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
  });
  const hasCompiler = async () => (await Promise.all(scripts)).some((script) => script.includes(COMPILER));
  await player.open({ name: 'a.json', buffer: Buffer.from(compiled('From JSON.')) });
  await expect(player.log).toContainText('From JSON.');
  expect(await hasCompiler()).toBe(false);
  await player.open({ name: 'a.ink', buffer: Buffer.from('From source.\n-> END') });
  await expect(player.log).toContainText('From source.');
  expect(await hasCompiler()).toBe(true);
});

test('a story is packed, and plays from disk', async ({ browser }) => {
  const source = test.info().outputPath('source.zip');
  writeFileSync(source, zipOf(LIGHTHOUSE));
  expect(Object.keys(unzipSync(pack(source, test.info().outputPath('site.zip'))))).toContain('index.html');
  pack(source, test.info().outputPath('game.html'));
  const context = await browser.newContext({ offline: true });
  const reader = new Player(await context.newPage());
  await reader.page.goto(pathToFileURL(test.info().outputPath('game.html')).href);
  await choice(reader.page, 'Climb the stairs').click();
  await expect(reader.page.getByRole('img', { name: 'The great lamp' })).toHaveJSProperty('naturalWidth', 800);
  await context.close();
});

test('a story is written, mended and tested in the studio', async ({ player, page }) => {
  await page.goto('./');
  await player.button('New story').click();
  await player.button(/^An Ink story/).click();
  await expect(player.log).toContainText('Somebody is knocking');
  await page.getByRole('textbox', { name: 'story.ink' }).press('ControlOrMeta+a');
  await page.keyboard.insertText('A gull watches.\n* [Walk] -> peir\n=== pier ===\nThe ferry waits.\n-> END');
  await expect(page.getByRole('region', { name: 'Mistakes' })).toContainText('no knot, stitch or label called “peir”');
  await player.button('Change to “pier”').click();
  await choice(page, 'Walk').click();
  await player.log.getByText('The ferry waits.').click();
  await expect(page.locator('.cm-activeLine')).toHaveText('The ferry waits.');
  await player.expectAccessible();
  await player.button('Make a test').click();
  await page.getByRole('tab', { name: /^Tests/ }).click();
  await expect(page.getByText('The test passes.')).toBeVisible();
});
