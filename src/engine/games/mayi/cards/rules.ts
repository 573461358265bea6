/** The table options of section 11. Each game keeps its own. */
export type Rules = {
  seventhHand: boolean;
  jokerPoints: number;
  touchingRuns: boolean;
  jokerSwaps: boolean;
  /** How many May I? calls one player may win in a hand. */
  mayILimit: number | null;
};

export const STANDARD_RULES: Rules = {
  seventhHand: false,
  jokerPoints: 50,
  touchingRuns: false,
  jokerSwaps: true,
  mayILimit: null,
};

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 8;
export const CARDS_DEALT = 11;
export const TURNS_PER_PLAYER = 100;
