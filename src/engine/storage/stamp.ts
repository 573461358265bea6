/**
 * A stamp says which writes a value replaced, so that copies from any number of devices merge to the same result in
 * any order. A descendant wins over its ancestor whatever the clocks say, and writes that did not know of each other
 * are all kept.
 */
import CRC32 from 'crc-32';
import { canonical } from './seal.ts';

/** By run, the time of a write in it. A run is one writer's unbroken series of writes to one thing. */
export type Writes = Record<string, number>;

export interface Stamp {
  /** The write that gave this value, or several if they agreed. */
  by: Writes;
  /** The last write of each run that led to it. */
  replaced: Writes;
}

export interface Stamped {
  stamp: Stamp;
}

/** An ancestor from longer ago than this is taken for a clash, which loses nothing. */
const MOST_RUNS = 100;

/** Marks a run that is named after its one value, so that devices which hold the same value agree on it. */
const BY_CONTENT = '=';

export function timeOf({ stamp }: Stamped): number {
  return Math.max(...Object.values(stamp.by));
}

/** For a value that was stored without a stamp. `at` is a guess, which only orders a clash. */
export function stampByContent(content: unknown, at: number): Stamp {
  const bytes = canonical(content);
  return { by: { [`${BY_CONTENT}${bytes.length}.${CRC32.buf(bytes) >>> 0}`]: at || 0 }, replaced: {} };
}

export class Writer {
  readonly #runs = new Set<string>();
  #lastTime = 0;

  stampAfter(...earlier: (Stamped | undefined)[]): Stamp {
    const stamps = earlier.flatMap((each) => each?.stamp ?? []);
    const replaced = latestOf(stamps.flatMap(({ by, replaced }) => [by, replaced]));
    const run =
      stamps.flatMap(({ by }) => Object.keys(by)).find((name) => this.#runs.has(name)) ??
      crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ??
      '';
    this.#runs.add(run);
    this.#lastTime = Math.max(Date.now(), ...[this.#lastTime, ...Object.values(replaced)].map((time) => time + 1));
    const recent = Object.entries(replaced).sort(([, a], [, b]) => b - a);
    return { by: { [run]: this.#lastTime }, replaced: Object.fromEntries(recent.slice(0, MOST_RUNS)) };
  }
}

/** What no other write has replaced, latest first. Writes with the same key are one, and `prefer` picks between them. */
export function survivors<Write extends Stamped>(
  writes: readonly Write[],
  keyOf: (write: Write) => string,
  prefer: (a: Write, b: Write) => Write = (a) => a,
): Write[] {
  const replaced = latestOf(writes.map(({ stamp }) => stamp.replaced));
  const kept = new Map<string, Write>();
  for (const write of writes) {
    const by = Object.fromEntries(Object.entries(write.stamp.by).filter((each) => stands(each, replaced)));
    if (Object.keys(by).length === 0) continue;
    const key = keyOf(write);
    const twin = kept.get(key);
    const stamp = {
      by: latestOf([by, twin?.stamp.by ?? {}]),
      replaced: latestOf([write.stamp.replaced, twin?.stamp.replaced ?? {}]),
    };
    kept.set(key, { ...(twin ? prefer(twin, write) : write), stamp });
  }
  return latestFirst([...kept.values()]);
}

export function stands([run, time]: [string, number], replaced: Writes): boolean {
  return replaced[run] === undefined || (!run.startsWith(BY_CONTENT) && replaced[run] < time);
}

/** The latest write of a name is listed under it, and any that clash with it as "name (2)" and so on. Latest first. */
export function byLabel<Write extends Stamped & { name: string }>(
  writes: readonly Write[],
  fold: (name: string) => string = (name) => name,
): Map<string, Write> {
  const names = new Set(writes.map(({ name }) => fold(name)));
  const taken = new Set<string>();
  return new Map(
    latestFirst(writes).map((write) => {
      let label = write.name;
      for (let copy = 2; taken.has(fold(label)) || (label !== write.name && names.has(fold(label))); copy++) {
        label = `${write.name} (${copy})`;
      }
      taken.add(fold(label));
      return [label, write];
    }),
  );
}

function latestFirst<Write extends Stamped>(writes: readonly Write[]): Write[] {
  const runsOf = ({ stamp }: Stamped): string => Object.keys(stamp.by).sort().join();
  return writes.toSorted((a, b) => timeOf(b) - timeOf(a) || (runsOf(a) < runsOf(b) ? -1 : 1));
}

export function latestOf(all: Writes[]): Writes {
  const latest: Writes = {};
  for (const [run, time] of all.flatMap(Object.entries<number>)) latest[run] = Math.max(latest[run] ?? 0, time);
  return latest;
}
