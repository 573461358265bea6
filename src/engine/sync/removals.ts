/** A save or a file that is deleted leaves nothing in the library, so it is known to be deleted by having been there. */
import { latestOf, type Stamp, type Stamped, stands } from '../storage/stamp.ts';
import { type Holding, nameOf, type Removal } from './items.ts';
import type { Account } from './ledger.ts';

/** Whether each write of `stamp` is one of the others', or one that they replaced. */
function isCovered({ by }: Stamp, others: Stamp[]): boolean {
  const known = latestOf(others.flatMap((other) => [other.by, other.replaced]));
  return Object.entries(by).every((write) => !stands(write, known));
}

function inForce({ removals }: Account): Removal[] {
  return [...removals.values()].filter(({ count }) => count % 2 === 1);
}

export function removedIn(account: Account): (written: Stamped) => boolean {
  const stamps = inForce(account).map(({ stamp }) => stamp);
  return ({ stamp }) => stamps.length > 0 && isCovered(stamp, stamps);
}

/** Tells whether it is news. */
export function addRemoval({ removals }: Account, removal: Removal): boolean {
  const key = nameOf(removal.stamp.by);
  const isNews = removal.count > (removals.get(key)?.count ?? 0);
  if (isNews) removals.set(key, removal);
  return isNews;
}

/** What was held at the last look, and has gone since without being written over or being deleted elsewhere. */
export function missingFrom(account: Account, holdings: Holding[]): Stamp[] {
  const names = new Set(holdings.map(({ name }) => name));
  const others = [...holdings.flatMap(({ stamp }) => stamp ?? []), ...inForce(account).map(({ stamp }) => stamp)];
  return [...account.held].flatMap(([name, stamp]) =>
    stamp && !names.has(name) && !isCovered(stamp, others) ? stamp : [],
  );
}

export function noteRemoved(account: Account, stamp: Stamp): void {
  addRemoval(account, { stamp, count: (account.removals.get(nameOf(stamp.by))?.count ?? 0) + 1 });
}

/** It has come here from a backup, which brings back whatever it holds. */
export function noteBroughtBack(account: Account, stamp: Stamp): void {
  for (const removal of inForce(account)) {
    if (isCovered(stamp, [removal.stamp])) addRemoval(account, { ...removal, count: removal.count + 1 });
  }
}
