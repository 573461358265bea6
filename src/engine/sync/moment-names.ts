/**
 * A moment's name is chained from its parent's, as a merge of backups matches them, so devices agree on it with no word
 * between them. The names are kept, so that a turn is merged without reading all the turns before it.
 */
import { hashOf, type MomentMap } from '../library/merge/moments.ts';
import type { Moment, Position } from '../playthrough/records.ts';
import type { Timeline } from '../playthrough/timeline.ts';
import { type Name, nameOf } from './items.ts';

const OPENING = 0;

export interface MomentNames {
  /** By id. */
  names: Name[];
  /** Of the last that has a name, by which it is known that the playthrough has not been replaced by a copy. */
  lastHash?: string;
  /** How many there were at the last look. */
  seen: number;
}

export class NamedMoments implements MomentMap {
  readonly #timeline: Timeline;
  readonly #names: Name[];
  readonly #ids: Map<Name, number>;
  readonly #seen: number;

  /** Names any that are new. What it is given is left as it is, in case what is added is never stored. */
  static async of(timeline: Timeline, known: MomentNames): Promise<NamedMoments> {
    const last = await timeline.find(known.names.length - 1);
    const isSame = known.names.length <= timeline.nextId && (!last || (await hashOf(last)) === known.lastHash);
    const named = new NamedMoments(timeline, isSame ? known : { names: [], seen: 0 });
    for await (const moment of timeline.everyMoment(named.#names.length)) await named.#name(moment);
    return named;
  }

  private constructor(timeline: Timeline, { names, seen }: MomentNames) {
    [this.#timeline, this.#names, this.#seen] = [timeline, [...names], seen];
    this.#ids = new Map(names.map((name, id) => [name, id]));
  }

  /** By id. One that was damaged before it had a name has a name that no other device knows. */
  get names(): readonly Name[] {
    return this.#names;
  }

  async record(seen: number = this.#seen): Promise<MomentNames> {
    const last = await this.#timeline.find(this.#names.length - 1);
    return { names: this.#names, lastHash: last && (await hashOf(last)), seen };
  }

  nameAt(id: number): Name {
    return this.#names[id] ?? OPENING;
  }

  named({ moment, head }: Position): Position {
    return { moment: this.nameAt(moment), head };
  }

  /** Its `id` and its `parent` are names. A sound copy takes the place of a moment that is damaged here. */
  async add({ id: name, parent: parentName, ...content }: Moment): Promise<void> {
    const timeline = this.#timeline;
    const known = this.#ids.get(name);
    if (known !== undefined && (await timeline.find(known))) return;
    if (this.#names.length === 0) this.#reserve(OPENING);
    if (parentName === undefined) return void timeline.add(content, OPENING);
    const parent = this.#ids.get(parentName) ?? this.#reserve(parentName);
    const sound = await timeline.find(parent);
    const links = sound ? await timeline.linksAfter(sound) : { turn: content.turn, parent };
    timeline.add({ ...content, ...links }, known ?? this.#reserve(name));
  }

  idOf(name: Name): number | undefined {
    return this.#ids.get(name);
  }

  nearestTo(name: Name): number {
    return this.#ids.get(name) ?? OPENING;
  }

  positionOf({ moment, head }: Position): Position | undefined {
    const id = this.#ids.get(moment);
    return id === undefined ? undefined : { moment: id, head };
  }

  /** The same move made twice from one parent is two moments, and so has two names. */
  async #name(moment: Moment): Promise<void> {
    this.#fillTo(moment.id);
    const [parent, hash] = [moment.parent, await hashOf(moment)];
    let name = OPENING;
    for (let twin = 0; parent !== undefined && this.#ids.has(name); twin++)
      name = nameOf(this.nameAt(parent), hash, twin);
    this.#ids.set(name, this.#names.push(name) - 1);
  }

  #reserve(name: Name): number {
    this.#fillTo(this.#timeline.nextId);
    const id = this.#ids.get(name) ?? this.#names.push(name) - 1;
    this.#ids.set(name, id);
    this.#timeline.nextId = this.#names.length;
    return id;
  }

  #fillTo(length: number): void {
    for (let id = this.#names.length; id < length; id++) {
      const name = id === OPENING ? OPENING : nameOf('damaged', id, this.#names.at(-1));
      this.#ids.set(name, this.#names.push(name) - 1);
    }
  }
}
