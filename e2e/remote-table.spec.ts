import { deckFor } from '../src/engine/games/mayi/cards/cards.ts';
import { cardName } from '../src/engine/games/mayi/protocol.ts';
import { expect, PHONE } from './app.ts';
import { CardTable } from './mayi-table.ts';
import { HOME_NAME, invite, takeSeat, test } from './together.ts';

/** With four at the table, the bot deals, so the host plays first and both guests may call for the first card. */
const SECRET = 29;

const isAsked = async ({ page }) =>
  /^(Do you want|Your turn|Pick a card|You hold|\w+ asks for)/.test(
    await page.locator('.question').first().textContent(),
  );

/** Each types what the hint says, which is quicker than tapping, and ends a hand sooner than playing blindly does. */
async function playUntil(players, holds) {
  while (!(await holds())) {
    for (const player of players) {
      if (!(await isAsked(player))) continue;
      await player.type('hint');
      if (await holds()) return;
      const [, command] = /.*Hint: .*? Say “([^”]+)”/s.exec(await player.log.textContent()) ?? [];
      if (command) await player.type(command);
    }
  }
}

test('three homes play a hand, through a contested call, a reload and a restart of the relay', async ({
  device,
  relay,
}) => {
  test.setTimeout(200_000);
  const players = [await device(), await device(PHONE), await device()];
  const [ann, ben, cy] = players;
  const link = await invite(ann, 'Annabel', SECRET);
  await ann.expectAccessible();
  const [bens, cys] = [await takeSeat(ben, link, 'Benedict'), await takeSeat(cy, link, 'Cyprian')];
  await expect(ben.page.getByText('Annabel’s device deals, and holds every card')).toBeVisible();
  await expect(ann.page.getByRole('list', { name: 'Seats' })).toHaveText(/Annabel.*Benedict here.*Cyprian here.*bot/);
  await ann.button('Deal').click();
  const anns = new CardTable(ann.page);
  for (const table of [anns, bens, cys]) await expect(table.cards).toHaveCount(11);
  expect(new Set(await Promise.all([anns, bens, cys].map(async (table) => String(await table.cardNames())))).size).toBe(
    3,
  );

  // Benedict sits before Cyprian, and taps after him.
  await expect(anns.question).toContainText('Asking Benedict and Cyprian about');
  await cys.press('May I?');
  await expect(cys.question).toHaveText('You have called. Benedict comes before you, and has yet to say.');
  await bens.press('May I?');
  for (const { log } of players)
    await expect(log).toContainText(/Benedict calls “May I\?”.*Cyprian calls too, but Benedict comes first/);
  await ben.expectAccessible();

  await playUntil(players, () => isAsked(ben));
  const hand = await bens.cardNames();
  await ben.page.reload();
  await expect.poll(() => bens.cardNames()).toEqual(hand);
  await expect.poll(() => isAsked(ben)).toBe(true);

  await relay.kill();
  for (const { page } of players) await expect(page.getByText('The relay is not answering.')).toBeVisible();
  await relay.start();
  for (const { page } of players) await expect(page.locator('.banner')).toHaveCount(0);

  const sheetOf = ({ page }) => page.getByRole('region', { name: 'Score sheet' });
  await playUntil(players, async () =>
    (await Promise.all(players.map((player) => sheetOf(player).count()))).includes(1),
  );
  const scores = await sheetOf(ann).textContent();
  for (const player of players) await expect(sheetOf(player)).toHaveText(scores);

  const { raw, entries } = relay.stored();
  const stored = raw + Buffer.concat(entries).toString('latin1');
  expect(entries.length).toBeGreaterThan(100);
  for (const words of ['Annabel', 'Benedict', 'Cyprian', 'May I?', 'discard', ...deckFor(4).map(cardName)].filter(
    (each) => each.length > 5,
  ))
    expect(stored).not.toContain(words);
});

test('on plain HTTP, a guest asks to undo, waits for a host who has gone, and is played for while away', async ({
  device,
  relay,
}) => {
  const baseURL = relay.url.replace('127.0.0.1', HOME_NAME);
  const [ann, ben] = [await device({ baseURL }), await device({ baseURL, ...PHONE })];
  const bens = await takeSeat(ben, await invite(ann, 'Ann', SECRET), 'Ben');
  expect(await ben.page.evaluate(() => [isSecureContext, crypto.subtle])).toEqual([false, undefined]);
  await ann.button('Deal').click();
  await playUntil([ann, ben], async () => (await bens.button('Draw from the stock').count()) > 0);
  const before = await bens.cards.count();
  await bens.press('Draw from the stock');
  await ben.button('Undo').click();
  await expect(ann.page.getByRole('alert')).toContainText('Ben asks to go back to before “Ben draws from the stock”.');
  await expect(bens.cards).toHaveCount(before + 1);
  await ann.button('Agree').click();
  await expect(bens.cards).toHaveCount(before);

  await ann.menu('Library');
  await expect(ben.page.getByText('The host’s device is not answering.')).toBeVisible();
  await ann.page.reload();
  await ann.button('Resume May I?').click();
  await expect(ben.page.locator('.banner')).toHaveCount(0);

  await ben.menu('Library');
  await ann.button('Let a bot play').click();
  await expect(ann.log).toContainText('Ben discards');
  await ben.button('Go back to it').click();
  await ben.button('Take it back').click();
  await expect(ann.page.getByRole('list', { name: 'Players' })).toContainText('Ben here');
});

test('a site with no relay says so, and loads none of this code until it is asked for', async ({ player, page }) => {
  const scripts = [];
  page.context().on('request', (request) => scripts.push(request.url()));
  await CardTable.sitAt(page, { seed: 1 });
  await player.menu('Library');
  expect(scripts.filter((url) => /relay|sit-down|TableScreen|sync|serve-|sealing|network/i.test(url))).toEqual([]);
  await player.finger.tap(player.button('Playthroughs of May I?'));
  await player.button('New playthrough of May I?').click();
  await page.getByRole('radio', { name: 'Their own' }).check();
  await page.getByLabel('Name of player 1').fill('Ann');
  await player.button('Invite').click();
  await expect(page.getByText('This site has no relay of its own.')).toBeVisible();
  await expect(page.getByLabel('Relay’s address')).toBeVisible();
});
