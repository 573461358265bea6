/** The one place that names the kinds of game. Each is loaded only when a file of its kind is opened. */
import type { OpenGame } from './game.ts';
import { looksLikeScenario } from './games/freeform/signature.ts';
import { looksLikeGlulx, looksLikeHugo } from './games/glk/signature.ts';
import { looksLikeMayI } from './games/mayi/signature.ts';
import type { Mistake } from './games/world/format/mistakes.ts';
import { looksLikeWorldStory } from './games/world/signature.ts';
import { looksLikeZcode } from './games/zmachine/signature.ts';

export interface Kind {
  /** Stored with each playthrough, so it never changes. */
  id: string;
  /** A cheap look at the content. Claim a damaged file too, so that `open` can say what is wrong with it. */
  recognises(bytes: Uint8Array): boolean;
  load(): Promise<{ open: OpenGame }>;
}

/** The first to recognise a file gets it, so the surer signatures come first. */
export const KINDS: readonly Kind[] = [
  { id: 'glulx', recognises: looksLikeGlulx, load: () => import('./games/glk/glulx.ts') },
  { id: 'hugo', recognises: looksLikeHugo, load: () => import('./games/glk/hugo.ts') },
  { id: 'zmachine', recognises: looksLikeZcode, load: () => import('./games/zmachine/index.ts') },
  { id: 'mayi', recognises: looksLikeMayI, load: () => import('./games/mayi/index.ts') },
  { id: 'freeform', recognises: looksLikeScenario, load: () => import('./games/freeform/index.ts') },
  { id: 'world', recognises: looksLikeWorldStory, load: () => import('./games/world/index.ts') },
];

/** Every mistake in a world story, whether or not it can be played. */
export async function checkWorldStory(bytes: Uint8Array): Promise<Mistake[]> {
  return (await import('./games/world/index.ts')).check(bytes);
}
