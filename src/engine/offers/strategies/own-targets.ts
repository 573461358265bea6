import { normalise } from '../targets.ts';
import type { Strategy } from './strategy.ts';

export const ownTargets: Strategy = {
  name: 'own targets',
  applies: ({ own }) => own !== undefined,
  fault: ({ own }, slots) => {
    const undefinedSlot = slots.find((slot) => !own?.slots.some(({ name }) => name === slot));
    return undefinedSlot && `nothing defines {${undefinedSlot}}`;
  },
  fillings: ({ own }, slots) =>
    (own?.combinations ?? []).map(({ targets, fatal }) => ({
      targets: new Map(
        slots.map((slot) => [slot, normalise(Object.hasOwn(targets, slot) ? targets[slot] : undefined)]),
      ),
      fatal,
    })),
};
