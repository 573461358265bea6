/** Where things are written in the story's files. */
import type { Finding } from '../../../playtest/protocol.ts';
import type { Path } from '../format/paths.ts';
import type { Source } from '../format/source.ts';
import type { Entity } from '../model/entity.ts';

export type Place = Pick<Finding, 'file' | 'line' | 'column'>;

export class Places {
  readonly #source: Source;
  readonly #entities = new Map<string, Path>();
  readonly #texts: { path: Path; text: string }[] = [];

  constructor(source: Source) {
    this.#source = source;
    this.#note(source.data, []);
  }

  /** `near` is a word in the value to point at. */
  at(path: Path | undefined, near?: string): Place {
    return path ? this.#source.placeOf(path, near === undefined ? {} : { near }) : {};
  }

  keyAt(path: Path | undefined): Place {
    return path ? this.#source.placeOf(path, { key: true }) : {};
  }

  pathOf({ baseId }: Entity): Path | undefined {
    return this.#entities.get(baseId);
  }

  texts(): string[] {
    return this.#texts.map(({ text }) => text);
  }

  /** The values that pass a test. */
  pathsWhere(test: (text: string) => boolean): Path[] {
    return this.#texts.flatMap(({ path, text }) => (test(text) ? [path] : []));
  }

  #note(data: unknown, path: Path): void {
    if (typeof data === 'string') this.#texts.push({ path, text: data });
    if (typeof data !== 'object' || data === null) return;
    const holdsEntities = path.at(-1) === 'things' || (path.length === 1 && path[0] === 'rooms');
    for (const [key, value] of Array.isArray(data) ? data.entries() : Object.entries(data)) {
      if (holdsEntities) this.#entities.set(String(key), [...path, key]);
      this.#note(value, [...path, key]);
    }
  }
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((part, index) => path[index] === part);
}

/** Whether the rule at a path is run by time passing, and not by a command. */
export function runsByItself([section, , part]: Path): boolean {
  return section === 'timers' || (section === 'scenes' && ['opening', 'meanwhile', 'closing'].includes(String(part)));
}
