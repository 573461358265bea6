/** Lists what the library holds of a game or a playthrough, as items. It is what a backup of it would hold. */
import { recordIn } from '../library/annotations/record.ts';
import { joined } from '../library/cards.ts';
import { ifItIsGame } from '../library/digest.ts';
import type { Library } from '../library/library.ts';
import { loadStored } from '../library/load.ts';
import { bookmarkOf } from '../library/merge/merge.ts';
import { type GameCard, isWritten } from '../library/protocol.ts';
import { CARD, soundFields } from '../library/rows.ts';
import type { Bookmark } from '../playthrough/records.ts';
import { FILE_USES, type FileUse, STORY_USES } from '../protocol.ts';
import { type FileStore, type StampedFile, stamped } from '../storage/game-files.ts';
import { type Content, type Holding, holding, type Name, nameOf } from './items.ts';
import type { Account } from './ledger.ts';
import { NamedMoments } from './moment-names.ts';

/** From this size a game's file is a parcel, so that it travels once however often the log is begun again. */
const SMALLEST_KEPT_PARCEL = 16_000;

/** The player deletes none of these by itself. A story's contents go with the last version that needs them. */
const NEVER_CHANGED: readonly FileUse[] = ['papers', 'contents'];
const EXTRAS: readonly FileUse[] = ['papers', 'resources'];

export interface Holdings {
  holdings: Holding[];
  /** Something could not be read, so what is not listed may be there all the same. */
  isDamaged: boolean;
  /** The names of the moments that have been stored since the last look. */
  newMoments: Name[];
}

export const GAME_FILE = nameOf('game');

export async function holdingsOfGame(library: Library, card: GameCard, account: Account): Promise<Holdings> {
  const found: Holdings = { holdings: [], isDamaged: false, newMoments: [] };
  const { holdings } = found;
  const { store } = library.filesOf(card.id);
  for (const use of isWritten(card) ? STORY_USES : FILE_USES) await addFiles(store, use, account, found);

  const { writes, sittings } = recordIn((await library.readAnnotations([card.id]))[0]);
  for (const write of writes) holdings.push(holding({ type: 'annotation', write }, [write.field, write.stamp.by]));
  for (const [id, ms] of Object.entries(sittings))
    holdings.push({ ...holding({ type: 'sitting', id, ms }), isSlight: true });

  const read = async (): Promise<Content | undefined> => {
    const bytes = await ifItIsGame(card.id, await library.readGame(card.id));
    return bytes && { type: 'game', bytes };
  };
  if (!isWritten(card) && (account.held.has(GAME_FILE) || (await read()))) {
    const parcel = card.size >= SMALLEST_KEPT_PARCEL ? { size: card.size, holds: 'game' as const } : undefined;
    holdings.push({ name: GAME_FILE, type: 'game', parcel, read });
  }
  // Last, since another device lists a game as soon as it has the card.
  const sound = soundFields(CARD, card) as GameCard;
  holdings.push(
    holding({ type: 'card', card: isWritten(card) ? { ...sound, deletedAt: undefined } : joined(sound, {}) }),
  );
  return found;
}

async function addFiles(store: FileStore, use: FileUse, account: Account, found: Holdings): Promise<void> {
  const labels = await store.labels(use);
  const fileAt = async (label: string): Promise<StampedFile | undefined> => {
    const file = await store.get(use, label);
    return file && stamped(use, label, file);
  };
  const nameOfFile = ({ name, stamp }: StampedFile): Name => nameOf('file', use, name, stamp.by);
  const listing = account.listings.get(use);
  const known = JSON.stringify(listing?.labels) === JSON.stringify(labels) ? listing?.files : undefined;
  const files: { name: Name; size: number }[] = [];
  for (const [index, label] of labels.entries()) {
    const file = known ? undefined : await fileAt(label);
    const listed = file ? { name: nameOfFile(file), size: file.bytes.length } : known?.[index];
    found.isDamaged ||= !listed;
    if (!listed) continue;
    const { name, size } = listed;
    files.push(listed);
    const isKept = size >= SMALLEST_KEPT_PARCEL && (EXTRAS.includes(use) || NEVER_CHANGED.includes(use));
    found.holdings.push({
      name,
      type: 'file',
      stamp: NEVER_CHANGED.includes(use) || use === 'source' ? undefined : file?.stamp,
      parcel: isKept ? { size, holds: EXTRAS.includes(use) ? 'extra' : undefined } : undefined,
      read: async () => {
        const now = await fileAt(label);
        return now && nameOfFile(now) === name ? { type: 'file', use, file: now } : undefined;
      },
    });
  }
  if (NEVER_CHANGED.includes(use) && files.length === labels.length) account.listings.set(use, { labels, files });
}

/** Of its moments, only those that the log lacks. */
export async function holdingsOfPlaythrough(
  library: Library,
  id: string,
  gameId: string,
  account: Account,
): Promise<Holdings> {
  const { storage, timeline, origin, record, marks, losses } = await loadStored(library.storageOf(id, gameId));
  const moments = await NamedMoments.of(timeline, account.moments);
  const { seen } = await moments.record();
  account.moments = await moments.record(moments.names.length);
  const holdings: Holding[] = origin ? [holding({ type: 'origin', origin })] : [];

  for (const [at, name] of moments.names.entries()) {
    if (account.logged.has(name)) continue;
    const read = async (): Promise<Content | undefined> => {
      const { id: _id, skip: _skip, ...moment } = (await timeline.find(at)) ?? {};
      if (!('turn' in moment)) return undefined;
      if (moment.parent === undefined) return { type: 'moment', moment };
      const isOrphan = (await timeline.find(moment.parent)) ? undefined : true;
      return { type: 'moment', moment: { ...moment, parent: moments.nameAt(moment.parent) }, isOrphan };
    };
    holdings.push({ name, type: 'moment', read });
  }
  for (const save of marks.saves) {
    const named = { ...save, position: moments.named(save.position) };
    holdings.push({ ...holding({ type: 'save', save: named }, [save.name, save.stamp.by]), stamp: save.stamp });
  }
  for (const note of marks.notes)
    holdings.push(holding({ type: 'note', note: { ...note, moment: moments.nameAt(note.moment) } }));
  for (const edit of marks.edits) holdings.push(holding({ type: 'edit', edit }, [edit.name, edit.stamp.by]));
  for (const edit of marks.names) holdings.push(holding({ type: 'title', edit }, edit.stamp.by));
  for (const each of record ? [record, ...record.rivals] : []) {
    const { position, tip, move, movedAt, stamp } = bookmarkOf(each);
    const place = { position: moments.named(position), tip: moments.nameAt(tip), move: moments.nameAt(move), movedAt };
    const bookmark: Bookmark = { ...place, stamp };
    const item = holding({ type: 'bookmark', bookmark, updatedAt: record?.updatedAt ?? '' }, [place, stamp]);
    // One with no stamp is only where a playthrough stands until its true bookmark has come.
    if (Object.keys(stamp.by).length > 0)
      holdings.push({ ...item, isSlight: position.head?.inputs.at(-1)?.type === 'ticks' });
  }
  const isDamaged = losses.length > 0 || marks.unreadable !== undefined || (await storage.readMarks()) === undefined;
  return { holdings, isDamaged, newMoments: moments.names.slice(seen) };
}
