import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { DESKTOP, expect, Player, serveApp, test } from './app.ts';
import { filesInPage, pack } from './packing.ts';

test.use({ ...DESKTOP, serviceWorkers: 'allow' });

/** As it is typed: the editor indents after a key, and each \b takes one level back. */
const TYPED = `title: The Last Ferry
rooms:
quay:
description: A gull watches you.
exits:
north: peir
\bthings:
ticket:
\b\b\bpier:
description: The ferry is waiting.
exits:
south: quay
\binstead:
wave:
if: ticket.carried
win: The deckhand beckons.`;

/** Words that only the editor, the guide, the panes, the playtester and the packer have. */
const AUTHORS_ONLY = ['cm-content', 'Potting Shed', 'Make a test', 'A win was not found', 'inglenook-contents'];

test('offline, on an empty profile, a story is written, mended, tested, published and won from disk', async ({
  player,
  page,
  context,
  browser,
}) => {
  const server = await serveApp();
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.stop();
  await context.setOffline(true);
  await page.reload();

  await player.button('New story').click();
  await player.button(/^A world story/).click();
  const editor = page.getByRole('textbox', { name: 'story.yaml' });
  await editor.press('ControlOrMeta+a');
  for (const line of TYPED.split('\n')) {
    for (const _ of line.matchAll(/[\b]/g)) await page.keyboard.press('Backspace');
    await page.keyboard.type(`${line.replaceAll('\b', '')}\n`);
  }
  await expect(page.getByRole('region', { name: 'Mistakes' })).toContainText('There is no room called “peir”');
  await player.expectAccessible();
  await player.button('Change to “pier”').click();
  await expect(player.log).toContainText('A gull watches you.');

  for (const line of ['take ticket', 'n', 'wave']) {
    await player.command.fill(line);
    await player.command.press('Enter');
  }
  await expect(player.log).toContainText('The deckhand beckons.');
  await editor.getByText('The ferry is waiting.').click();
  await page.keyboard.press('End');
  await page.keyboard.type(' Hurry.');
  await expect(player.log).toContainText(/The ferry is waiting\. Hurry\..*The deckhand beckons\./s);
  await expect(player.button(/^Changed/)).toHaveCount(1);
  await player.expectAccessible();

  await player.button('Make a test').click();
  await page.getByRole('tab', { name: /^Tests/ }).click();
  await expect(page.getByText('The test passes.')).toBeVisible();
  await page.getByRole('tab', { name: 'Playtest' }).click();
  await player.button('Run the playtester').click();
  await expect(page.getByText('“gull” is mentioned in Quay')).toBeVisible({ timeout: 60_000 });
  await page.getByRole('tab', { name: 'Guide' }).click();
  await expect(page.getByRole('heading', { name: 'A door, and an ending' })).toBeVisible();

  await player.button('Publish').click();
  const saved = async (edition: string) => {
    const { name, buffer } = await player.download(() => player.button(`Download: ${edition}`).click());
    await expect(page.getByText(`“${name}” has gone to your downloads.`)).toBeVisible();
    const path = test.info().outputPath(name);
    writeFileSync(path, buffer);
    return { path, buffer };
  };
  const single = await saved('One HTML file');
  const site = await saved('A zip for itch.io');
  const source = await saved('The source');
  await player.expectAccessible();
  expect(single.buffer.equals(pack(source.path, test.info().outputPath('packed/game.html')))).toBe(true);
  expect(site.buffer.equals(pack(source.path, test.info().outputPath('packed/game.zip')))).toBe(true);
  for (const files of [filesInPage(single.buffer), unzipSync(site.buffer)]) {
    const holds = (words: string) => Object.values(files).some((file) => Buffer.from(file).includes(words));
    expect(['Replay my moves', ...AUTHORS_ONLY].filter(holds)).toEqual(['Replay my moves']);
  }

  const elsewhere = await browser.newContext({ offline: true });
  const reader = new Player(await elsewhere.newPage());
  await reader.page.goto(pathToFileURL(single.path).href);
  await reader.type('take ticket', 'n', 'wave');
  await expect(reader.log).toContainText(/Hurry\..*The deckhand beckons\./s);
  await elsewhere.close();
});
