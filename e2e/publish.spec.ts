import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import sirv from 'sirv';
import { expect, TEST_BENCH, test } from './app.ts';

function packInto(folder: string, game: string) {
  mkdirSync(folder, { recursive: true });
  execFileSync(process.execPath, ['dist/cli/inglenook.js', 'pack', game, '--out', `${folder}.zip`]);
  const files = unzipSync(readFileSync(`${folder}.zip`));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, bytes);
  }
  return Object.keys(files).join(' ');
}

test('packed games open in a cross-origin frame, each with only its own code and storage', async ({ page }, {
  outputDir,
}) => {
  const games = { bench: TEST_BENCH, light: 'borrowed-light', cards: 'may-i', ferry: 'night-ferry' };
  const packed = Object.fromEntries(
    Object.entries(games).map(([name, game]) => [name, packInto(`${outputDir}/${name}`, game)]),
  );
  expect(packed.bench).toContain('zmachine');
  expect(packed.bench).not.toMatch(/world|mayi|freeform|\.wasm|sw\.js/);
  expect(packed.light).not.toContain('zmachine');

  const servers = [1, 2].map(() => createServer(sirv(outputDir, { dev: true })).listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const [port, hostPort] = servers.map((server) => server.address().port);
  const missing: string[] = [];
  page.on(
    'response',
    (response) => response.status() === 404 && !response.url().endsWith('.ico') && missing.push(response.url()),
  );
  const visit = async (name: string, host = '127.0.0.1') => {
    writeFileSync(
      `${outputDir}/host-${name}.html`,
      `<iframe width="900" height="700" src="http://127.0.0.1:${port}/${name}/index.html"></iframe>`,
    );
    await page.goto(`http://${host}:${hostPort}/host-${name}.html`);
    return page.frameLocator('iframe');
  };

  for (const name of Object.keys(games)) {
    const frame = await visit(name);
    await frame.getByRole('textbox', { name: 'Command' }).pressSequentially('/save kept\n');
    await frame.getByRole('button', { name: 'Menu' }).click();
    await frame.getByRole('button', { name: 'Saves' }).click();
    await expect(frame.getByRole('button', { name: 'Restore kept' })).toBeVisible();
  }
  const frame = await visit('bench');
  await expect(frame.getByRole('log')).toContainText('Saved as “kept”');
  await frame.getByRole('textbox', { name: 'Command' }).pressSequentially('/quit\n');
  await expect(frame.getByRole('button', { name: 'Continue' })).toBeVisible();
  const databases = await page
    .frames()[1]
    .evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort());
  expect(databases).toEqual(
    ['borrowed-light', 'may-i', 'test-bench', 'the-night-ferry'].map((slug) => `inglenook-${slug}`),
  );
  expect(missing).toEqual([]);

  // Under another site the browser may deny the frame any storage, and the game must play all the same.
  const elsewhere = await visit('bench', 'localhost');
  await elsewhere.getByRole('textbox', { name: 'Command' }).pressSequentially('count\n');
  await expect(elsewhere.getByRole('log')).toContainText('The count is 1.');
  for (const server of servers) server.close().closeAllConnections();
});
