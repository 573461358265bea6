import type { Card } from '../cards/cards.ts';
import { type Contract, handsInGame } from '../cards/contracts.ts';
import { jokerPlace } from '../cards/melds.ts';
import type { Rules } from '../cards/rules.ts';
import type { GameSnapshot, Phase, Question } from '../engine.ts';
import { leadersOf } from '../machines/game.ts';
import type { FinishedHand, TabledMeld } from '../machines/happenings.ts';
import type { Seat } from '../machines/moves.ts';
import type { Sitter } from './seating.ts';

export type PlayerView = Sitter & { cards: number; down: boolean; mayIWins: number; total: number };

/** It has `justEnded` until a person next decides anything, so that they find its scores however they come back. */
export type LastHand = FinishedHand & { justEnded: boolean };

/** The game as one seat may see it. With no `seat`, it is what an onlooker sees. */
export type SeatView = {
  handNumber: number;
  handsInGame: number;
  contract: Contract;
  rules: Rules;
  phase: Phase;
  question: Question | null;
  dealer: Seat;
  turn: Seat;
  /** In this hand, by everybody. */
  turnsTaken: number;
  players: PlayerView[];
  stock: number;
  discard: { card: Card; live: boolean } | null;
  melds: TabledMeld[];
  mayI: { caller: Seat; asked: Seat; card: Card } | null;
  scores: number[][];
  lastHand: LastHand | null;
  /** Empty until the game is over. */
  winners: Seat[];
  seat: Seat | null;
  hand: Card[];
  /** The cards that last came to the hand. */
  fresh: Card[];
  lastError: string | null;
  /** Present if each person has a device. The `question` may then be another's, and is the seat's own if it is `asked`. */
  apart?: { asked: Seat[]; hasCalled: boolean };
};

/** Names each field that it lets through, so that nothing new in the snapshot leaks by default. */
export function seatView(
  game: GameSnapshot,
  sitters: readonly Sitter[],
  seat: Seat | null,
  justEnded: boolean,
): SeatView {
  const own = seat === null ? undefined : game.players[seat];
  const top = game.discards.at(-1);
  const { mayI, question } = game;
  return {
    handNumber: game.handNumber,
    handsInGame: handsInGame(game.rules),
    contract: game.contract,
    rules: game.rules,
    phase: game.phase,
    question,
    dealer: game.dealer,
    turn: game.turn,
    turnsTaken: game.turnsTaken,
    players: sitters.map((sitter, at) => ({
      ...sitter,
      cards: game.players[at]?.hand.length ?? 0,
      down: game.players[at]?.down ?? false,
      mayIWins: game.players[at]?.mayIWins ?? 0,
      total: game.totals[at] ?? 0,
    })),
    stock: game.stock.length,
    discard: top ? { card: top, live: game.live } : null,
    melds: game.melds,
    mayI: mayI && { caller: mayI.caller, asked: mayI.asking[0] ?? mayI.caller, card: mayI.card },
    scores: game.scores,
    lastHand: game.lastHand && { ...game.lastHand, justEnded },
    winners: game.phase === 'GAME_OVER' ? leadersOf(game.totals) : [],
    seat,
    hand: own?.hand ?? [],
    fresh: own?.fresh ?? [],
    // It may name a card, and only the seat that is being asked can have earned it.
    lastError: seat !== null && seat === (question?.seat ?? seat) ? game.lastError : null,
  };
}

/** Whether the view's question is for the seat that has the view. */
export function isAsked({ question, seat }: SeatView): boolean {
  return question !== null && question.seat === seat;
}

export function isDown({ players, seat }: SeatView): boolean {
  return seat !== null && players[seat]?.down === true;
}

/** Whether the card could be swapped for a joker on the table (rule 6.5). */
export function freesJoker(card: Card, { melds, rules }: SeatView): boolean {
  return rules.jokerSwaps && melds.some((meld) => jokerPlace(meld, card) >= 0);
}
