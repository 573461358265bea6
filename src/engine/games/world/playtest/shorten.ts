import type { Driver } from './driver.ts';
import { type Position, trailTo } from './position.ts';

/** Takes a position from which to play a finding's last command, and gives the finding's new form if it still shows. */
export type Shows<T> = (position: Position) => Promise<T | undefined>;

/** Leaves out one stretch of commands after another, the longest first, for as long as the finding still shows. */
export async function shorten<T>(
  driver: Driver,
  end: Position,
  moves: number,
  shows: Shows<T>,
): Promise<T | undefined> {
  const hasMoves = driver.budget.allow(moves);
  let trail = trailTo(end);
  let best: T | undefined;
  const without = async (from: number, to: number): Promise<boolean> => {
    let position = trail[from]?.parent;
    // What follows would be typed in the wrong room.
    if (to < trail.length && position?.room !== trail[to - 1]?.room) return false;
    for (const { command, room } of trail.slice(to)) {
      if (!position) return false;
      position = (await driver.play(position, command)) ?? position;
      if (position.room !== room || position.ending) return false;
    }
    const shown = position && (await shows(position));
    if (!position || shown === undefined) return false;
    best = shown;
    trail = trailTo(position);
    return true;
  };

  for (let isShrinking = true; isShrinking; ) {
    isShrinking = false;
    for (let from = 0; from < trail.length; from++) {
      for (let to = trail.length; to > from; to--) {
        if (!hasMoves()) return best;
        // In one room there are too many stretches to try them all.
        const length = to - from;
        const isOneRoom = trail.slice(from, to).every(({ room }) => room === trail[from]?.parent?.room);
        if (isOneRoom && to < trail.length && length > 3 && (length & (length - 1)) !== 0) continue;
        if (!(await without(from, to))) continue;
        isShrinking = true;
        to = trail.length + 1;
      }
    }
  }
  return best;
}
