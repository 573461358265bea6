import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const PACES = { slow: 'Slow', steady: 'Steady', quick: 'Quick', instant: 'At once' };
export type Pace = keyof typeof PACES;

/** How long each of the bots' moves stays on show. */
export const BEAT_MS: Record<Pace, number> = { slow: 1600, steady: 850, quick: 400, instant: 0 };

/** A choice for this device, not for one game. */
export const usePace = create<{ pace: Pace }>()(
  persist((): { pace: Pace } => ({ pace: 'steady' }), { name: 'inglenook-may-i' }),
);

export function changePace(pace: Pace): void {
  try {
    usePace.setState({ pace });
  } catch {
    // Storage is full. The change has been made, and lasts until the tab is closed.
  }
}
