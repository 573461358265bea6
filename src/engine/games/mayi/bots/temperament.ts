import type { Contract } from '../cards/contracts.ts';

/** The strong bot's weights, found by play against baseline bots. Gains and costs are in the units of `prospect`. */
export const TEMPERAMENT = {
  earlyHands: {
    /** How many naturals will come within reach, by draw, discard or call, while it still matters. */
    naturalsSeen: 3.4,
    /** How many cards will be drawn in that time: the only way that wilds come. */
    cardsDrawn: 2.2,
    /** Counted as a fraction of a copy, for a card that may return when the discards are reshuffled. */
    secondChance: 0.13,
    /** Above 1, the best plans count for more than their share. */
    focus: 2.5,
    /** The least gain for which the discard is better than a draw from the stock. */
    takeFrom: 0.42,
    /** The cost of holding a point while nobody is close to going out. */
    pointCost: 0.002,
    /** Added to that each time play goes round the table. */
    perRound: 0.0007,
    /** How steeply that cost rises as the prospect falls. */
    despair: 0.35,
    /** In points: the reluctance to hand a wild to the next player. */
    wildWorth: 150,
    /** The cost of discarding a card that the next player seems to be collecting. */
    feedCost: 0.04,
  },
  lastHand: {
    naturalsSeen: 2.4,
    cardsDrawn: 4.3,
    secondChance: 0.11,
    focus: 2.4,
    takeFrom: 0.14,
    pointCost: 0.013,
    perRound: 0.0025,
    despair: 0.6,
    wildWorth: 15,
    feedCost: 0.07,
  },
  calling: {
    /** The least gain that is worth two more cards. */
    callFrom: 0.03,
    /** Added to that for each call already won, and in proportion to the danger. */
    perWin: 0.04,
    perDanger: 0.5,
  },
  danger: {
    /** The chance that a down player with one card goes out on their next turn, and how each further card scales it. */
    lastCard: 0.25,
    perCard: 0.42,
    /** The cost of holding a point, in proportion to the danger. */
    pointCost: 0.03,
    /** The worth of a card that can be laid off once down. */
    fitWorth: 0.13,
  },
  /** These are in points. */
  down: {
    /** The cost of each card that cannot be laid off, beyond its points. */
    cardCost: 4,
    /** The worth of a card that is one rank short of fitting a run. */
    nearFitWorth: 3,
    /** The most points that are worth risking in order to keep a wild as a bridge. */
    bridgeWorth: 1.5,
    feedCost: 2.5,
  },
};

export function weightsFor({ everyCard }: Contract): typeof TEMPERAMENT.earlyHands {
  return everyCard ? TEMPERAMENT.lastHand : TEMPERAMENT.earlyHands;
}
