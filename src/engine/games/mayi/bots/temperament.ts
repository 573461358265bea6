/** The strong bot's weights, found by play against baseline bots. Gains and costs are in the units of `prospect`. */
export const TEMPERAMENT = {
  earlyHands: {
    /** How many naturals will come within reach, by draw, discard or call, while it still matters. */
    naturalsSeen: 8,
    /** How many cards will be drawn in that time: the only way that wilds come. */
    cardsDrawn: 4,
    /** Counted as a fraction of a copy, for a card that may return when the discards are reshuffled. */
    secondChance: 0.05,
    /** Above 1, the best plans count for more than their share. */
    focus: 1.5,
    /** The least gain for which the discard is better than a draw from the stock. */
    takeFrom: 0.2,
    /** The cost of holding a point while nobody is close to going out. */
    pointCost: 0.003,
    /** Added to that each time play goes round the table. */
    perRound: 0.002,
    /** How steeply that cost rises as the prospect falls. */
    despair: 0.4,
    /** In points: the reluctance to hand a wild to the next player. */
    wildWorth: 30,
    /** The cost of discarding a card that the next player seems to be collecting. */
    feedCost: 0.05,
  },
  lastHand: {
    naturalsSeen: 8,
    cardsDrawn: 4,
    secondChance: 0.05,
    focus: 1.5,
    takeFrom: 0.2,
    pointCost: 0.003,
    perRound: 0.002,
    despair: 0.4,
    wildWorth: 30,
    feedCost: 0.05,
  },
  calling: {
    /** The least gain that is worth two more cards. */
    callFrom: 0.3,
    /** Added to that for each call already won, and in proportion to the danger. */
    perWin: 0.1,
    perDanger: 2,
  },
  danger: {
    /** The chance that a down player with one card goes out on their next turn, and how each further card scales it. */
    lastCard: 0.35,
    perCard: 0.6,
    /** The cost of holding a point, in proportion to the danger. */
    pointCost: 0.1,
    /** The worth of a card that can be laid off once down. */
    fitWorth: 0.1,
  },
  /** These are in points. */
  down: {
    /** The cost of each card that cannot be laid off, beyond its points. */
    cardCost: 8,
    /** The worth of a card that is one rank short of fitting a run. */
    nearFitWorth: 4,
    /** The most points that are worth risking in order to keep a wild as a bridge. */
    bridgeWorth: 3,
    feedCost: 2,
  },
};
