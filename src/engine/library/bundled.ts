export interface BundledGame {
  id: string;
  title: string;
  blurb: string;
  /** Relative to `public/`. */
  path: string;
}

/** The games that come with the player. */
export const BUNDLED_GAMES: readonly BundledGame[] = [];
