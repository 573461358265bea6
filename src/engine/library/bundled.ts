export interface BundledGame {
  id: string;
  title: string;
  blurb: string;
  /** Relative to `public/`. */
  path: string;
}

/** The games that come with the player. */
export const BUNDLED_GAMES: readonly BundledGame[] = [
  {
    id: 'borrowed-light',
    title: 'Borrowed Light',
    blurb:
      'The inn’s fire has burned for three hundred years, and you have just let it go out. A gentle first text game.',
    path: 'games/borrowed-light.yaml',
  },
];
