/** For where one game is wanted: at an address, or on the command line. */
import type { GatheredGame } from '../gather.ts';
import type { BroughtFile } from '../protocol.ts';
import { gameOfPage, leadsOf, mainPageOf, pageOf } from './page-game.ts';
import { split } from './split.ts';
import { Survey } from './survey.ts';

/** The stories among these files that are pages, unless a story of any other sort is there too. */
export async function pageGamesIn(brought: BroughtFile[]): Promise<GatheredGame[]> {
  const { entries } = split(await new Survey(() => {}).of(brought));
  if (entries.some((entry) => leadsOf(entry, 'story', 'source').length > 0)) return [];
  const games: GatheredGame[] = [];
  for (const entry of entries) {
    const page = mainPageOf(leadsOf(entry, 'story-page'), entry) ?? (await pageOf(entry));
    if (page) games.push({ name: page.path, bytes: await gameOfPage(page, entry), paths: [page.path] });
  }
  return games;
}
