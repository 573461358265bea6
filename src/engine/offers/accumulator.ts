import type { OfferError } from './errors.ts';
import type { Offer } from './protocol.ts';

/** What came of one action. It may have both offers and errors. */
export interface Formatted {
  offers: Offer[];
  errors: OfferError[];
  fallbacks: number;
}

export interface Tally extends Formatted {
  succeeded: number;
  failed: number;
}

export function emptyTally(): Tally {
  return { offers: [], errors: [], fallbacks: 0, succeeded: 0, failed: 0 };
}

export function hasFailed({ offers, errors }: Formatted): boolean {
  return offers.length === 0 && errors.length > 0;
}

export function accumulate(tally: Tally, formatted: Formatted): void {
  for (const offer of formatted.offers) tally.offers.push(offer);
  for (const error of formatted.errors) tally.errors.push(error);
  tally.fallbacks += formatted.fallbacks;
  tally[hasFailed(formatted) ? 'failed' : 'succeeded']++;
}
