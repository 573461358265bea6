import type { Page } from '@playwright/test';
import { DESKTOP, expect, test } from './app.ts';

test.use(DESKTOP);

const editor = (page: Page) => page.locator('.cm-content');

async function append(page: Page, text: string) {
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

test('a draft outlives a reload and a second tab, comes back from a version, and is one entry', async ({
  player,
  page,
}) => {
  await page.goto('./');
  await player.button('New story').click();
  await player.button(/^A world story/).click();
  await expect(page).toHaveURL(/#write=story-/);
  // With the library out of reach, only the journal has this keystroke.
  await editor(page).waitFor();
  await page.evaluate(() => Object.assign(Worker.prototype, { postMessage() {} }) && undefined);
  await append(page, '# first\n');
  await page.reload();
  await expect(editor(page)).toContainText('# first');

  const other = await player.anotherTab(page.url());
  await editor(other.page).waitFor();
  await Promise.all([append(page, '# here\n'), append(other.page, '# there\n')]);
  for (const tab of [page, other.page])
    await expect(editor(tab)).toContainText(/# first(# here# there|# there# here)$/);
  await other.page.close();

  await player.button('Versions').click();
  await player.button(/^The beginning/).click();
  await expect(page.getByRole('region', { name: 'What has changed' })).toContainText('Now: # there');
  await player.expectAccessible();
  await player.button('Bring back').click();
  await expect(editor(page)).not.toContainText('# first');
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await expect(editor(page)).toContainText('# first');

  await player.button('Publish').click();
  const { name, buffer } = await player.download(() => player.button('Download: One HTML file').click());
  expect([name, String(buffer).includes('A New Story')]).toEqual(['a-new-story.html', true]);
  await player.expectSheets(1);
  await page.goBack();
  await player.expectSheets(0);
  await page.goBack();
  await player.button('Play A New Story').click();
  await player.type('look under mat');
  await expect(player.log).toContainText('You let yourself out');
  await page.goBack();
  await expect(page.getByRole('article', { name: 'A New Story' })).toHaveCount(1);
  await player.button('Edit A New Story').click();
  await expect(editor(page)).toContainText('# there');

  const library = await player.anotherTab();
  await library.button('More about A New Story').click();
  await library.button('Delete story').click();
  await player.button('Bring it back').click();
  await library.button('More about A New Story').click();
  await expect(library.button(/^Resume playthrough/)).toBeVisible();
  await expect(player.button('Bring it back')).toBeHidden();
});

test('a story and its folder follow each other, and neither side’s change is lost', async ({ player, page }) => {
  await page.addInitScript(() => {
    const showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('tale', { create: true });
    Object.assign(window, { showDirectoryPicker });
    // As after a restart of the browser, it must be asked again.
    let state = sessionStorage.getItem('state') ?? 'granted';
    Object.assign(FileSystemHandle.prototype, {
      queryPermission: async () => state,
      requestPermission: async () => (state = 'granted'),
    });
  });
  const onDisk = (text?: string) =>
    page.evaluate(async (written) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('tale', { create: true });
      const handle = await folder.getFileHandle('tale.yaml', { create: true });
      if (written) await new Response(written).body?.pipeTo(await handle.createWritable());
      return (await handle.getFile()).text().catch(() => '');
    }, text);
  const story = 'title: A Tale\r\nrooms:\r\n  hall:\r\n    description: Bare.\r\n';

  await page.goto('./');
  await onDisk(story);
  await player.button('New story').click();
  await player.button('Edit a folder').click();
  await append(page, '# here\n');
  await expect.poll(() => onDisk()).toBe(`${story}# here\r\n`);
  await onDisk(`${story.replace('Bare', 'Cold')}# here\r\n`);
  await expect(editor(page)).toContainText('Cold.');

  await page.evaluate(() => sessionStorage.setItem('state', 'prompt'));
  await page.reload();
  await append(page, '# apart\n');
  await onDisk(`${story.replace('Bare', 'Warm')}# here\r\n`);
  await player.button('Allow').click();
  await expect.poll(() => onDisk()).toBe(`${story.replace('Bare', 'Warm')}# here\r\n# apart\r\n`);

  await page.reload();
  await editor(page).fill(story.replace('Bare', 'Dark').replaceAll('\r', ''));
  await onDisk(story.replace('Bare', 'Bright'));
  await player.button('Allow').click();
  await player.button('Compare').click();
  await expect(page.getByRole('dialog')).toContainText(/Bright\..*Dark\./);
  await player.expectAccessible();
  await page.getByRole('radio', { name: 'The other' }).check();
  await player.button('Keep what I chose').click();
  await expect.poll(() => onDisk()).toContain('Dark.');

  await player.expectSheets(0);
  await append(page, '# last\n');
  await player.button('Library').click();
  await expect.poll(() => onDisk()).toContain('# last');
});
