import type { ReactNode } from 'react';
import type { Offer } from '../../engine/offers/protocol.ts';
import { OfferChip } from './OfferChip.tsx';

/** In reading order, with the middle left for LOOK. */
const POINTS = new Map([
  ['northwest', 'NW'],
  ['north', 'N'],
  ['northeast', 'NE'],
  ['west', 'W'],
  ['look', 'look'],
  ['east', 'E'],
  ['southwest', 'SW'],
  ['south', 'S'],
  ['southeast', 'SE'],
]);

export function isOnCompass(offer: Offer): boolean {
  return POINTS.has(pointOf(offer));
}

export function Compass({ offers }: { offers: readonly Offer[] }): ReactNode {
  return (
    <fieldset className="compass" aria-label="Compass">
      {[...POINTS].map(([point, face]) => {
        const offer = offers.find((candidate) => pointOf(candidate) === point);
        if (!offer) return <span key={point} className="no-exit" />;
        return (
          <OfferChip key={point} offer={offer} className={offer.group}>
            {face}
          </OfferChip>
        );
      })}
    </fieldset>
  );
}

function pointOf({ group, direction = '', command }: Offer): string {
  return group === 'general' && command === 'look' ? command : group === 'exit' ? direction : '';
}
