import { ownTargets } from './own-targets.ts';
import { sharedTargets } from './shared-targets.ts';
import { singleTarget } from './single-target.ts';
import type { Strategy } from './strategy.ts';

/** In order of precedence. */
export const STRATEGIES: readonly Strategy[] = [ownTargets, sharedTargets, singleTarget];
