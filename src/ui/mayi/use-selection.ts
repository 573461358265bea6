import { useState } from 'react';
import type { Card } from '../../engine/games/mayi/protocol.ts';

/** `key` tells apart two copies of one card, and follows a card when the hand is rearranged. */
export interface HeldCard {
  card: Card;
  key: string;
}

export interface Selection {
  held: HeldCard[];
  /** In the order in which they were picked. */
  picked: HeldCard[];
  toggle(key: string): void;
}

export function keyed(cards: readonly Card[]): HeldCard[] {
  return cards.map((card, index) => ({
    card,
    key: `${card}-${cards.slice(0, index).filter((other) => other === card).length}`,
  }));
}

/** Lasts until a card comes or goes. Unless `several` may be picked, a new pick replaces the last. */
export function useSelection(hand: readonly Card[], several: boolean): Selection {
  const holding = hand.toSorted().join();
  const [state, setState] = useState<{ holding: string; keys: string[] }>({ holding, keys: [] });
  if (state.holding !== holding) setState({ holding, keys: [] });
  const { keys } = state;
  const held = keyed(hand);
  return {
    held,
    picked: keys.flatMap((key) => held.filter((card) => card.key === key)),
    toggle: (key) => {
      const others = keys.filter((other) => other !== key);
      setState({ holding, keys: keys.includes(key) ? others : [...(several ? others : []), key] });
    },
  };
}
