/** Getting rid of cards once down. */
import { type Card, dearestWilds, isNatural, rankOf, suitOf, without } from '../cards/cards.ts';
import { type End, endsFor, extended, type Meld, spanOf } from '../cards/melds.ts';

/** `index` is the meld's place in the list that was given. */
export interface LayOff {
  card: Card;
  index: number;
  end: End;
}

/** How many wilds would have to go on a run before this natural could follow them. */
export function gapTo(meld: Meld, card: Card): number {
  if (meld.kind === 'set') return Infinity;
  const { suit, low, high } = spanOf(meld.cards);
  const gap = Math.max(low - rankOf(card), rankOf(card) - high) - 1;
  return suit === suitOf(card) && gap >= 0 ? gap : Infinity;
}

export function fitsAny(melds: readonly Meld[], card: Card): boolean {
  return melds.some((meld) => endsFor(meld, card).length > 0);
}

/** The next step in laying off naturals: one that fits, or else a wild that bridges the way to one. */
export function nextLayOff(hand: readonly Card[], melds: readonly Meld[]): LayOff | undefined {
  const naturals = hand.filter(isNatural).sort((a, b) => rankOf(b) - rankOf(a));
  // Runs come first, because a card on a run may make room for another.
  return (
    placeOn('run', naturals, melds) ?? bridge(naturals, dearestWilds(hand), melds) ?? placeOn('set', naturals, melds)
  );
}

/** Where to be rid of a wild. A set comes first: there it opens nothing for others, and cannot be swapped. */
export function placeWild(wilds: readonly Card[], melds: readonly Meld[]): LayOff | undefined {
  return placeOn('set', wilds, melds) ?? placeOn('run', wilds, melds);
}

/** The naturals that would still be held after every possible lay-off. */
export function stranded(hand: readonly Card[], melds: readonly Meld[]): Card[] {
  const step = nextLayOff(hand, melds);
  if (!step) return hand.filter(isNatural);
  const grown = melds.map((meld, index) => (index === step.index ? extended(meld, step.card, step.end) : meld));
  return stranded(without(hand, [step.card]), grown);
}

function placeOn(kind: Meld['kind'], cards: readonly Card[], melds: readonly Meld[]): LayOff | undefined {
  for (const card of cards) {
    for (const [index, meld] of melds.entries()) {
      const [end] = meld.kind === kind ? endsFor(meld, card) : [];
      if (end) return { card, index, end };
    }
  }
  return undefined;
}

function bridge(naturals: readonly Card[], wilds: readonly Card[], melds: readonly Meld[]): LayOff | undefined {
  const [wild] = wilds;
  const homeless = naturals.filter((card) => !fitsAny(melds, card));
  for (let gap = 1; wild && gap <= wilds.length; gap++) {
    for (const card of homeless) {
      const index = melds.findIndex((meld) => gapTo(meld, card) === gap);
      const run = melds[index];
      if (run) return { card: wild, index, end: rankOf(card) < spanOf(run.cards).low ? 'low' : 'high' };
    }
  }
  return undefined;
}
