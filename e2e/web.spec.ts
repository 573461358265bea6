import { lighthouse, twine, WAYS, zipOf } from '../src/testing/web-stories.ts';
import { expect, serveApp, test } from './app.ts';
import { follow, openPage, storyIn } from './web-story.ts';

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a zip plays with its own pictures, sound, fonts and scripts, with the server stopped', async ({
    player,
    page,
  }) => {
    const { url, stop } = await serveApp();
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await stop();
    await page.reload();
    await player.drop({ name: 'lighthouse.zip', buffer: zipOf(lighthouse()) });
    await expect(storyIn(player).locator('#worked')).toContainText('script');
    await follow(player, 'Climb');
    await expect(storyIn(player).locator('#worked')).toHaveText(WAYS);
    await expect(page.locator('.web-stage + .banner')).toHaveCount(0);
  });
});

test('a story resumes, and undo, redo and a save put back its passage and its chance', async ({ player, page }) => {
  await openPage(
    player,
    twine({
      script: 'function restart() { sessionStorage.clear(); location.reload() }',
      body: '<button onclick="restart()">Again</button>',
    }),
  );
  const passage = storyIn(player).locator('.passage');
  await follow(player, 'Climb');
  const first = await passage.innerText();
  await player.type('/save ledge');
  await expect(player.log).toContainText(/The lamp is out.*Step 1.*Saved as “ledge”/s);
  await player.button('Back to the story').click();
  await follow(player, 'Climb');
  const second = await passage.innerText();
  await page.reload();
  await expect(passage).toHaveText(second);
  await player.button('Undo').click();
  await expect(passage).toHaveText(first);
  await player.type('/redo');
  await expect(passage).toHaveText(second);

  await follow(player, 'Again');
  await expect(passage).toContainText('The lamp is out.');
  await player.type('/restore ledge');
  await expect(passage).toHaveText(first);
  await player.button('Saved at each passage').click();
  await player.expectAccessible();
});

test('a story in another format says that it has only its own saves, and keeps them', async ({ player, page }) => {
  const script = `localStorage.visits = Number(localStorage.getItem('visits')) + 1;
    document.cookie = 'seen=' + document.cookie.length + '; path=/';
    document.body.append('Visit ' + localStorage.visits + ', ' + document.cookie);
    try { localStorage.setItem('huge', 'x'.repeat(5e6)) } catch (error) { document.body.append(', ' + error.name) }`;
  await openPage(player, twine({ format: 'Snowman 2.0.2', script }));
  await expect(storyIn(player).locator('body')).toContainText('Visit 1, seen=0, QuotaExceededError');
  await expect(page.getByRole('alert')).toContainText('it may keep 5 million characters');
  await expect(player.button('No undo or resume')).toBeVisible();
  await player.menu('Saves');
  await expect(page.getByRole('dialog')).toContainText('storage visits');
  await page.reload();
  await expect(storyIn(player).locator('body')).toContainText('Visit 2, seen=6');
  await expect(player.button('Undo')).toBeDisabled();
});

test('a story of several pages turns them by link and by script, and hands over a file', async ({ player, page }) => {
  const files = {
    'index.html': '<title>Pages</title><meta http-equiv="refresh" content="0; url=door.html">',
    'door.html': '<a href="#end">Down</a> <a href="rooms/hall.html">In</a><p id="end"><img alt="" src="gone.png">',
    'rooms/hall.html': `<button onclick="location.href = 'attic.html'">Up</button>`,
    'rooms/attic.html': '<p>Dust.</p><a href="../map.txt">Map</a>',
    'map.txt': 'X marks it.',
  };
  await page.goto('./');
  await player.drop({ name: 'pages.zip', buffer: zipOf(files) });
  await expect(page.getByText('Some of this story’s files are missing.')).toBeVisible();
  await page.locator('.web-stage[data-turn="1"]').waitFor();
  await storyIn(player).getByText('Down').click();
  await follow(player, 'In');
  await follow(player, 'Up');
  await page.reload();
  await storyIn(player).getByText('Map').click();
  expect(String((await player.download(() => player.button('Save').click())).buffer)).toBe('X marks it.');
  await player.button('Undo').click();
  await expect(storyIn(player).getByText('Up')).toBeVisible();
});

test('a story that hangs can be left, and is not started again unasked', async ({ player, page }) => {
  await openPage(player, twine({ body: '<button onclick="setTimeout(() => { for (;;); }, 200)">Hang</button>' }));
  await follow(player, 'Climb');
  await storyIn(player).getByText('Hang').click();
  await player.button('Stop it').click({ timeout: 20_000 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('stopped answering the last time');
  await expect(page.locator('iframe')).toHaveCount(0);
  await player.button('Start the story').click();
  await expect(storyIn(player).locator('.passage')).toContainText('Step 1');
});
