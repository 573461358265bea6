import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { inglenook, scratchFolder } from '../../src/testing/command-line.ts';
import { GLULX_CELLARS, HUGO_CELLARS } from '../../src/testing/glk-stories.ts';
import { startFirefox } from './browsers/firefox.ts';
import { MINIZORK } from './browsers/games.ts';
import { LOG, labelled, Player } from './browsers/player.ts';
import { startWebKit } from './browsers/webkit.ts';

/** A game of each kind that is typed at: a move, its reply, and a thing that is offered. */
const GAMES = [
  [resolve(MINIZORK), 'north', 'north side', 'small mailbox'],
  [resolve(GLULX_CELLARS), 'take lantern', 'means nothing', 'lantern'],
  [resolve(HUGO_CELLARS), 'xyzzy', 'use the word "xyzzy"', 'look'],
  ['borrowed-light', 'read note', 'No matches in this house', 'note'],
  [resolve('src/testing/fixtures/fairground.ink'), 'Halve the purse', 'The purse holds -2.'],
  ['night-ferry', '/take a brass key', 'You now carry a brass key.'],
] as const;

it.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])(
  'in %s, from disk, single files play and resume, and a zip says what to do',
  { timeout: 300_000, retry: 2 },
  async (_, start) => {
    const folder = scratchFolder();
    const player = new Player(await start(), '');
    const visit = (name: string) => player.browser.visit(pathToFileURL(join(folder, name)).href);
    const openPacked = (game: string, name: string) => {
      expect(inglenook(['pack', game, '--single-file', '--out', name], [], folder).status).toBe(0);
      return visit(name);
    };
    for (const [n, [game, move, reply, offer]] of GAMES.entries()) {
      await openPacked(game, `${n}.html`);
      if (offer) await player.sees(labelled('Offers'), offer);
      await player.type(move, reply);
      await player.browser.reload();
      await player.sees(LOG, reply);
    }
    await openPacked('may-i', 'cards.html');
    await player.sees(`(${labelled('Your hand')}//button)[11]`);

    inglenook(['pack', 'borrowed-light'], [], folder);
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(folder, 'borrowed-light.zip'))))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    await visit('index.html');
    await player.until(() => Boolean(document.getElementById('from-disk')?.offsetHeight));
  },
);
