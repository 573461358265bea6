import type { Pick } from '../task.ts';
import type { Strategy } from './strategy.ts';

export const sharedTargets: Strategy = {
  name: 'shared targets',
  applies: ({ shared }) => shared !== undefined,
  fault: (_task, slots) => (slots.length === 0 ? 'it has no slot for a shared target' : undefined),
  fillings: ({ shared = [] }, slots, pool) =>
    (shared === 'every' ? everyPick([...pool.keys()], slots.length) : shared).map(({ ids, fatal }) => ({
      targets: new Map(slots.map((slot, index) => [slot, pool.get(ids[index] ?? '')])),
      fatal,
    })),
};

function everyPick(pool: string[], length: number): Pick[] {
  if (length === 0) return [{ ids: [] }];
  return everyPick(pool, length - 1).flatMap(({ ids }) =>
    pool.filter((id) => !ids.includes(id)).map((id) => ({ ids: [...ids, id] })),
  );
}
