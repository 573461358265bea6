/**
 * All that the page knows of May I?: the panel's data, the events, and the pure functions that put them into words,
 * so that the page and the terminal say the same things and the page holds no rule of its own.
 */
import type { SeatView } from './table/seat-view.ts';
import type { Asking } from './table/seating.ts';

export type { Arrangement } from './cards/arrangements.ts';
export {
  type Card,
  cardName,
  costOf,
  isCard,
  isWild,
  rankOf,
  rankSign,
  type Suit,
  suitOf,
  theCard,
  without,
} from './cards/cards.ts';
export { contractFor } from './cards/contracts.ts';
export { type Meld, meldOf, representedBy } from './cards/melds.ts';
export { CARDS_DEALT, FEWEST_PLAYERS, MOST_PLAYERS, type Rules } from './cards/rules.ts';
export { whyNotContract } from './cards/shortfall.ts';
export { arrangementsOfAll } from './cards/wild-placings.ts';
export type { Ending, Happening, TabledMeld } from './machines/happenings.ts';
export type { Seat } from './machines/moves.ts';
export { type Options, readOptions } from './options.ts';
export { inOrder } from './table/hand-order.ts';
export { isAsked, type LastHand, type PlayerView } from './table/seat-view.ts';
export { type Asking, type BotLevel, LONGEST_NAME, namesFor } from './table/seating.ts';
export { hintInTaps } from './words/hint.ts';
export { contractInFull, narrate, verdict } from './words/narration.ts';
export type { ActionId } from './words/offers.ts';
export { addressedTo, capitalised, does, meldInFull, nameAt, whom, whose } from './words/phrases.ts';
export { statusOf, waitingReport } from './words/reports.ts';
export { rulebook } from './words/rulebook.ts';

/** `View.panel`, and `view` at the command line. Each event of a reply is a `Happening`. */
export type Panel = SeatView & { ask: Asking };
