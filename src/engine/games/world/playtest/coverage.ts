/** The rooms, rules and prose that play has reached. */
import type { Coverage, Finding, Tally } from '../../../playtest/protocol.ts';
import { oneLine } from '../../../text.ts';
import type { Entity } from '../model/entity.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Story } from '../model/story.ts';
import type { Failure, Onlooker, Reached } from './driver.ts';
import type { Places } from './places.ts';
import type { Position } from './position.ts';

const LONGEST_QUOTATION = 60;

export class Reach implements Onlooker {
  readonly #rooms: Entity[];
  readonly #visited = new Set<Entity>();
  /** What is written once counts once, however many things share it. */
  readonly #firsts = new Map<Excerpt, Excerpt>();
  readonly #written: Excerpt[];
  readonly #reached = new Set<Excerpt>();

  constructor({ entities, excerpts }: Story) {
    this.#rooms = [...entities.values()].filter(({ isRoom }) => isRoom);
    const byPlace = new Map<string, Excerpt>();
    for (const excerpt of excerpts) {
      if (excerpt.sort === 'prose' && excerpt.written.trim() === '') continue;
      const place = JSON.stringify([excerpt.sort, excerpt.path, excerpt.written]);
      const first = byPlace.get(place) ?? excerpt;
      byPlace.set(place, first);
      this.#firsts.set(excerpt, first);
    }
    this.#written = [...byPlace.values()];
  }

  played({ room }: Position, reached: readonly Reached[]): void {
    this.#visited.add(room);
    this.#note(reached);
  }

  failed(_failure: Failure, reached: readonly Reached[]): void {
    this.#note(reached);
  }

  coverage(): Coverage {
    const tally = (sort: Excerpt['sort']): Tally => {
      const written = this.#written.filter((excerpt) => excerpt.sort === sort);
      return { reached: written.filter((excerpt) => this.#reached.has(excerpt)).length, total: written.length };
    };
    const rooms = { reached: this.#visited.size, total: this.#rooms.length };
    const share = (rooms.reached + this.#reached.size) / (rooms.total + this.#written.length);
    return { rooms, rules: tally('rule'), prose: tally('prose'), percent: Math.floor(100 * share) };
  }

  /** What lies inside something unreached goes without saying. */
  findings(places: Places): Finding[] {
    const told = new Set<string>();
    const findings: Finding[] = [];
    for (const room of this.#rooms.filter((each) => !this.#visited.has(each))) {
      const path = places.pathOf(room);
      if (path) told.add(JSON.stringify(path));
      const message = `The room “${room.id}” was never reached.`;
      findings.push({ type: 'unreached', message, commands: [], ...places.keyAt(path) });
    }
    const outermostFirst = (one: Excerpt, other: Excerpt): number =>
      one.path.length - other.path.length ||
      Number(other.sort === 'rule') - Number(one.sort === 'rule') ||
      other.written.length - one.written.length;
    const reachedPaths = new Set([...this.#reached].map(({ path }) => JSON.stringify(path)));
    for (const { sort, path, written } of this.#written
      .filter((each) => !this.#reached.has(each))
      .sort(outermostFirst)) {
      if (path.some((_, index) => told.has(JSON.stringify(path.slice(0, index + 1))))) continue;
      const isBranch = sort === 'prose' && reachedPaths.has(JSON.stringify(path));
      if (!isBranch) told.add(JSON.stringify(path));
      const what = sort === 'rule' ? `The rule at ${path.join('.')} never ran` : 'This prose was never printed';
      const message = written.trim() === '' ? `${what}.` : `${what}: ${quotation(written)}`;
      const place = isBranch ? places.at(path, written.trim().split('\n')[0]?.slice(0, 20)) : places.at(path);
      findings.push({ type: 'unreached', message, commands: [], ...place });
    }
    return findings;
  }

  #note(reached: readonly Reached[]): void {
    for (const { excerpt } of reached) {
      const first = this.#firsts.get(excerpt);
      if (first) this.#reached.add(first);
    }
  }
}

function quotation(written: string): string {
  const letters = [...oneLine(written).trim()];
  return `“${letters.slice(0, LONGEST_QUOTATION).join('')}${letters.length > LONGEST_QUOTATION ? '…' : ''}”`;
}
