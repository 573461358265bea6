import { type Card, isWild, rankOf, SUITS, suitOf, without } from '../cards/cards.ts';
import type { Contract } from '../cards/contracts.ts';

export const SORTINGS = ['rank', 'suit'] as const;
export type Sorting = (typeof SORTINGS)[number];

/** How a person holds their cards: kept sorted, or as they last arranged them. It has no bearing on the rules. */
export type HandOrder = Sorting | Card[];

export function usualSorting({ runs }: Contract): Sorting {
  return runs > 0 ? 'suit' : 'rank';
}

/** Sorting puts wilds last. In a hand that its player has arranged, new cards come last. */
export function inOrder(hand: readonly Card[], order: HandOrder): Card[] {
  if (typeof order === 'string') return hand.toSorted((a, b) => sortKey(a, order) - sortKey(b, order));
  const arrivals = without(hand, order);
  return [...without(order, without(order, hand)), ...arrivals];
}

function sortKey(card: Card, sorting: Sorting): number {
  // Black and red suits alternate, so that neighbours are easy to tell apart.
  const suit = [...'SHCD'].indexOf(suitOf(card) ?? '');
  const rank = rankOf(card);
  if (isWild(card)) return 1000 + (suit < 0 ? SUITS.length : suit);
  return sorting === 'rank' ? rank * SUITS.length + suit : suit * 100 + rank;
}
