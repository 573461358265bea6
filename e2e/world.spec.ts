import { mkdirSync, readFileSync } from 'node:fs';
import { LODGE, writeFolder } from '../src/testing/story-folder.ts';
import { expect, PHONE, type Player, test } from './app.ts';

const STORY = 'public/games/borrowed-light.yaml';
const PARLOUR = 'src/testing/fixtures/parlour.yaml';
const WALKTHROUGH = readFileSync('public/games/borrowed-light.walkthrough.txt', 'utf8').match(/(?<=^> ).*/gm) ?? [];

test('Borrowed Light is won by typing', async ({ player }) => {
  test.slow();
  await player.open(STORY);
  await player.type(...WALKTHROUGH);
  await expect(player.log).toContainText('You have kept the fire.');
  await expect(player.status).toContainText('Score: 110');
});

test('a dropped story with mistakes shows every one', async ({ player, page }) => {
  await page.goto('./');
  const story = 'title: Broken\nrooms:\n  hall:\n    descripton: Big.\n    exits: { up: hlal }\n';
  await player.drop({ name: 'broken.yaml', buffer: Buffer.from(story) });
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Line 4, column 5: .*“description”/,
    /Line 5, column 18: .*“hall”/,
  ]);
  await expect(page.getByText(/Line 4, column 5/)).toHaveCount(1);
});

test('a story’s main file asks for its folder, which plays with its pictures and cover', async ({
  player,
  page,
}, info) => {
  await page.goto('./');
  await player.drop({ name: 'story.yaml', buffer: Buffer.from(LODGE['story.yaml']) });
  await expect(page.getByRole('alert')).toContainText('Add the whole folder');
  await player.button('OK').click();

  mkdirSync(info.outputDir, { recursive: true });
  const folder = writeFolder(info.outputDir, {
    ...LODGE,
    'story.yaml': `${LODGE['story.yaml']}\nintro: "{picture view}"`,
  });
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), player.button('Add a folder').click()]);
  await chooser.setFiles(folder);
  await expect(player.log.getByRole('img', { name: 'The valley' })).toHaveJSProperty('naturalWidth', 800);
  await player.type('wait');
  await page.goBack();
  const card = page.getByRole('article', { name: 'The Lodge' });
  await expect(card).toContainText('A TesterOne night at a mountain lodge.');
  await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 200);
});

test('a pause goes on by Enter, Space or a tap, and takes a line', async ({ player }) => {
  await player.open(PARLOUR);
  await player.type('read letter');
  await player.button('Continue').waitFor();
  await expect(player.log).not.toContainText('money');
  await player.press('Space');
  await expect(player.log).not.toContainText('blank');
  await player.press('Enter');
  await expect(player.log).toContainText(/money.*blank/);
  await expect(player.command).toHaveValue('');
  await player.type('read letter');
  await player.button('Continue').click();
  await player.idle();
  await player.command.pressSequentially('go north\n');
  await expect(player.status).toContainText('Study');
});

/** Taps the command's own button, or its first thing and then the command, by way of a second step if there is one. */
async function tap(player: Player, command: string) {
  const tray = player.page.getByRole('region', { name: 'Offers' });
  const button = (name: string) => tray.getByRole('button', { name, exact: true });
  await button('wait').waitFor();
  if ((await button(command).count()) === 0) {
    const things = (await tray.locator('.thing').allTextContents()).filter((name) => command.includes(` ${name}`));
    const [first] = things.sort(
      (one, other) => command.indexOf(one) - command.indexOf(other) || other.length - one.length,
    );
    await player.finger.tap(button(first ?? command));
    const stem = button(`${command.replace(/ (in|on|to|with|from|about|around) .*/, ' $1')}…`);
    await button(command).or(stem).waitFor();
    if ((await stem.count()) > 0) await player.finger.tap(stem);
  }
  await player.finger.tap(button(command));
  await player.idle();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a menu is read out, leaves its question in view, and is answered by a tap or a number', async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await player.open(PARLOUR);
    await player.type('/offers off', 'talk to ann');
    await expect(page.locator('[data-announcer]')).toContainText(/Well\?.*Choose one:\s1\. Ask about the fire/s);
    await player.button('4 1').waitFor();
    await player.expectAccessible();
    await player.finger.tap(player.button('4 1'));
    await expect(player.log).toContainText('One what?');
    await player.type('talk to ann', '3', 'read album');
    await expect(player.log).toContainText('She sighs too.');
    await expect(player.button('1 Year 1')).toBeInViewport({ ratio: 1 });
    await expect(player.log.getByText('Which year?')).toBeInViewport({ ratio: 1 });
    await player.button('12 Year 12').click();
    await expect(player.log).toContainText('The last leaf.');
  });

  test('Borrowed Light is won by taps alone', async ({ player }) => {
    test.slow();
    await player.open(STORY);
    for (const [turns, command] of WALKTHROUGH.entries()) {
      await tap(player, command);
      await expect(player.status).toContainText(`Turns: ${turns + 1}`);
    }
    await expect(player.log).toContainText('You have kept the fire.');
  });
});

test('a story’s folder can be dropped on the page', async ({ player, page, context }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const data = { items: [], files: [writeFolder(info.outputDir, LODGE)], dragOperationsMask: 1 };
  await page.goto('./');
  await player.button('Add a folder').waitFor();
  // Only the browser itself can put a folder in a drop.
  const browser = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
  await expect(player.log).toContainText(/Snow blows in.*Ann/s);
});
