import { KINDS } from '../../kinds.ts';
import {
  type AnyMarksRecord,
  type AnyProgressRecord,
  upgradeProgress,
  upgradeSaves,
} from '../../playthrough/format-1.ts';
import { Marks } from '../../playthrough/marks.ts';
import { summaryOf } from '../../playthrough/progress.ts';
import type { Bookmark, Edit, MarksRecord, Moment, ProgressRecord } from '../../playthrough/records.ts';
import { originOf, type StoredPlaythrough } from '../../playthrough/recovery.ts';
import { Problem } from '../../problem.ts';
import { isSame, seal } from '../../storage/seal.ts';
import type { Stamped } from '../../storage/stamp.ts';
import type { Storage } from '../../storage/storage.ts';
import { formerEdits, loadStored } from '../load.ts';
import { mergeBookmarks } from './bookmarks.ts';
import { mergeMarks } from './marks.ts';
import { type MomentMap, MomentMerge } from './moments.ts';

/** Moments are stored in batches of this many, so that a playthrough of any length is merged in bounded memory. */
const BATCH_SIZE = 500;

interface Finishing {
  /** The player stays where they are, and the other copy's bookmarks are left out. */
  keepsPlace?: boolean;
  /** Picks the saves that have been deleted. */
  isRemoved?(save: Stamped): boolean;
}

/**
 * Adds another copy of a playthrough to the stored one, or to empty storage. Nothing of either is lost: play that
 * diverged becomes branches. Copies merged in any order, and any number of times, give the same playthrough.
 */
export class Merge {
  readonly #ours: StoredPlaythrough;
  readonly #theirs: ProgressRecord;
  readonly #theirMarks: AnyMarksRecord;
  readonly #formerEdits: Edit[] = [];
  readonly #moments: MomentMap;
  readonly #hadMoments: boolean;
  #revision?: number;

  static async into(storage: Storage, record: AnyProgressRecord, marks: AnyMarksRecord): Promise<Merge> {
    const ours = await loadStored(storage);
    const hadMoments = ours.timeline.nextId > 0;
    return new Merge(ours, hadMoments, await MomentMerge.into(ours.timeline), upgradeProgress(record), marks);
  }

  /** For part of a copy, whose moments the caller knows how to find in ours. */
  constructor(
    ours: StoredPlaythrough,
    hadMoments: boolean,
    moments: MomentMap,
    record: ProgressRecord,
    marks: AnyMarksRecord,
  ) {
    const { gameId, createdAt } = ours.origin ?? record;
    if (gameId !== record.gameId || createdAt !== record.createdAt) {
      throw new Problem('A different playthrough is already stored under that id.');
    }
    this.#ours = ours;
    this.#hadMoments = hadMoments;
    this.#moments = moments;
    this.#theirs = record;
    this.#theirMarks = marks;
    this.#revision = ours.record?.revision;
  }

  /** Whether it has had anything to store. */
  get hasChanged(): boolean {
    return this.#revision !== this.#ours.record?.revision;
  }

  async addMoment(moment: Moment): Promise<void> {
    await this.#moments.add(moment);
    if (this.#ours.timeline.unstored.size >= BATCH_SIZE) await this.#commit(this.#soFar(), this.#ours.marks);
  }

  /** One that format 1 kept beside the timeline. */
  async addKeptFile(name: string, bytes: Uint8Array): Promise<void> {
    this.#formerEdits.push(...((await formerEdits(this.#theirs.kind, name, bytes, this.#theirs.updatedAt)) ?? []));
  }

  /** Where the merge would leave the player, and then its rivals. */
  bookmarks(): Promise<Bookmark[]> {
    const [ours, theirs] = [this.#soFar(), this.#theirs];
    const all = [ours, ...ours.rivals, ...[theirs, ...theirs.rivals].flatMap((each) => this.#bookmarkHere(each))];
    const typosAreTurns = KINDS.find(({ id }) => id === ours.kind)?.typosAreTurns ?? false;
    return mergeBookmarks(this.#ours.timeline, all.map(bookmarkOf), typosAreTurns);
  }

  /** Gives sentences on what clashed. */
  async finish({ keepsPlace, isRemoved }: Finishing = {}): Promise<string[]> {
    const { timeline, record: stored, marks: ourMarks } = this.#ours;
    const [ours, theirs] = [this.#soFar(), this.#theirs];
    const [followed = bookmarkOf(ours), ...rivals] = keepsPlace
      ? [bookmarkOf(ours), ...ours.rivals]
      : await this.bookmarks();
    const record = { ...ours, ...followed, rivals };
    if (!stored) record.previous = theirs.previous && this.#moments.positionOf(theirs.previous);
    else if (followed.position.moment !== ours.position.moment) {
      Object.assign(record, { previous: ours.position, history: theirs.history });
    }

    const merged = mergeMarks(ourMarks, await this.#marksHere());
    const marks = { ...merged, saves: merged.saves.filter((save) => !isRemoved?.(save)) };
    const isUnchanged = isSame([record, marks], [stored, mergeMarks(ourMarks, ourMarks)]);
    const updatedAt = [ours.updatedAt, theirs.updatedAt].sort().at(-1) ?? '';
    if (!isUnchanged || timeline.unstored.size > 0) await this.#commit({ ...record, updatedAt }, marks);
    if (!this.#hadMoments) return [];
    const playedApart = rivals.length > ours.rivals.length;
    return [...(playedApart ? [PLAYED_APART] : []), ...clashesIn(ourMarks, marks)];
  }

  /** With no sound record of our own, the player is at the last moment, until any true bookmark says otherwise. */
  #soFar(): ProgressRecord {
    const { record, timeline } = this.#ours;
    const { createdAt: updatedAt, history } = this.#theirs;
    const last = timeline.nextId - 1;
    const bookmark = { position: { moment: last }, tip: last, move: last, movedAt: 0, stamp: { by: {}, replaced: {} } };
    return (
      record ?? {
        ...originOf(this.#theirs),
        ...bookmark,
        updatedAt,
        history,
        rivals: [],
        revision: 0,
        turn: 0,
        nextMomentId: 0,
      }
    );
  }

  #bookmarkHere(theirs: Bookmark): Bookmark | [] {
    const position = this.#moments.positionOf(theirs.position);
    if (!position) return [];
    const [tip = position.moment, move = position.moment] = [theirs.tip, theirs.move].map((id) =>
      this.#moments.idOf(id),
    );
    return { ...theirs, position, tip, move };
  }

  async #marksHere(): Promise<MarksRecord> {
    const { saves, notes, edits = this.#formerEdits, names = [] } = this.#theirMarks;
    const savesHere = saves.flatMap((save) => {
      const position = this.#moments.positionOf(save.position);
      return position ? { ...save, position } : [];
    });
    return {
      saves: await upgradeSaves(savesHere, this.#ours.timeline, this.#theirs.updatedAt),
      notes: notes.map((note) => ({ ...note, moment: this.#moments.nearestTo(note.moment) })),
      edits,
      names,
    };
  }

  async #commit(merged: ProgressRecord, marks: MarksRecord): Promise<void> {
    const { storage, timeline } = this.#ours;
    const at = await timeline.find(merged.position.moment);
    const revision = (this.#revision ?? 0) + 1;
    const record = { ...merged, revision, turn: at?.turn ?? merged.turn, nextMomentId: timeline.nextId };
    await storage.commit({
      after: this.#revision,
      moments: Array.from(timeline.unstored.values(), (moment) => seal(moment)),
      marks: seal(marks),
      progress: seal(record),
      summary: summaryOf(record, at, new Marks(marks)),
      log: [],
    });
    timeline.unstored.clear();
    this.#revision = revision;
  }
}

const PLAYED_APART =
  'It was played on in both places. You are at the later move, and the other is a branch in the Timeline.';
const EDITED_APART =
  'The same writing was changed in both places. The later is in use, and the Notebook keeps the other.';

export function bookmarkOf({ position, tip, move, movedAt, stamp }: Bookmark): Bookmark {
  return { position, tip, move, movedAt, stamp };
}

function clashesIn(before: MarksRecord, after: MarksRecord): string[] {
  const known = new Set(new Marks(before).saves.map(({ name }) => name));
  const written = new Set(after.saves.map(({ name }) => name));
  const numbered = new Marks(after).saves.filter(({ name }) => !known.has(name) && !written.has(name));
  const clashing = ({ edits }: MarksRecord): number => edits.length - new Set(edits.map(({ name }) => name)).size;
  return [
    ...numbered.map(({ name }) => `Two saves had one name. The earlier is kept as “${name}”.`),
    ...(clashing(after) > clashing(before) ? [EDITED_APART] : []),
  ];
}
