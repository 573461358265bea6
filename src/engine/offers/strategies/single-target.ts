import { normalise } from '../targets.ts';
import type { Strategy } from './strategy.ts';

export const singleTarget: Strategy = {
  name: 'single target or none',
  applies: () => true,
  fault: ({ target }, slots) =>
    target !== undefined && slots.length === 0 ? 'it has no slot for its target' : undefined,
  fillings: ({ target, fatal }, slots) => [
    { targets: new Map(slots.map((slot, index) => [slot, index === 0 ? normalise(target) : undefined])), fatal },
  ],
};
