/** Merges a game's waiting items into the library, as a backup's would be. */
import { addTo } from '../library/annotations/record.ts';
import { joined } from '../library/cards.ts';
import { ifItIsGame } from '../library/digest.ts';
import type { Library, RowChange } from '../library/library.ts';
import { mergeFiles } from '../library/merge/files.ts';
import { type GameCard, isWritten } from '../library/protocol.ts';
import { CARD, soundFields } from '../library/rows.ts';
import { FILE_USES } from '../protocol.ts';
import type { Stamp } from '../storage/stamp.ts';
import { type Item, ofType } from './items.ts';
import type { Account } from './ledger.ts';
import type { SyncOffer } from './protocol.ts';
import { removedIn } from './removals.ts';

export interface MergedGame {
  merged: Item[];
  /** It needs something that was read from the log before, and is no longer here. */
  lacksEarlier?: boolean;
  offer?: SyncOffer;
}

/** Everything waits until there is a card. */
export async function mergeGame(
  library: Library,
  account: Account,
  ours: GameCard | undefined,
  isOpen: boolean,
): Promise<MergedGame> {
  const items = [...account.waiting.values()].filter(({ type }) => type !== 'parcel' && type !== 'want');
  const cards = ofType(items, 'card').map(({ card }) => card);
  const [first = ours] = cards;
  if (!first) return { merged: [] };
  if (isWritten(first)) return mergeStory(library, account, cards.length > 0 ? cards : [first], items, ours, isOpen);

  const { id } = first;
  const join: RowChange = (row) => {
    const card = cards.reduce((all, each) => joined(each, all), joined(first, soundFields(CARD, row)));
    return { ...card, deletedAt: row?.deletedAt };
  };
  const bytes = await ifItIsGame(id, ofType(items, 'game')[0]?.bytes);
  if (bytes) await library.addGame(id, bytes, join);
  else if (cards.length > 0) await library.changeRow('cards', id, join);

  const writes = ofType(items, 'annotation').map(({ write }) => write);
  const sittings: Record<string, number> = {};
  for (const { id, ms } of ofType(items, 'sitting')) sittings[id] = Math.max(sittings[id] ?? 0, ms);
  if (writes.length + Object.keys(sittings).length > 0) await addTo(library, [id], () => [{ writes, sittings }]);

  const hasRemovals = account.isUnsettled && account.removals.size > 0;
  for (const use of FILE_USES) {
    const theirs = ofType(items, 'file').flatMap((item) => (item.use === use ? item.file : []));
    if (theirs.length > 0 || (hasRemovals && use !== 'papers'))
      await mergeFiles(library.filesOf(id).store, use, theirs, 0, removedIn(account));
  }
  return { merged: items };
}

/** A new story is not listed while any of its source is still on its way. While one `isOpen`, what clashes waits. */
async function mergeStory(
  library: Library,
  account: Account,
  cards: GameCard[],
  items: Item[],
  ours: GameCard | undefined,
  isOpen: boolean,
): Promise<MergedGame> {
  if (!ours && ofType(account.waiting.values(), 'parcel').length > 0) return { merged: [] };
  const { restoreStory, lacksContents } = await import('../studio/keeping/restore.ts');
  const files = ofType(items, 'file');
  const held: Stamp[] = [];
  for (const [index, card] of cards.entries()) {
    const theirs = index > 0 ? [] : files.map(({ use, file }) => ({ ...file, use, story: card.id }));
    const restored = await restoreStory(library, card, theirs, { isRemoved: removedIn(account), holdsClashes: isOpen });
    held.push(...restored.held.map(({ stamp }) => stamp));
  }
  const hasNewVersion = files.some(({ use }) => use === 'versions') && account.waiting.size === items.length;
  const waiting = files.filter(({ file }) => held.includes(file.stamp));
  const paths = [...new Set(waiting.map(({ file }) => file.name))];
  return {
    merged: items.filter((item) => !waiting.some((file) => file === item)),
    lacksEarlier: ours && hasNewVersion && (await lacksContents(library, ours.id)),
    offer: ours && paths.length > 0 ? { type: 'writing', owner: ours.id, paths } : undefined,
  };
}
