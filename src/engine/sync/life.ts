/**
 * Whether a game or a playthrough is deleted. A deletion covers the changes that its device knew of, so anything done
 * meanwhile on another outweighs it. No clock has a say.
 */
import { latestOf } from '../storage/stamp.ts';

/** By device, a count. */
type Counts = Record<string, number>;

export interface Life {
  changed: Counts;
  /** How far the changes had got at each deletion. */
  deleted?: Counts;
}

export function isDeleted({ changed, deleted }: Life): boolean {
  return !!deleted && Object.entries(changed).every(([device, count]) => count <= (deleted[device] ?? 0));
}

/** Bringing it back from the bin is a change too. */
export function afterChange({ changed, deleted }: Life, device: string): Life {
  return { changed: { ...changed, [device]: (changed[device] ?? 0) + 1 }, deleted };
}

export function afterDeletion({ changed }: Life): Life {
  return { changed, deleted: changed };
}

export function mergeLives(a: Life, b: Life): Life {
  const deleted = (a.deleted || b.deleted) && latestOf([a.deleted ?? {}, b.deleted ?? {}]);
  return { changed: latestOf([a.changed, b.changed]), deleted };
}
