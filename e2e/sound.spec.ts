import type { Page } from '@playwright/test';
import { LIGHTHOUSE, zipOf } from '../src/testing/ink-stories.ts';
import { belfry, belfrySounds, type Listed, Sound, soundingBelfry } from '../src/testing/sounds.ts';
import { expect, test } from './app.ts';
import { tapLoudspeaker } from './loudspeaker.ts';

const file = (name: string, bytes: Uint8Array) => ({ name, buffer: Buffer.from(bytes) });
const peak = (page: Page) => expect.poll(() => page.evaluate(() => window.loudspeaker.peak()));
const started = (page: Page) => page.evaluate(() => window.loudspeaker.started);

test.beforeEach(({ page }) => page.addInitScript(tapLoudspeaker));

test('a story’s sounds are heard, follow undo, and end on time even when muted', async ({ player, page }) => {
  await player.open(file('belfry.gblorb', soundingBelfry('ulx')));
  await player.type('tune');
  await expect(player.log).toContainText('Sound 5 is over, with 9.');
  await player.type('wind');
  await peak(page).toBeGreaterThan(0.7);
  await player.type('half');
  await peak(page).toBeCloseTo(0.39, 1);
  await player.type('hush');
  await peak(page).toBe(0);
  await player.button('Undo').click();
  await peak(page).toBeCloseTo(0.39, 1);

  await player.button('Mute').click();
  await peak(page).toBe(0);
  await player.expectAccessible();
  await player.type('toll');
  await expect(player.log).toContainText('Sound 3 is over, with 7.');
  expect(await started(page)).toEqual(Array(3).fill(expect.closeTo(0.5, 1)));
});

test('nothing sounds before a tap, and an effect is not heard again after a reload', async ({ player, page }) => {
  // A browser that is driven counts as tapped, so it is told that it has not been until a key is pressed.
  await page.addInitScript(() => {
    const userActivation = { hasBeenActive: false };
    Object.defineProperty(navigator, 'userActivation', { value: userActivation });
    addEventListener('keydown', () => Object.assign(userActivation, { hasBeenActive: true }), true);
  });
  await player.open(file('belfry.gblorb', soundingBelfry('ulx')));
  await player.type('wind', 'toll', 'hush', '/undo');
  await page.reload();
  await expect(player.log).toContainText('Sound 3 is over, with 7.');
  expect(await started(page)).toEqual([]);
  await player.command.press('a');
  await peak(page).toBeGreaterThan(0.7);
  expect(await started(page)).toEqual([expect.closeTo(0.5, 1)]);
});

test('a Blorb that is dropped on its open story gives it sound, until it is left', async ({ player, page }) => {
  await player.open(file('belfry.z3', belfry('z3')));
  await player.type('look');
  await expect(player.button('Mute')).toBeHidden();
  await player.drop(file('belfry.blb', belfrySounds()));
  await expect(page.getByText('now has the sounds of “belfry.blb”')).toBeVisible();
  await player.idle();
  await player.type('wind', 'look');
  await expect(player.log).toContainText('That is move 3.');
  await peak(page).toBeGreaterThan(0.7);
  await player.menu('Library');
  await peak(page).toBe(0);
});

test('a long title stops short of Mute', async ({ player, page }) => {
  const story = `# title: ${'The Long Night '.repeat(9)}\nRain. # audio: bell.mp3\n-> END`;
  await player.open(file('night.zip', zipOf({ 'night.ink': story, 'bell.mp3': LIGHTHOUSE['sound/bell.mp3'] })));
  for (const width of [390, 700]) {
    await page.setViewportSize({ width, height: 664 });
    const mute = await player.button('Mute').boundingBox();
    const title = await player.status.getByText('The Long Night').boundingBox();
    expect(title.x + title.width).toBeLessThanOrEqual(mute.x);
  }
});

test('the player is told of a sound that cannot be decoded', async ({ player, page }) => {
  const noise: Listed = ['Snd ', Sound.tune, { id: 'OGGV', data: new Uint8Array(99) }];
  await player.open(file('belfry.zblorb', soundingBelfry('z5', [noise])));
  await player.type('tune');
  await expect(page.getByText('It is damaged, or this browser cannot decode Ogg.')).toBeVisible();
});
