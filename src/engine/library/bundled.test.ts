import { existsSync, readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findGame } from '../../cli/game-argument.ts';
import { BUNDLED_GAMES } from './bundled.ts';
import { newCard } from './cards.ts';
import { fetchAddress } from './fetch-game.ts';

it.each(BUNDLED_GAMES)(
  '$title is the same game on a site as on disk, and is shelved with its own cover',
  async (game) => {
    const fileAt = ({ pathname }) => `public${decodeURIComponent(pathname)}`;
    vi.stubGlobal('fetch', async (url) =>
      existsSync(fileAt(url)) ? new Response(readFileSync(fileAt(url))) : new Response('', { status: 404 }),
    );
    onTestFinished(() => vi.unstubAllGlobals());
    const { file, name } = await fetchAddress(game.id, { base: 'http://localhost/', onProgress() {} });
    expect(await file.id()).toBe(await (await findGame(`public/${game.path}`)).file.id());
    const { title, cover } = await newCard(file, name);
    expect(title).toBe(game.title);
    expect(cover?.bytes).toEqual(game.cover && new Uint8Array(readFileSync(`public/${game.cover}`)));
  },
);
