import type { ReactNode } from 'react';
import { cardName, isWild, type Meld, meldInFull, representedBy } from '../../engine/games/mayi/protocol.ts';
import { CardFace } from './CardFace.tsx';
import { keyed } from './use-selection.ts';

export function MeldCards({ meld }: { meld: Meld }): ReactNode {
  const represented = meld.kind === 'run' ? representedBy(meld.cards) : [];
  const label = meld.kind === 'run' ? meldInFull(meld) : `${meldInFull(meld)}: ${meld.cards.map(cardName).join(', ')}`;
  return (
    <span className="meld-cards" role="img" aria-label={label}>
      {keyed(meld.cards).map(({ card, key }, place) => (
        <CardFace key={key} card={card} standsFor={isWild(card) ? represented[place] : undefined} />
      ))}
    </span>
  );
}
