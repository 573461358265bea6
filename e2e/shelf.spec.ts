import { strFromU8, unzipSync } from 'fflate';
import { TADS, zblorb, zipped } from '../src/testing/competition.ts';
import { expect, PHONE, type Player, TEST_BENCH, test } from './app.ts';

const TITLES = ['007', '=1+1', 'The Attic', 'Éclair', 'May 1', 'Night Train', 'Orchard', 'Zoo'];
const COMPETITION = zipped({
  ...Object.fromEntries(TITLES.map((title, number) => [`entry ${number}/story.zblorb`, zblorb(title)])),
  'Tadpole/tadpole.t3': TADS,
});

const ONE_MOVE = `title: Short
rooms:
  hall:
    description: Bare.
    instead:
      jump: { win: You are out. }
      sleep: { lose: You have died. }
`;

const shelfOf = ({ page }: Player) => page.getByRole('region', { name: 'Your games' });
const titlesOf = (player: Player) => shelfOf(player).getByRole('heading', { level: 3 });
const noteOf = ({ page }: Player) => page.getByRole('textbox', { name: 'Your note' });
const select = ({ page }: Player, name: string, label: string) =>
  page.getByRole('combobox', { name }).selectOption({ label });

async function addCompetition(player: Player) {
  await player.page.goto('./');
  await player.page.getByLabel('Open a story').setInputFiles({ name: 'Comp.zip', mimeType: '', buffer: COMPETITION });
  await player.page.getByRole('dialog', { name: 'Added to your library' }).waitFor();
  await player.page.keyboard.press('Escape');
}

async function saveField({ page }: Player, name: string, text: string) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.getByRole('textbox', { name, exact: true }).press('Enter');
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a judge shuffles a competition, rates, renames, filters and exports it', async ({ player, page }) => {
    await addCompetition(player);
    await expect(shelfOf(player)).toContainText('1 entry that cannot be played here');
    await select(player, 'Order', 'By title');
    await expect(titlesOf(player)).toHaveText(['=1+1', '007', ...TITLES.slice(2)]);
    await select(player, 'Order', 'Shuffled');

    await player.button('Rate or rename 007').click();
    await player.button('9').click();
    await noteOf(player).fill('Shaken.');
    await page.getByRole('radio', { name: 'Finished' }).check();
    await player.expectAccessible();
    await player.button('Close').click();
    await expect(shelfOf(player)).toContainText('8 games · 1 finished · 1 rated');
    const shuffled = await titlesOf(player).allTextContents();

    await player.button('Rate or rename Zoo').click();
    await saveField(player, 'Title', 'Aardvark');
    await expect(page.getByRole('dialog', { name: 'Aardvark' })).toBeVisible();
    await player.button('Close').click();
    await player.button('Rename the collection Comp').click();
    await saveField(player, 'Name', 'Spring 2026');
    await player.button('Play Orchard').click();
    await player.type('count');
    await player.menu('Library');
    await page.reload();
    await expect(titlesOf(player)).toHaveText(shuffled.map((title) => title.replace('Zoo', 'Aardvark')));
    await expect(shelfOf(player)).toContainText('1 entry that cannot be played here');
    await select(player, 'Show', 'Playing');
    await expect(titlesOf(player)).toHaveText(['Orchard']);
    await player.expectAccessible();

    const { name, buffer } = await player.download(() => player.button('Export ratings of Spring 2026').click());
    expect(name).toMatch(/^Spring 2026 ratings [\d-]+\.xlsx$/);
    const sheet = strFromU8(unzipSync(buffer)['xl/worksheets/sheet1.xml']);
    const rows = sheet.split('</row>').map((row) => row.replace(/(<[^>]*>)+/g, '|'));
    expect(rows).toContain('|007|9|Finished|0|Spring 2026|Shaken.|');
    expect(rows).toContain('|=1+1|Unplayed|0|Spring 2026|');
  });
});

test('a half-written note outlives a reload, and another tab’s rating', async ({ player, page }) => {
  await player.open(TEST_BENCH);
  await player.menu('Rate and note');
  const other = await player.anotherTab();
  await other.button('Rate or rename TEST BENCH').click();
  await expect(other.page.getByRole('combobox')).toHaveCount(0);
  await other.button('4').click();
  await noteOf(player).pressSequentially('Half a thou');
  await page.reload();
  await player.menu('Rate and note');
  await expect(noteOf(player)).toHaveValue('Half a thou');
  await expect(player.button('4')).toHaveAttribute('aria-pressed', 'true');
  await expect(noteOf(other)).toHaveValue('Half a thou');
});

test('a game is finished when it is won, and not when its player dies', async ({ player, page }) => {
  await player.open({ name: 'short.yaml', buffer: Buffer.from(ONE_MOVE) });
  for (const [move, status] of Object.entries({ sleep: 'Playing', jump: 'Finished' })) {
    await player.type(move);
    await player.menu('Rate and note');
    await expect(page.getByRole('radio', { name: status })).toBeChecked();
    await player.button('Close').click();
    await player.type('/undo');
  }
  await player.menu('Library');
  await expect(page.getByRole('article', { name: 'Short' })).toContainText('Finished');
});

test('the two-hour reminder costs no turn, and the clock outlives a killed tab', async ({ player, page }) => {
  await page.clock.install();
  await player.open(TEST_BENCH);
  await player.type('count');
  await player.menu('Rate and note');
  await page.getByRole('checkbox', { name: /^Remind me/ }).check();
  await player.button('Set the clock').click();
  await page.getByRole('spinbutton').fill('119');
  await player.button('Set').click();
  await expect(page.getByRole('dialog')).toContainText('Played for 1 h 59 min');
  await player.button('Close').click();
  await player.expectSheets(0);

  await player.command.fill('cou');
  const reminder = page.getByText('You have played this for two hours.');
  await expect(reminder).toBeHidden();
  await page.clock.runFor(62_000);
  await expect(reminder).toBeVisible();
  await expect(player.command).toBeFocused();
  await page.keyboard.type('nt\n');
  await expect(player.status).toContainText('Count: 2');
  await player.expectAccessible();
  await player.button('Not now').click();
  await expect(reminder).toBeHidden();

  await page.clock.runFor(30_000);
  const other = await player.anotherTab('about:blank');
  // A killed tab has no last words.
  await page.evaluate(() => {
    Storage.prototype.setItem = Worker.prototype.postMessage = () => {};
  });
  await page.close();
  await other.page.goto('./');
  const { buffer } = await other.download(() => other.button('Export all ratings').click());
  const [, minutes] = /<v>([\d.]+)</.exec(strFromU8(unzipSync(buffer)['xl/worksheets/sheet1.xml'])) ?? [];
  expect(Number(minutes)).toBeGreaterThanOrEqual(120.5);
});
