import type { Action } from './action.ts';
import { GESTURES } from './gestures.ts';
import { HANDLING } from './handling.ts';
import { LOOKING } from './looking.ts';
import { MECHANISMS } from './mechanisms.ts';
import { MOVING } from './moving.ts';
import { TALKING } from './talking.ts';

/** Where two actions read a command equally well, the earlier has it. */
export const STANDARD_ACTIONS: readonly Action[] = [
  ...LOOKING,
  ...HANDLING,
  ...MECHANISMS,
  ...MOVING,
  ...TALKING,
  ...GESTURES,
];
