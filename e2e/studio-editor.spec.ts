import { expect, type Player, test } from './app.ts';

const GIF = 'R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

/** Gives the editor, and whatever the page's policy goes on to block. */
async function newStory(player: Player) {
  const blocked: string[] = [];
  player.page.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && blocked.push(message.text()),
  );
  await player.page.goto('./');
  await player.button('New story').click();
  await player.button(/^A world story/).click();
  const editor = player.page.getByRole('textbox', { name: 'story.yaml' });
  await expect(player.page.getByText('No mistakes')).toBeVisible();
  return { editor, blocked };
}

test('a story is written by keyboard under the page’s policy, with a picture and the guide', async ({
  player,
  page,
}) => {
  const { editor, blocked } = await newStory(player);
  await expect(editor.locator('.cm-line').first()).toHaveCSS('text-indent', /^-/);
  await expect(editor).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type('t');
  await expect(editor).toHaveText('t');
  await page.keyboard.press('ControlOrMeta+z');
  await editor.press('ControlOrMeta+End');
  await page.keyboard.press('Tab');
  await page.keyboard.type('attic:\nexi');
  await expect(page.getByRole('option', { name: /^exits/ })).toBeVisible();
  await expect(async () => {
    // A list takes no key in its first 75 ms.
    await page.waitForTimeout(100);
    await page.keyboard.press('Tab');
    await expect(page.getByRole('option', { name: /^north\s*direction/ })).toBeVisible();
  }).toPass();
  await page.keyboard.type('down: hlal');
  await expect(editor.locator('.cm-lintRange-error')).toHaveText(['hlal']);
  await expect(player.button('Change to “hall”')).toBeEnabled();
  await player.expectAccessible();
  await page.keyboard.press('ControlOrMeta+.');
  await expect(editor).toContainText('exits:      down: hall');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor).not.toBeFocused();

  const dataTransfer = await page.evaluateHandle((gif) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(gif), (c) => c.charCodeAt(0))], 'dot.gif'));
    return transfer;
  }, GIF);
  await editor.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByText('1 × 1')).toBeVisible();
  await player.button('Use it in the story').click();
  await page.keyboard.type('A dot.\n');
  await expect(page.getByText('write {picture dot}')).toBeVisible();
  await player.expectSheets(0);

  const own = page.url();
  await page.getByRole('tab', { name: 'Guide' }).click();
  await player.button('Open as a new story').first().waitFor();
  await player.expectAccessible();
  await player.button('Open as a new story').nth(1).click();
  await expect(editor).toContainText('biscuit tin');
  await page.goto(own);
  await player.button(/^Files/).click();
  await expect(player.button('Rename pictures/dot.gif')).toBeVisible();
  expect(blocked).toEqual([]);
});

test.describe('on a phone in the dark', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true, colorScheme: 'dark' });

  test('the outline, help and the row of keys work by touch', async ({ player, page }) => {
    const { editor } = await newStory(player);
    await expect(editor).toHaveAttribute('autocapitalize', 'off');
    await player.button('Outline').tap();
    await player.button('mat').waitFor();
    await player.expectAccessible();
    await player.button('mat').tap();
    await player.button(/^Explain/).tap();
    await expect(page.locator('.help')).toContainText('Things, each under its id.');
    await player.button('Braces').tap();
    await expect(editor).toContainText('{}mat:');
    await expect(editor).toBeFocused();
    await player.button('Undo typing').tap();
    await expect(editor).not.toContainText('{}mat:');
    await editor.press('ControlOrMeta+End');
    await page.setViewportSize({ width: 390, height: 340 });
    await expect(editor.locator('.cm-activeLine')).toBeInViewport();
    await page.setViewportSize({ width: 390, height: 664 });
    await player.button('Find and replace').tap();
    await player.expectAccessible();
  });
});
