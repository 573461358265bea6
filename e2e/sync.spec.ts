import { randomBytes } from 'node:crypto';
import { expect, PHONE } from './app.ts';
import { HOME_NAME, joinLibrary, startSyncing, test } from './together.ts';

const story = (title, padding = '') => ({
  name: 'story.yaml',
  buffer: Buffer.from(`title: ${title}
rooms:
  porch: {description: Wisteria smothers the railing., exits: {north: pantry}}
  pantry: {description: Marmalade lines every shelf., exits: {south: porch}}
${padding}`),
});

async function pair(device, options = {}) {
  const [laptop, phone] = [await device(options), await device({ ...PHONE, ...options })];
  await laptop.open(story('The Quiet House'));
  await laptop.type('wait');
  await laptop.menu('Library');
  const link = await startSyncing(laptop, 'Laptop');
  await laptop.expectAccessible();
  await laptop.button('Close').click();
  await joinLibrary(phone, link, 'Phone');
  return { laptop, phone };
}

test('a story begun on one device goes on with another, which offers the place and never takes it', async ({
  device,
  relay,
}) => {
  const { laptop, phone } = await pair(device, { serviceWorkers: 'allow' });
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(new URL(phone.page.url()).hash).toBe('');
  for (const player of [laptop, phone]) await player.button('Resume The Quiet House').click();
  await phone.command.fill('half a thought');
  await laptop.type('north', '/save larder');
  await expect(phone.page.getByText('On another device you are at turn 2, Pantry.')).toBeVisible();
  await expect(phone.log).not.toContainText('Marmalade');
  await phone.button('Go there').click();
  await expect(phone.log).toContainText('Marmalade');
  await expect(phone.command).toHaveValue('half a thought');

  const address = laptop.page.url();
  await laptop.page.goto('about:blank');
  await relay.kill();
  await phone.type('south');
  await phone.menu('Library');
  await expect(
    phone.page.getByText(/The relay is not answering\. Last synced .* Waiting to send: The Quiet House\./),
  ).toBeVisible();
  await relay.start();
  await expect(phone.page.getByText(/Waiting to send|not answering/)).toHaveCount(0);
  await phone.page.close();
  await laptop.page.goto(address);
  await laptop.button('Go there').click();
  await expect(laptop.status).toContainText('Porch');

  const { raw, entries } = relay.stored();
  const stored = raw + Buffer.concat(entries).toString('latin1');
  expect(entries.length).toBeGreaterThan(5);
  for (const words of ['Quiet House', 'Wisteria', 'Marmalade', 'larder', 'Laptop']) expect(stored).not.toContain(words);
});

test('on plain HTTP, a large game comes when it is opened, a deletion follows, and the relay can be emptied', async ({
  device,
  relay,
}) => {
  const { laptop, phone } = await pair(device, { baseURL: relay.url.replace('127.0.0.1', HOME_NAME) });
  const padding = randomBytes(1_800_000)
    .toString('base64')
    .replace(/.{100}/g, '# $&\n');
  await laptop.page.getByLabel('Open a story').setInputFiles({ mimeType: '', ...story('The Long House', padding) });
  await laptop.idle();
  await laptop.menu('Library');
  await phone.button('Resume The Long House').click();
  await expect(phone.log).toContainText('Wisteria');
  await phone.menu('Library');

  await phone.button('Playthroughs of The Quiet House').click();
  await phone.button('Delete game').click();
  await expect(laptop.page.getByText('Recently deleted (1)')).toBeVisible();

  await laptop.button('Devices').click();
  await laptop.button('Erase from the relay').click();
  await laptop.button('Erase').click();
  await expect(phone.page.getByText('The relay no longer has this library.')).toBeVisible();
  expect(relay.stored().files).toEqual([]);
  await expect(phone.button('Resume The Long House')).toBeVisible();
});

test('a story is not moved by another tab that is syncing, and is kept when it has been deleted elsewhere', async ({
  device,
}) => {
  const { laptop, phone } = await pair(device);
  await laptop.button('Resume The Quiet House').click();
  const other = await laptop.anotherTab();
  await expect(other.page.getByText(/Last synced/)).toBeVisible();
  await phone.button('Resume The Quiet House').click();
  await phone.type('north');
  await expect(laptop.page.getByText('On another device you are at turn 2, Pantry.')).toBeVisible();
  await expect(laptop.log).not.toContainText('Marmalade');
  await laptop.button('Go there').click();
  await expect(laptop.log).toContainText('Marmalade');

  await phone.menu('Library');
  await phone.button('Playthroughs of The Quiet House').click();
  await phone.button('Delete game').click();
  await laptop.button('Keep it').click();
  await expect(phone.button('Resume The Quiet House')).toBeVisible();
});

test('a second tab takes over the syncing, and a device that is removed is told', async ({ device }) => {
  const { laptop, phone } = await pair(device);
  const other = await laptop.anotherTab();
  await other.button('Resume The Quiet House').click();
  await other.type('north');
  await expect(phone.page.getByRole('button', { name: /Continue/ })).toContainText('Turn 2, Pantry');
  await other.page.close();
  await laptop.button('Devices').click();
  await laptop.button('Remove Phone').click();
  await laptop.button('Remove').click();
  await expect(phone.page.getByText('Another of your devices has removed this one.')).toBeVisible();
});
