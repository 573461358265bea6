/** Kinds of thing and regions of rooms. They are one idea: something that an entry `is`, and inherits from. */
import { FIELDS } from '../language/subject.ts';
import { createEntity, type Entity, TRAITS } from '../model/entity.ts';
import { each, entries, type Path } from './paths.ts';
import { objectionToName } from './plain-name.ts';
import type { EntryData, StoryData } from './schema.ts';
import type { Source } from './source.ts';

export interface Kind {
  /** Holds its prose and rules, once for all its members. It is a room if this is a region. */
  entity: Entity;
  data: EntryData;
  path: Path;
  members: Entity[];
  /** How much each member copies from it. */
  weight: number;
}

const MOST_KINDS = 200;
const MOST_COPIED = 2_000_000;

export class Kinds {
  readonly all = new Map<string, Kind>();
  readonly #source: Source;
  readonly #lineages = new Map<Kind, Kind[]>();
  /** The regions that list each room. */
  readonly #listing = new Map<string, Kind[]>();
  #copied = 0;

  constructor(story: StoryData, source: Source) {
    this.#source = source;
    for (const [id, data, path] of entries(story.kinds, ['kinds'])) this.#declare(id, data, path, false, story);
    for (const [id, data, path] of entries(story.regions, ['regions'])) {
      const region = this.#declare(id, data, path, true, story);
      for (const [room] of each(data.rooms, []))
        if (region) this.#listing.set(room, [...(this.#listing.get(room) ?? []), region]);
    }
    for (const kind of this.all.values()) this.#lineageOf(kind, []);
  }

  /** All that a room or thing inherits from, the most particular first. */
  of(id: string, data: EntryData, path: Path, isRoom: boolean): Kind[] {
    if (this.#copied > MOST_COPIED) return [];
    const given = [...this.#namedIn(data, path, isRoom), ...((isRoom && this.#listing.get(id)) || [])];
    const lineages = [...new Set(given)].flatMap((kind) => this.#lineageOf(kind, []));
    this.#copied += lineages.reduce((sum, { weight }) => sum + weight, 0);
    if (this.#copied > MOST_COPIED) {
      const most = MOST_COPIED.toLocaleString('en');
      this.#source.complain(path, `Kinds can pass on at most ${most} traits, names and topics in all.`, { key: true });
    }
    return generalLast(lineages);
  }

  #declare(id: string, data: EntryData, path: Path, isRoom: boolean, story: StoryData): Kind | undefined {
    const taken = [...TRAITS, ...Object.keys(FIELDS), ...(story.traits ?? []), ...this.all.keys()];
    const objection =
      this.all.size < MOST_KINDS
        ? objectionToName(id, taken.includes(id) || id === 'constructor')
        : `A story can have at most ${MOST_KINDS} kinds and regions.`;
    if (objection) {
      this.#source.complain(path, objection, { key: true });
      return undefined;
    }
    const { is, aka, invites, topics = {}, orders = {}, scenery = {}, greeting } = data;
    const weight = [is, aka, invites, greeting, ...[topics, orders, scenery].map(Object.keys)].flat().length;
    const kind = { entity: createEntity({ id, isRoom }), data, path, members: [], weight };
    this.all.set(id, kind);
    return kind;
  }

  #namedIn(data: EntryData, path: Path, isRoom: boolean): Kind[] {
    return each(data.is, [...path, 'is']).flatMap(([word, at]) => {
      const kind = this.all.get(word);
      if (!kind || kind.entity.isRoom === isRoom) return kind ?? [];
      const message = isRoom
        ? `“${word}” is a kind of thing. For rooms, write it under “regions”.`
        : `“${word}” is a region. To have a thing in all its rooms, write “in: ${word}”.`;
      this.#source.complain(at, message);
      return [];
    });
  }

  #lineageOf(kind: Kind, heirs: readonly Kind[]): Kind[] {
    const known = this.#lineages.get(kind);
    if (known) return known;
    if (heirs.includes(kind)) {
      const circle = [...heirs.slice(heirs.indexOf(kind)), kind].map(({ entity }) => entity.id).join(' is ');
      this.#source.complain([...kind.path, 'is'], `This goes round in a circle: ${circle}.`);
      return [];
    }
    const parents = new Set(this.#namedIn(kind.data, kind.path, kind.entity.isRoom));
    const lineage = generalLast([kind, ...[...parents].flatMap((parent) => this.#lineageOf(parent, [...heirs, kind]))]);
    this.#lineages.set(kind, lineage);
    return lineage;
  }
}

/** A kind that is reached by two ways comes after both. */
function generalLast(kinds: readonly Kind[]): Kind[] {
  return [...new Set(kinds.toReversed())].reverse();
}
