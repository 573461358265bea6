/**
 * A collection is a name that games share. A game has a field for each that it has joined, called after the name that
 * it joined by and holding the name that it has now, so that a renamed folder can be added again.
 */
import { stampByContent, Writer } from '../storage/stamp.ts';
import { addTo, BLANK, writesTo } from './annotations/record.ts';
import type { Library } from './library.ts';

export const COLLECTION = 'collection ';

/** Puts a stored game in the collection of a folder or a zip. Doing so again changes nothing. */
export async function joinCollection(library: Library, gameId: string, name: string): Promise<void> {
  const value = name.normalize().trim();
  if (!value) return;
  const field = COLLECTION + value;
  await addTo(library, [gameId], ([record = BLANK]) => {
    const earlier = writesTo(field, record.writes);
    if (earlier.some((write) => write.value)) return [];
    // Every device and version that joins by this name agrees, so one renaming replaces them all.
    const stamp = earlier.length > 0 ? new Writer().stampAfter(...earlier) : stampByContent(field, 0);
    return [{ ...BLANK, writes: [{ field, value, stamp }] }];
  });
}
