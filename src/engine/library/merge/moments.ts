import type { Moment, Position } from '../../playthrough/records.ts';
import type { Links, Timeline } from '../../playthrough/timeline.ts';
import { canonical, FORMAT_VERSION, isSame, seal } from '../../storage/seal.ts';
import type { Sealed } from '../../storage/storage.ts';
import { digestOf } from '../digest.ts';

const OPENING = 0;

/** How another copy's moments, and what refers to them, are found in our timeline. */
export type MomentMap = Pick<MomentMerge, 'add' | 'idOf' | 'nearestTo' | 'positionOf'>;

/**
 * Adds another device's moments to a timeline. Ids mean nothing between devices, so a moment is known by its parent and
 * the hash of its content: a chain back to the opening. The same move made twice from one parent is two moments.
 */
export class MomentMerge {
  readonly #timeline: Timeline;
  /** From their ids to ours. */
  readonly #ids = new Map([[OPENING, OPENING]]);
  /** Our ids in the order of play, by parent and hash. */
  readonly #twins = new Map<string, number[]>();
  readonly #twinsSeen = new Map<string, number>();
  /** For matching a moment whose parent is lost, on one side or the other. */
  readonly #byHash = new Map<string, { id: number; isOrphan: boolean }>();
  /** What is stored under each of our ids that has no sound moment. */
  readonly #damaged = new Map<number, Partial<Sealed<Moment>> | undefined>();

  static async into(timeline: Timeline): Promise<MomentMerge> {
    const merge = new MomentMerge(timeline);
    const lost = new Set(Array(timeline.nextId).keys());
    for await (const moment of timeline.everyMoment()) {
      lost.delete(moment.id);
      merge.#index(moment, await hashOf(moment), lost.has(moment.parent ?? -1));
    }
    for (const id of lost) {
      const stored = await timeline.readUnchecked(id);
      merge.#damaged.set(id, typeof stored === 'object' && stored ? stored : undefined);
    }
    return merge;
  }

  private constructor(timeline: Timeline) {
    this.#timeline = timeline;
    timeline.nextId = Math.max(timeline.nextId, OPENING + 1);
  }

  /** Parents come before their children. */
  async add(theirs: Moment): Promise<void> {
    const { id, parent: theirParent, skip: _skip, ...content } = theirs;
    if (theirParent === undefined) {
      if (!(await this.#timeline.find(OPENING))) this.#timeline.add(content, OPENING);
      return;
    }
    const [parent, hash] = [this.#ids.get(theirParent), await hashOf(theirs)];
    const known = this.#match(parent, hash);
    if (known !== undefined) {
      this.#ids.set(id, known);
      return;
    }
    // A lost parent keeps an id of its own, so that the gap shows as it does on the other device.
    const ours = { ...content, ...(await this.#linksAfter(parent ?? this.#timeline.nextId++, theirs.turn)) };
    const added = this.#timeline.add(ours, this.#takeDamagedId(ours, theirs));
    this.#index(added, hash, parent === undefined);
    this.#ids.set(id, added.id);
  }

  /** Nothing, if that moment was lost. */
  idOf(theirs: number): number | undefined {
    return this.#ids.get(theirs);
  }

  /** That moment or, if it was lost, the last before it that was not. */
  nearestTo(theirs: number): number {
    let id = theirs;
    while (id > OPENING && !this.#ids.has(id)) id--;
    return this.#ids.get(id) ?? OPENING;
  }

  positionOf({ moment, head }: Position): Position | undefined {
    const ours = this.#ids.get(moment);
    return ours === undefined ? undefined : { moment: ours, head };
  }

  #match(parent: number | undefined, hash: string): number | undefined {
    const alike = this.#byHash.get(hash);
    if (parent === undefined) return alike?.id;
    const key = `${parent} ${hash}`;
    const seen = this.#twinsSeen.get(key) ?? 0;
    this.#twinsSeen.set(key, seen + 1);
    return this.#twins.get(key)?.[seen] ?? (alike?.isOrphan ? alike.id : undefined);
  }

  #index({ id, parent }: Moment, hash: string, isOrphan: boolean): void {
    const key = `${parent} ${hash}`;
    this.#twins.set(key, [...(this.#twins.get(key) ?? []), id]);
    if (isOrphan || !this.#byHash.has(hash)) this.#byHash.set(hash, { id, isOrphan });
  }

  async #linksAfter(id: number, turn: number): Promise<Links> {
    const parent = await this.#timeline.find(id);
    return parent ? this.#timeline.linksAfter(parent) : { turn, parent: id };
  }

  /**
   * A sound copy takes the place of a damaged moment, which brings back all that was built on it. Either the checksum
   * or the rest of that record shows what it was. With neither, only a copy with the same links is trusted.
   */
  #takeDamagedId(ours: Omit<Moment, 'id'>, theirs: Moment): number | undefined {
    for (const [id, stored] of this.#damaged) {
      if (stored && stored.turn !== ours.turn && stored.parent !== ours.parent) continue;
      const isIt = stored
        ? [1, FORMAT_VERSION].some((version) => seal({ id, ...ours }, version).checksum === stored.checksum) ||
          isSame(contentOf(stored), contentOf(ours))
        : id === theirs.id && ours.parent === theirs.parent;
      if (isIt && id > Number(ours.parent) && this.#damaged.delete(id)) return id;
    }
    return undefined;
  }
}

function contentOf({ turn, inputs, texts, state }: Partial<Moment>): object {
  return { turn, inputs, texts, state };
}

export function hashOf(moment: Partial<Moment>): Promise<string> {
  return digestOf(canonical(contentOf(moment)));
}
