/** A collection is a name that games share. */
import { stampByContent, Writer } from '../storage/stamp.ts';
import { COLLECTION } from './annotations/fields.ts';
import { addTo, BLANK, writesTo } from './annotations/record.ts';
import type { Library } from './library.ts';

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
