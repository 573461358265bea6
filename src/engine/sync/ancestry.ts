/**
 * A bookmark's stamp lists up to a hundred runs that it has replaced, which would be most of what each move sends. They
 * are the same for every move of one run, so the log is given them once.
 */
import type { Stamp } from '../storage/stamp.ts';
import type { Item } from './items.ts';
import type { Account } from './ledger.ts';

export function withoutAncestry(item: Item, { ancestries }: Account): Item {
  return restamped(item, (run, { [run]: own, ...others }) =>
    own !== undefined && Object.entries(others).every(([other, time]) => ancestries.get(run)?.[other] === time)
      ? { [run]: own }
      : undefined,
  );
}

export function withAncestry(item: Item, { ancestries }: Account): Item {
  return restamped(item, (run, replaced) => {
    const { [run]: _own, ...others } = replaced;
    if (Object.keys(others).length > 0) ancestries.set(run, others);
    return { ...ancestries.get(run), ...replaced };
  });
}

function restamped(
  item: Item,
  change: (run: string, replaced: Stamp['replaced']) => Stamp['replaced'] | undefined,
): Item {
  if (item.type !== 'bookmark') return item;
  const { by, replaced } = item.bookmark.stamp;
  const [run, ...more] = Object.keys(by);
  const changed = run !== undefined && more.length === 0 && change(run, replaced);
  return changed ? { ...item, bookmark: { ...item.bookmark, stamp: { by, replaced: changed } } } : item;
}
