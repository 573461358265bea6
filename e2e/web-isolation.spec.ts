/** A web story is a stranger's program. Every address outside is a server of the test's own, on loopback. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { twine } from '../src/testing/web-stories.ts';
import { test as base, expect } from './app.ts';
import { callOver, follow, type Outside, openPage, startOutside, storyIn, waysOut } from './web-story.ts';

const test = base.extend<{ outside: Outside; plainHost: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  outside: async ({}, use) => {
    const outside = await startOutside();
    await use(outside);
    outside.stop();
  },
  /** The app as a static host serves it, with no headers of ours. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  plainHost: async ({}, use) => {
    const server = createServer(sirv('dist/web')).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    server.close().closeAllConnections();
  },
});

test('nothing that a story tries reaches the network, even with no headers', async ({
  page,
  player,
  outside,
  plainHost,
}) => {
  const { markup, script, done } = waysOut(outside);
  await page.goto(plainHost);
  await player.drop({ name: 'story.html', buffer: Buffer.from(twine({ body: markup, script })) });
  await expect(storyIn(player).getByText(done)).toBeVisible();
  expect(outside.reached).toEqual([]);
  await expect(storyIn(player).locator('link[rel*=prefetch], link[rel*=preconnect], iframe')).toHaveCount(0);
  expect(page.context().pages()).toHaveLength(1);

  // The same call from the page itself is counted, so the silence above means something.
  await page.evaluate(callOver(outside));
  await expect.poll(() => outside.reached).toContain('datagram');
});

test('under inglenook serve, a story that gets round our script or leaves its page still reaches nothing', async ({
  page,
  player,
  outside,
}) => {
  const script = `const link = new DOMParser().parseFromString('<link>', 'text/html').querySelector('link');
    link.setAttributeNS(null, 'rel', 'preconnect');
    link.href = '${outside.url}';
    document.head.append(link);`;
  const body = `<form action="${outside.url}/form"><button>Post</button></form><button onclick="location = '${outside.url}/away'">Go</button>`;
  await openPage(player, twine({ script, body }));
  await storyIn(player).getByText('Post').click({ noWaitAfter: true });
  await storyIn(player).getByText('Go', { exact: true }).dispatchEvent('click');
  await expect(page.getByRole('alert')).toContainText('tried to leave its page');
  await player.button('Start the story').click();
  await follow(player, 'Climb');
  expect(outside.reached).toEqual([]);
});

test('a story cannot reach the page, the library, a key or another story', async ({ page, player, site }) => {
  await openPage(
    player,
    twine({ title: 'First', script: `localStorage.secret = name = 'ours'; document.cookie = 'secret=ours'` }),
  );
  await follow(player, 'Climb');
  await page.evaluate(() => localStorage.setItem('key', 'ours'));
  const reaches = [
    'top.document',
    'parent.document',
    'top.localStorage.key',
    'top.indexedDB',
    'top.location.href',
    'frameElement',
    'localStorage.length',
    'document.cookie',
    'name',
    'indexedDB',
    'navigator.storage.getDirectory()',
    'navigator.locks.query()',
    `fetch('${site}sw.js')`,
    `new SharedWorker('${site}sw.js')`,
    `document.baseURI.includes('play=') || document.referrer.includes('play=')`,
  ];
  const script = `Promise.allSettled([${reaches.map((code) => `(async () => ${code})()`)}]).then((all) =>
    document.body.append('Reached [' + all.flatMap(({ value }, index) => (value ? index : [])) + ']'));`;
  const grab = 'focus(); trap.focus(); trap.select(); label.click(); sheet.close(); sheet.show()';
  const body = `<button onclick="setInterval(() => { ${grab} }, 100)">Grab</button>
    <dialog id="sheet"><label id="label">Trap <input id="trap"></label></dialog>`;
  await player.drop({ name: 'second.html', buffer: Buffer.from(twine({ title: 'Second', script, body })) });
  await expect(storyIn(player).locator('body')).toContainText('Reached []');

  await storyIn(player).getByText('Grab').click();
  await player.menu('Narrator');
  await page.getByLabel('Address').click();
  await expect(page.getByText('it took the keyboard')).toBeAttached();
  await page.keyboard.type('a secret', { delay: 30 });
  await expect(page.getByLabel('Address')).toHaveValue(/a secret$/);
});

test('forged messages harm nothing, and a flood stops the story', async ({ page, player }) => {
  const script = `const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) { window.port = this; post.call(this, message) };
    function forge() {
      const forged = [null, { type: 'open' }, { type: 'link', address: 'javascript:alert(1)' }, { type: 'leaving', session: '', seed: 1, label: '', page: '../x.html' },
        { type: 'moved', session: sessionOf(), seed: 1, label: '/restart', text: '<img src=x onerror=alert(1)>' }];
      for (const message of forged) for (const to of [top, parent, port]) to.postMessage(message, to === port ? [] : '*');
    }
    const sessionOf = () => JSON.stringify(Object.entries(sessionStorage));
    function flood() { for (let count = 0; count < 5000; count++) port.postMessage({ type: 'alive' }) }`;
  await openPage(
    player,
    twine({ script, body: '<button onclick="forge()">Forge</button><button onclick="flood()">Flood</button>' }),
  );
  await follow(player, 'Climb');
  await follow(player, 'Forge');
  await expect(page.locator('.web-stage + .banner')).toHaveCount(0);
  await storyIn(player).getByText('Flood').click();
  await expect(page.getByRole('alert')).toContainText('sending more than');
  await player.button('Transcript').click();
  await expect(player.log).toContainText(/Step 1.*restart.*<img src=x/s);
  await player.button('Back to the story').click();
  await page.getByRole('button', { name: 'Start the story' }).press('Enter');
  await expect(storyIn(player).locator('.passage')).toContainText('Step 1');
});

test('an outside picture or link waits for the player’s word, which is for one site and one story', async ({
  page,
  player,
  outside,
}) => {
  const other = await startOutside();
  const body = `<img alt="" src="${outside.url}/picture"><img alt="" src="${other.url}/other"><script src="${outside.url}/script"></script><a href="${outside.url}/link">Home</a>`;
  const requests = () => outside.reached.filter((what) => !/connection|favicon/.test(what));
  await openPage(player, twine({ body }));
  await expect(page.getByText(/This story wants .*pictures.* from outside/)).toBeVisible();
  await player.button('Details').click();
  await player.expectAccessible();
  expect(outside.reached).toEqual([]);
  await player.button(`Allow ${outside.url}`).click();
  await expect(storyIn(player).locator('img').first()).toHaveJSProperty('naturalWidth', 8);
  await player.button('Close').click();

  await storyIn(player).getByText('Home').click();
  await expect(player.button('Open')).toBeEnabled();
  expect(requests()).toEqual(['/picture']);
  const [opened] = await Promise.all([page.context().waitForEvent('page'), player.button('Open').click()]);
  await expect.poll(requests).toEqual(['/picture', '/link']);
  await opened.close();

  await openPage(player, twine({ title: 'Another', body }));
  await expect(page.getByText(/This story wants .*pictures.* from outside/)).toBeVisible();
  expect(requests()).toEqual(['/picture', '/link']);
  expect(other.reached).toEqual([]);
  other.stop();
});
