import { atEachSize, expect, publishedStory, TEST_BENCH, test } from './app.ts';

atEachSize(() => {
  test('the timeline shows branches, and any moment can be found, named and jumped to', async ({ player, page }) => {
    await player.open(TEST_BENCH);
    await player.type('count', 'cafe', 'count', '/undo 2', 'roll');
    await player.menu('Timeline');
    await player.button(/^Another branch: cafe/).click();
    await player.button('Name turn 3 as a save').click();
    await page.getByRole('textbox', { name: 'Name' }).pressSequentially('deep\n');
    await expect(player.button(/^Turn 3/)).toContainText('deep');
    await page.getByRole('searchbox').fill('is open');
    await expect(page.getByText('Found in 1 turn.')).toBeVisible();
    await player.button(/^Turn 2 cafe/).click();
    await expect(player.log).toContainText('The cafe is open.');
    await player.type('/restore deep');
    await expect(player.status).toContainText('Count: 2');
  });

  test('restart is within reach even in a menu, and the transcript exports with its notes', async ({ player }) => {
    await player.open(TEST_BENCH);
    await player.type('* a <note>', 'menu');
    await player.menu('Export');
    const { name, buffer } = await player.download(() => player.button('HTML').click());
    expect(name).toBe('TEST BENCH transcript.html');
    expect(buffer.toString()).toContain('* a &lt;note&gt;');
    await player.button('Close').click();
    await player.menu('Restart');
    await expect(player.status).toContainText('Count: 0');
  });

  test('the map is drawn, zooms, walks to a tapped room, follows undo and reads as a list', async ({
    player,
    page,
  }) => {
    await player.open(publishedStory('minizork.z3'));
    await player.type('n', 'e', 'open window', 'w', 'w', '/undo');
    await player.menu('Map');
    const rooms = page.locator('.map-room');
    await expect(rooms).toHaveCount(4);
    const width = async () => (await rooms.first().boundingBox()).width;
    const before = await width();
    await player.button('Zoom out').click();
    expect(await width()).toBeLessThan(before);

    await page.getByLabel('List', { exact: true }).check();
    await expect(page.getByText('You are here: Kitchen.')).toBeVisible();
    await expect(page.getByRole('listitem').filter({ hasText: /^Behind House/ })).toContainText('west to Kitchen');
    await page.getByLabel('Drawing').check();
    await rooms.filter({ hasText: 'Behind House' }).click();
    await expect(player.status).toContainText('Behind House');
  });
});
