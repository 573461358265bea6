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

/** Keeps its state where Chapbook does, and as Chapbook does, runs the last passage again when it starts. */
const trailStory = (item: string, draw: string) =>
  twine({
    format: 'Chapbook 2.3.0',
    body: '<div id="page"><article></article></div><button onclick="state.trail.push(1); play()">On</button>',
    script: `localStorage.setItem('chapbook-test', 'a');
      localStorage.removeItem('chapbook-test');
      const article = document.querySelector('article');
      Object.assign(state, JSON.parse(localStorage.getItem('${item}')) ?? { trail: [0], miles: 0 });
      function play() {
        state.miles++;
        localStorage.setItem('${item}', JSON.stringify(state));
        const words = 'Mile ' + state.miles + '.';
        ${draw};
      }
      play();`,
  });

for (const [transition, html] of Object.entries({
  'beside the one before': trailStory(
    'chapbook-state-Trail-1',
    `const last = article.firstChild?.textContent;
      article.innerHTML = last ? '<div style="visibility: hidden">' + words + '</div><article class="fade-out">' + last + '</article>' : words`,
  ),
  'in a view transition': trailStory(
    'chapbook-Trail-1',
    'document.startViewTransition(() => new Promise((go) => setTimeout(go, 300)).then(() => { article.textContent = words }))',
  ),
})) {
  test(`a passage that arrives ${transition} is a move, with its own words and variables`, async ({ player, page }) => {
    await openPage(player, html);
    await expect(storyIn(player).locator('#page')).toHaveText('Mile 1.');
    await follow(player, 'On');
    await page.reload();
    await expect(storyIn(player).locator('#page')).toHaveText('Mile 2.');
    await player.button('Transcript').click();
    await expect(player.log).toHaveText(/^\W*Mile 1\.\W*On\W*Mile 2\.\W*$/);
  });
}

test('a story that starts again, by itself or because nothing is kept, has new luck', async ({ player, page }) => {
  const passages = { Start: 'Roll $roll.' };
  const body = '<button onclick="sessionStorage.clear(); location.reload()">Again</button>';
  const passage = storyIn(player).locator('.passage');
  const roll = async () => {
    await expect(passage).toContainText('Roll');
    return passage.innerText();
  };
  await openPage(player, twine({ passages, body }));
  const first = await roll();
  await follow(player, 'Again');
  const second = await roll();
  expect(second).not.toBe(first);
  await page.reload();
  expect(await roll()).toBe(second);

  await openPage(player, twine({ title: 'Afresh', format: 'Snowman 2.0.2', passages }));
  const third = await roll();
  await page.reload();
  expect(await roll()).not.toBe(third);
});

test('a move that is made by no link is undone by itself', async ({ player }) => {
  await openPage(player, twine({ body: `<p onclick="go('Climb')">Anywhere</p>` }));
  await follow(player, 'Climb');
  await follow(player, 'Anywhere');
  await player.button('Undo').click();
  await expect(storyIn(player).locator('.passage')).toContainText('Step 1');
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
  await expect(page.getByRole('dialog')).toContainText(/place cannot be kept.*storage visits/);
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveCount(0);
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
