/** What the player has said of one game, and how long they have played it. docs/stored-formats.md describes it. */
import { isSame, seal, unseal } from '../../storage/seal.ts';
import { type Stamp, survivors } from '../../storage/stamp.ts';
import type { Library } from '../library.ts';

/** `null` is a field that was cleared. */
export type Value = string | number | boolean | null;

export interface Write {
  field: string;
  value: Value;
  stamp: Stamp;
}

export interface AnnotationRecord {
  /** By field, and then latest first. A field has several if they did not know of each other. */
  writes: Write[];
  /** The milliseconds of each sitting, by its random id. One only ever grows. */
  sittings: Record<string, number>;
}

export const BLANK: AnnotationRecord = { writes: [], sittings: {} };

/** The same in any order, and however often one of them is given. */
export function merged(records: readonly AnnotationRecord[]): AnnotationRecord {
  const all = records.flatMap(({ writes }) => writes);
  const fields = [...new Set(all.map(({ field }) => field))].sort();
  const sittings: AnnotationRecord['sittings'] = {};
  for (const [id, ms] of records.flatMap((record) => Object.entries(record.sittings)))
    sittings[id] = Math.max(sittings[id] ?? 0, ms);
  return {
    writes: fields.flatMap((field) => survivors(writesTo(field, all), ({ value }) => JSON.stringify(value))),
    sittings,
  };
}

export function writesTo(field: string, writes: readonly Write[]): Write[] {
  return writes.filter((write) => write.field === field);
}

/** A damaged record reads as a blank one. */
export function recordIn(stored: unknown): AnnotationRecord {
  const { writes, sittings } = unseal<AnnotationRecord>(stored) ?? BLANK;
  return { writes, sittings };
}

/**
 * Merges into each game's record what `additions` gives for it, with nothing between the reading and the writing.
 * Tells whether that changed any.
 */
export async function addTo(
  library: Library,
  gameIds: string[],
  additions: (records: AnnotationRecord[]) => AnnotationRecord[],
): Promise<boolean> {
  let hasChanged = false;
  await library.changeAnnotations(gameIds, (stored) => {
    const records = stored.map(recordIn);
    const added = additions(records);
    return records.map((record, index) => {
      const next = merged([record, added[index] ?? BLANK]);
      if (isSame(next, record)) return undefined;
      hasChanged = true;
      // It may hold a note that can still be read by eye.
      const { damaged } = unseal<{ damaged?: unknown }>(stored[index]) ?? { damaged: stored[index] };
      return seal({ ...next, damaged });
    });
  });
  return hasChanged;
}
