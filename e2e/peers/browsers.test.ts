import { describe, expect, it, onTestFinished } from 'vitest';
import { KINDS } from '../../src/engine/kinds.ts';
import { GLULX_CELLARS } from '../../src/testing/glk-stories.ts';
import { serveApp } from '../serve-app.ts';
import { startFirefox } from './browsers/firefox.ts';
import { type CarryOn, GAMES, MINIZORK } from './browsers/games.ts';
import { button, field, LOG, labelled, Player } from './browsers/player.ts';
import { startWebKit } from './browsers/webkit.ts';
import { startRelay } from './reference-relay.ts';

const MINUTES = 60_000;
/** In these two browsers a worker now and then stops answering. docs/architecture.md says what is known of why. */
const RETRIES = 2;

async function serve(): ReturnType<typeof serveApp> {
  const site = await serveApp();
  onTestFinished(site.stop);
  return site;
}

it('has a game of every kind to try', () => {
  expect(Object.keys(GAMES).sort()).toEqual(KINDS.map(({ id }) => id).sort());
});

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', { timeout: 5 * MINUTES, retry: RETRIES }, (_, start) => {
  it.each(Object.entries(GAMES))('%s plays, and carries on after a reload', async (_, play) => {
    const player = new Player(await start(), (await serve()).url);
    const carryOn = await play(player);
    await player.browser.reload();
    await carryOn(player);
  });

  it('a backup takes a game of every kind to an empty browser, where each carries on', async () => {
    const { url } = await serve();
    const first = new Player(await start(), url);
    const played = new Map<string, CarryOn>();
    for (const play of Object.values(GAMES)) {
      const carryOn = await play(first);
      played.set(await first.browser.run(() => location.href), carryOn);
    }
    expect(played.size).toBe(KINDS.length);
    await first.goToLibrary();
    const backup = await first.download('Back up the library');

    const second = new Player(await start(), url);
    await second.open(backup);
    await second.press('OK');
    for (const [address, carryOn] of played) {
      await second.goToBookmark(address);
      await carryOn(second);
    }
  });

  it('a story that is left in the middle of storing holds up no other page, and Back returns to it', async () => {
    const player = new Player(await start(), (await serve()).url);
    const carryOn = await GAMES.glulx(player);
    await player.browser.run(() => document.body.toggleAttribute('data-left'));
    await player.goToLibrary(0);
    await player.sees(button('Back up the library'));
    await player.browser.run(() => history.back());
    await player.until(() => location.hash.startsWith('#play=') && !document.querySelector('[data-left]'));
    await carryOn(player);
  });

  it('a Glulx story’s things are found in a second worker, and a command is built from them', async () => {
    const player = new Player(await start(), (await serve()).url);
    await player.open(GLULX_CELLARS);
    await player.sees(labelled('Offers'), 'lantern');
    for (const name of ['Build a command', 'take', 'lantern', 'Send']) await player.press(name);
    await player.sees(LOG, /take lantern.*means nothing/s);
  });

  it('a story offers commands, takes a move back, and carries on offline', async () => {
    const { url, stop } = await serve();
    const player = new Player(await start(), url);
    await player.open(MINIZORK);
    await player.sees(labelled('Offers'), 'small mailbox');
    await player.type('north', 'north side');
    await player.type('east', 'behind the white house');
    await player.press('Undo');
    await player.sees(labelled('Status'), 'North of House');
    await player.idle();

    await player.until(() => navigator.serviceWorker.controller !== null);
    await stop();
    await player.browser.reload();
    await player.sees(labelled('Status'), 'North of House');
    await player.sees(LOG, /mailbox.*north side/s);
  });
});

it('Firefox and WebKit share a library and a table, through the reference server', {
  timeout: 5 * MINUTES,
  retry: RETRIES,
}, async () => {
  const [{ url }, { relay, close }] = [await serve(), await startRelay()];
  onTestFinished(close);
  const [first, second] = [new Player(await startFirefox(), url), new Player(await startWebKit(), url)];
  const follow = async (label: string): Promise<void> => {
    await first.sees(labelled(label));
    const link = await first.browser.run((name) => document.querySelector(`input[aria-label="${name}"]`).value, label);
    await second.goToBookmark(link);
  };
  const carryOn = await GAMES.zmachine(first);
  await first.browser.run(
    (address) => localStorage.setItem('inglenook-relay', JSON.stringify({ state: { address } })),
    relay,
  );
  await first.goToLibrary();
  for (const name of ['Sync your devices', 'Start syncing']) await first.press(name);
  await follow('The link for adding a device');
  await second.press('Join');
  await second.sees('//dialog', 'Nothing is waiting');
  await second.press('Close');
  await second.press('Resume MINI-ZORK I: The Great Underground Empire');
  await carryOn(second);

  for (const name of ['Close', 'Play May I?']) await first.press(name);
  await first.sees(field('Their own'));
  await first.browser.click(field('Their own'));
  await first.browser.type(labelled('Name of player 1'), 'Ann');
  await first.press('Invite');
  await follow('The link to this table');
  await second.fill('Your name', 'Ben');
  await second.press('Take a seat');
  await first.sees(labelled('Seats'), 'Ben here');
  await first.press('Deal');
  await second.sees(labelled('Players'), /Ann here.*Ben \(you\)/);
});
