/** Merges a playthrough's waiting items into the library, as a backup's would be. */
import type { Library } from '../library/library.ts';
import { loadStored } from '../library/load.ts';
import { Merge } from '../library/merge/merge.ts';
import type { Bookmark, ProgressRecord } from '../playthrough/records.ts';
import { stands } from '../storage/stamp.ts';
import { type Item, type Name, ofType } from './items.ts';
import type { Account } from './ledger.ts';
import { NamedMoments } from './moment-names.ts';
import type { SyncOffer } from './protocol.ts';
import { removedIn } from './removals.ts';

const HISTORY_LENGTH = 100;
/** No moment has this name, so a merge passes over it. */
const NOWHERE: Bookmark = { position: { moment: -1 }, tip: -1, move: -1, movedAt: 0, stamp: { by: {}, replaced: {} } };

export interface MergedPlaythrough {
  merged: Item[];
  offer?: SyncOffer;
}

/** An item waits for the moments that it refers to. If the playthrough `isOpen`, so does every bookmark. */
export async function mergePlaythrough(
  library: Library,
  id: string,
  gameId: string,
  account: Account,
  isOpen: boolean,
): Promise<MergedPlaythrough> {
  const ours = await loadStored(library.storageOf(id, gameId));
  const { timeline, record } = ours;
  const hadMoments = timeline.nextId > 0;
  const named = await NamedMoments.of(timeline, account.moments);
  const { moments, rest } = readyIn([...account.waiting.values()], named);
  const whole = ofType(rest, 'origin')[0]?.origin ?? ours.origin;
  if (!whole || (!hadMoments && moments.length === 0)) return { merged: [] };

  const places = ofType(rest, 'bookmark');
  const keepsPlace = isOpen && record !== undefined;
  const commands = moments.flatMap(({ moment }) => moment.command || []);
  const theirs: ProgressRecord = {
    ...whole,
    ...NOWHERE,
    rivals: places.map(({ bookmark }) => bookmark),
    updatedAt: [whole.createdAt, ...(keepsPlace ? [] : places.map(({ updatedAt }) => updatedAt))].sort().at(-1) ?? '',
    history: [...(record?.history ?? []), ...commands].slice(-HISTORY_LENGTH),
    revision: 0,
    turn: 0,
    nextMomentId: 0,
  };
  const merge = new Merge(ours, hadMoments, named, theirs, {
    saves: ofType(rest, 'save').map(({ save }) => save),
    notes: ofType(rest, 'note').map(({ note }) => note),
    edits: rest.flatMap((item) => (item.type === 'edit' ? item.edit : [])),
    names: rest.flatMap((item) => (item.type === 'title' ? item.edit : [])),
  });
  for (const { name, moment } of moments) await merge.addMoment({ ...moment, id: name });
  await merge.finish({ keepsPlace, isRemoved: removedIn(account) });
  account.moments = await named.record();
  if (!keepsPlace) return { merged: [...moments, ...rest] };

  const standing = places.filter(({ bookmark }) => places.every((other) => isBeyond(bookmark, other.bookmark)));
  const merged = [...moments, ...rest.filter((item) => !standing.some((place) => place === item))];
  const [followed, ...rivals] = await merge.bookmarks();
  const placeOf = async ({ position }: Bookmark): Promise<{ owner: string; turn: number; room?: string }> => {
    const at = await timeline.find(position.moment);
    return { owner: id, turn: at?.turn ?? 0, room: at?.place?.name };
  };
  if (standing.length > 0 && followed && followed.position.moment !== record.position.moment)
    return { merged, offer: { type: 'place', ...(await placeOf(followed)) } };
  // The latest move is followed, though it be one look at a device that had fallen far behind.
  for (const rival of rivals) {
    const place = await placeOf(rival);
    if (place.turn > record.turn) return { merged, offer: { type: 'branch', ...place, moment: rival.position.moment } };
  }
  return { merged };
}

function isBeyond({ stamp }: Bookmark, other: Bookmark): boolean {
  return Object.entries(stamp.by).some((write) => stands(write, other.stamp.replaced));
}

/** Moments come with each parent before its children. */
function readyIn(items: Item[], named: NamedMoments): { moments: (Item & { type: 'moment' })[]; rest: Item[] } {
  const coming = new Set<Name>();
  const has = (name: Name | undefined): boolean =>
    name === undefined || coming.has(name) || named.idOf(name) !== undefined;
  const moments: (Item & { type: 'moment' })[] = [];
  for (let left = ofType(items, 'moment'), before = -1; moments.length > before; ) {
    before = moments.length;
    left = left.filter((item) => {
      if (!item.isOrphan && !has(item.moment.parent)) return true;
      coming.add(item.name);
      moments.push(item);
      return false;
    });
  }
  const isReady = (item: Item): boolean => {
    if (item.type === 'bookmark')
      return [item.bookmark.position.moment, item.bookmark.tip, item.bookmark.move].every(has);
    if (item.type === 'save') return has(item.save.position.moment);
    return item.type === 'note' ? has(item.note.moment) : ['origin', 'edit', 'title'].includes(item.type);
  };
  return { moments, rest: items.filter(isReady) };
}
