import {
  ACE,
  type Card,
  cardOf,
  isNatural,
  isWild,
  JOKER,
  type Rank,
  rankOf,
  type Suit,
  suitOf,
  THREE,
} from './cards.ts';

export type MeldKind = 'set' | 'run';

/** A run's cards read from low to high, so a wild's place fixes the card that it stands for. */
export type Meld = { kind: MeldKind; cards: Card[] };

export type End = 'low' | 'high';

export interface Span {
  suit: Suit;
  low: Rank;
  high: Rank;
}

/** Rules 3.1 and 3.2. */
export const SHORTEST: Record<MeldKind, number> = { set: 3, run: 4 };

/** What the cards are meant as. A legal meld has two naturals or more, so it is never in doubt. */
export function meldOf(cards: readonly Card[]): Meld {
  const ranks = new Set(cards.filter(isNatural).map(rankOf));
  return { kind: ranks.size > 1 ? 'run' : 'set', cards: [...cards] };
}

export function rankOfSet(cards: readonly Card[]): Rank {
  return rankOf(cards.find(isNatural) ?? JOKER);
}

/** Reckoned from the run's first natural. */
export function spanOf(cards: readonly Card[]): Span {
  const index = cards.findIndex(isNatural);
  const first = cards[index] ?? JOKER;
  const low = rankOf(first) - index;
  return { suit: suitOf(first) ?? 'S', low, high: low + cards.length - 1 };
}

/** Whether each natural is as many ranks above the first as it is places after it. */
export function readsInOrder(cards: readonly Card[]): boolean {
  const { low } = spanOf(cards);
  return cards.every((card, index) => isWild(card) || rankOf(card) === low + index);
}

/** Rule 3.4. */
export function mostWilds(size: number): number {
  return Math.floor(size / 2);
}

/** Why this cannot be laid as a new meld, if it cannot. It names no card, since the cards are still in a hand. */
export function meldFault({ kind, cards }: Meld): string | undefined {
  const naturals = cards.filter(isNatural);
  if (cards.length - naturals.length > mostWilds(cards.length)) return 'has more wilds than naturals';
  if (kind === 'set') return cards.length < SHORTEST.set ? 'is too short: a set needs three cards' : undefined;
  if (new Set(naturals.map(suitOf)).size > 1) return 'is neither a set of one rank nor a run in one suit';
  if (cards.length < SHORTEST.run) return 'is too short: a run needs four cards';
  if (!readsInOrder(cards)) return 'is not a run of unbroken ranks';
  const { low, high } = spanOf(cards);
  return low < THREE || high > ACE ? 'puts a wild below the three or above the ace' : undefined;
}

/** The natural that each place in a run represents. */
export function representedBy(run: readonly Card[]): Card[] {
  const { suit, low } = spanOf(run);
  return run.map((_, index) => cardOf(low + index, suit));
}

/** Rules 6.3 and 6.4: where the card could be laid off. A set grows at its `high` end. */
export function endsFor({ kind, cards }: Meld, card: Card): End[] {
  if (kind === 'set') return isWild(card) || rankOf(card) === rankOfSet(cards) ? ['high'] : [];
  const { suit, low, high } = spanOf(cards);
  const takes = (rank: Rank): boolean => rank >= THREE && rank <= ACE && (isWild(card) || card === cardOf(rank, suit));
  return (['high', 'low'] as const).filter((end) => takes(end === 'high' ? high + 1 : low - 1));
}

export function extended<Laid extends Meld>(meld: Laid, card: Card, end: End): Laid {
  return { ...meld, cards: end === 'low' ? [card, ...meld.cards] : [...meld.cards, card] };
}

/** Rule 6.5: the place of the joker that stands for this card, or -1. */
export function jokerPlace({ kind, cards }: Meld, card: Card): number {
  if (kind === 'set' || !cards.includes(JOKER)) return -1;
  const place = representedBy(cards).indexOf(card);
  return cards[place] === JOKER ? place : -1;
}
