import type { Trying } from '../../../../studio/trying/trying.ts';
import { mapOf } from './map.ts';
import type { Sound } from './spots.ts';
import { stateOf } from './state.ts';
import { watch } from './watch.ts';

export const trying: Trying<Sound> = {
  open: watch,
  options: { author: 'true' },
  // It gives line numbers.
  fleeting: /^\s*\/rules\b/i,
  map: mapOf,
  state: stateOf,
};
