import type { ReactNode } from 'react';
import { type Card, isWild, rankOf, rankSign, type Suit, suitOf } from '../../engine/games/mayi/protocol.ts';

/** Drawn, not typed, since some phones turn the suit characters into emoji. */
const PIPS: Record<Suit | 'joker', string> = {
  S: 'M12 1C9 6 2 9.5 2 14.3c0 4.3 5.6 5.9 8.8 2.2C10.6 19.5 9.7 21.5 8 23h8c-1.7-1.5-2.6-3.5-2.8-6.5 3.2 3.7 8.8 2.1 8.8-2.2C22 9.5 15 6 12 1z',
  H: 'M12 22.5C9 17 1.5 13.5 1.5 7.7 1.5 1.7 9.8 .2 12 6.2 14.2 .2 22.5 1.7 22.5 7.7 22.5 13.5 15 17 12 22.5z',
  D: 'M12 .5Q16 7 21 12 16 17 12 23.5 8 17 3 12 8 7 12 .5z',
  C: 'M12 1a4.9 4.9 0 0 0-3.4 8.5A4.9 4.9 0 1 0 10.9 16C10.7 19.3 9.7 21.5 8 23h8c-1.7-1.5-2.7-3.7-2.9-7a4.9 4.9 0 1 0 2.3-6.5A4.9 4.9 0 0 0 12 1z',
  joker: 'm12 1 3.2 7.3 7.8.7-5.9 5.3 1.7 7.7L12 18l-6.8 4 1.7-7.7L1 9l7.8-.7z',
};

interface Props {
  card: Card;
  /** The natural that a wild in a run represents. */
  standsFor?: Card;
}

/** A picture only: whatever holds it gives the card's name. */
export function CardFace({ card, standsFor }: Props): ReactNode {
  const suit = suitOf(card) ?? 'joker';
  const pip = (className: string): ReactNode => (
    <svg className={className} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PIPS[suit]} />
    </svg>
  );
  const band = standsFor ? `=${rankSign(rankOf(standsFor))}` : 'wild';
  return (
    <span className="playing-card" data-suit={suit} aria-hidden="true">
      <span className="card-rank" data-sign={suit === 'joker' ? 'JK' : rankSign(rankOf(card))} />
      {pip('card-index')}
      {pip('card-pip')}
      {isWild(card) && <span className="card-wild" data-sign={band} />}
    </span>
  );
}
