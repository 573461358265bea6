import { likelyKindOf } from '../kinds.ts';
import type { ShelfBundled } from './protocol.ts';

export interface BundledGame extends ShelfBundled {
  /** Relative to `public/`. Of a game that is a folder, this is its main file. */
  path: string;
  /** A script that wins it, which a copy in the studio takes as a test. */
  walkthrough?: string;
}

/** The games that come with the player. The list is loaded on demand, so a longer one slows no other story's opening. */
export const BUNDLED_GAMES: readonly BundledGame[] = [
  {
    id: 'borrowed-light',
    title: 'Borrowed Light',
    blurb:
      'The inn’s fire has burned for three hundred years, and you have just let it go out. A gentle first text game.',
    path: 'games/borrowed-light.yaml',
    walkthrough: 'games/borrowed-light.walkthrough.txt',
  },
  {
    id: 'hindquarters',
    title: 'Hindquarters',
    blurb: 'Thirty-one years as the back of a pantomime horse, and tonight somebody has moved the furniture.',
    path: 'games/hindquarters/hindquarters.yaml',
    cover: 'games/hindquarters/cover.png',
    walkthrough: 'games/hindquarters/walkthrough.txt',
  },
  {
    id: 'may-i',
    title: 'May I?',
    blurb: 'Contract rummy in six hands, against bots or friends.',
    path: 'games/may-i.json',
  },
  {
    id: 'night-ferry',
    title: 'The Night Ferry',
    blurb: 'Five passengers came aboard, and the deckhand counts six. Freeform play, narrated by your own model.',
    path: 'games/night-ferry.scenario.yaml',
  },
].map((game) => {
  const kind = likelyKindOf(game.path);
  return kind?.hasSetUp ? { ...game, setUp: kind.id } : game;
});
