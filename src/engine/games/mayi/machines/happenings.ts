import type { Card } from '../cards/cards.ts';
import type { Meld } from '../cards/melds.ts';
import type { Seat } from './moves.ts';

/** `number` is what commands call it by. */
export type TabledMeld = Meld & { number: number; owner: Seat };

/** Why a hand ended: somebody went out (9.1), the stock could not be refilled (8.2), or turns ran out (9.5). */
export type Ending = 'out' | 'stock' | 'turns';

/** `hands` are the cards that each seat was left with, dearest first. Once they are scored they are no secret. */
export type HandResult = { handNumber: number; ending: Ending; out: Seat | null; hands: Card[][]; points: number[] };

export type FinishedHand = HandResult & { melds: TabledMeld[] };

/**
 * What everybody at the table sees happen, and so never a hidden card. `meld` is the meld as the move leaves it,
 * and `uncovered` is the dead card that is now on top of the discard pile.
 */
export type Happening =
  | { type: 'dealt'; handNumber: number; dealer: Seat; upcard: Card; stock: number }
  | { type: 'drew'; seat: Seat }
  | { type: 'took'; seat: Seat; card: Card; uncovered: Card | null }
  | { type: 'laidDown'; seat: Seat; melds: TabledMeld[] }
  | { type: 'laidOff'; seat: Seat; card: Card; meld: TabledMeld }
  | { type: 'swapped'; seat: Seat; card: Card; meld: TabledMeld }
  | { type: 'discarded'; seat: Seat; card: Card }
  | { type: 'called'; seat: Seat; card: Card }
  /** Rule 7.11: they called at the same time as the `caller`, who comes before them. */
  | { type: 'outranked'; seat: Seat; caller: Seat }
  | { type: 'allowed'; seat: Seat }
  | { type: 'won'; seat: Seat; caller: Seat; card: Card; penalty: boolean; uncovered: Card | null }
  | { type: 'reshuffled'; stock: number }
  | ({ type: 'handEnded' } & HandResult)
  | { type: 'gameEnded'; totals: number[]; winners: Seat[] };
