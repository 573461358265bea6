import type { Page } from '@playwright/test';
import { DESKTOP, expect, type Player, test } from './app.ts';

test.use(DESKTOP);

const STORY = `title: Two Rooms
rooms:
  hall:
    description: |
      A bare hall.
      The stairs go down.
    exits: {down: cellar}
    things:
      bell:
        instead:
          push this: The bell says dong.
          pull this: {win: Someone comes.}
  cellar:
    description: There is no way back.
`;

const editor = (page: Page) => page.locator('.cm-content');
const tab = (page: Page, name: string) => page.getByRole('tab', { name });

async function begin(player: Player, ...lines: string[]) {
  await player.page.goto('./');
  await player.button('New story').click();
  await player.button(/^A world story/).click();
  await editor(player.page).fill(STORY);
  await expect(player.log).toContainText('The stairs go down.');
  for (const line of lines) {
    await player.command.fill(line);
    await player.command.press('Enter');
  }
}

test('play leads to its lines, follows an edit, and becomes a test', async ({ player, page }) => {
  await begin(player, 'push bell');
  const activeLine = page.locator('.cm-activeLine');
  const stairs = player.log.getByText('The stairs go down.');
  await stairs.dblclick({ position: { x: 40, y: 10 } });
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('stairs');
  await player.command.click();
  await stairs.click({ position: { x: 40, y: 10 } });
  await expect(activeLine).toHaveText('The stairs go down.');
  await player.log.press('ArrowUp');
  await player.log.press('Enter');
  await expect(activeLine).toContainText('push this');

  await player.button('Make a test').click();
  await player.command.fill('x be');
  await editor(page).fill(STORY.replace('dong', 'ding'));
  await player.button(/^Changed/).click();
  await expect(player.log.locator('del')).toHaveText('dong');
  await player.expectAccessible();

  await tab(page, 'Tests 1 failing').click();
  await player.expectAccessible();
  await player.button('Accept').click();
  await expect(page.getByText('The test passes.')).toBeVisible();

  await tab(page, 'Play').first().click();
  await editor(page).fill('rooms: [');
  await expect(page.getByText('This is the last version that worked.').first()).toBeVisible();
  await page.reload();
  await expect(player.log).toContainText('The bell says ding.');
  await expect(player.command).toHaveValue('x be');
});

test('the latest reply is in view, and a tap finds its line while the source has a mistake', async ({
  player,
  page,
}) => {
  await begin(player, ...Array(12).fill('look'), 'push bell');
  const reply = player.log.getByText('The bell says dong.');
  await expect(reply).toBeInViewport();
  await editor(page).fill(STORY.replace('dong.', 'dong. It hums.'));
  await player.button(/^Changed/).click();
  await expect(player.log.locator('ins')).toBeInViewport();
  await player.button(/^Changed/).click();
  await editor(page).fill(`colour: blue\n\n${STORY}`);
  await expect(page.getByText('This is the last version that worked.').first()).toBeVisible();
  await reply.click({ position: { x: 40, y: 10 } });
  await expect(page.locator('.cm-activeLine')).toContainText('push this');
});

test('the map, the state and the playtester lead back to play', async ({ player, page }) => {
  await begin(player, 'pull bell');
  await tab(page, 'Playtest').click();
  await player.button('Run the playtester').click();
  await expect(page.getByRole('heading', { name: /^Dead ends/ })).toBeVisible({ timeout: 60_000 });
  await player.expectAccessible();
  await player.button('Open as play').first().click();
  await expect(player.log).toContainText('There is no way back.');

  await tab(page, 'Map').click();
  await page.getByRole('radio', { name: 'List' }).check();
  await expect(page.getByText('down to Cellar (one way)')).toBeVisible();
  await player.expectAccessible();
  await player.button('Play here: Hall').click();
  await expect(player.status).toContainText('Hall');

  await tab(page, 'State').click();
  await expect(page.getByText('(was cellar)').first()).toBeVisible();
  await player.expectAccessible();
});
