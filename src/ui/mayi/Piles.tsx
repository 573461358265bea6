import type { ReactNode } from 'react';
import { type Card, cardName, type Panel } from '../../engine/games/mayi/protocol.ts';
import type { Offer } from '../../engine/offers/protocol.ts';
import { CardFace } from './CardFace.tsx';
import type { Moves } from './use-moves.ts';

interface Props {
  panel: Panel;
  moves: Moves;
  /** The one card that is picked, which a tap on the pile discards. */
  card?: Card;
}

export function Piles({ panel: { stock, discard }, moves, card }: Props): ReactNode {
  const [draw] = moves.offered(['draw-stock']);
  const [take] = moves.offered(['draw-discard']);
  const [drop] = card ? moves.offered(['discard'], card) : [];
  const top = discard ? `${cardName(discard.card)}, ${discard.live ? 'live' : 'dead'}` : 'empty';
  const pile = (name: string, offer: Offer | undefined, picture: ReactNode, caption: string): ReactNode => (
    <button
      type="button"
      className="pile"
      aria-label={offer ? `${name}. ${offer.label}` : name}
      aria-disabled={!offer || !moves.ready}
      data-lit={offer !== undefined}
      onClick={() => offer && moves.play(offer.command)}
    >
      <span className="pile-place">{picture}</span>
      <span className="pile-caption" data-sign={caption} />
    </button>
  );
  return (
    <div className="piles" data-dead={discard?.live === false}>
      {pile(`Stock: ${stock} left`, draw, stock > 0 && <span className="playing-card card-back" />, `Stock ${stock}`)}
      {pile(
        `Discard pile: ${top}`,
        take ?? drop,
        discard && <CardFace key={discard.card} card={discard.card} />,
        discard?.live === false && !drop ? 'Dead' : 'Discard',
      )}
    </div>
  );
}
