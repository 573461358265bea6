import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../src/testing/command-line.ts';
import { lighthouse, twine, WAYS, zipOf } from '../../src/testing/web-stories.ts';
import { serveApp } from '../serve-app.ts';
import { startOutside, waysOut } from '../web-story.ts';
import { startFirefox } from './browsers/firefox.ts';
import { field, Player } from './browsers/player.ts';
import { startWebKit } from './browsers/webkit.ts';

function onDisk(name: string, content: string | Buffer): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', { timeout: 300_000 }, (_, start) => {
  it('a zip plays with its own pictures and sound, and undoes, with the server stopped', async () => {
    const { url, stop } = await serveApp();
    onTestFinished(stop);
    const player = new Player(await start(), url);
    await player.goToLibrary();
    await player.until(() => navigator.serviceWorker.controller !== null);
    await stop();
    await player.browser.reload();
    await player.sees(field('Open a story'));
    await player.browser.chooseFile(field('Open a story'), onDisk('lighthouse.zip', zipOf(lighthouse())));
    await player.touch(WAYS.replace(' sound', ''));
    await player.follow('Climb', 1);
    await player.touch(WAYS);
    await player.press('Undo');
    await player.touch(WAYS.replace(' sound', ''));
    await player.follow('Climb', 1);
  });

  it('nothing that a story tries reaches the network', async () => {
    const [{ url, stop }, outside] = [await serveApp(), await startOutside()];
    onTestFinished(stop);
    onTestFinished(outside.stop);
    const { markup, script, done } = waysOut(outside);
    const player = new Player(await start(), url);
    await player.open(onDisk('story.html', twine({ body: markup, script })));
    await player.touch(done);
    expect(outside.reached).toEqual([]);
  });
});
