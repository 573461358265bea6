/** A game's annotations on their way into a backup, and out of one. */
import { isSound } from '../../storage/seal.ts';
import type { Library } from '../library.ts';
import { annotationsIn } from './fields.ts';
import { addTo, BLANK, merged, recordIn } from './record.ts';

const CLASHES = {
  notes: 'Its note was written in two places. Both are kept.',
  ratings: 'It was rated in two places. The later rating is in use, and the other is shown beside it.',
  titles: 'It was renamed in two places. Both names are shown.',
};

export async function annotationsToBackUp(
  library: Library,
  gameId: string,
  leaveOut: (what: string) => void,
): Promise<unknown> {
  const [stored] = await library.readAnnotations([gameId]).catch(() => [null]);
  if (stored === undefined || isSound(stored)) return stored;
  leaveOut('its rating, note and play time could not be read.');
  return undefined;
}

/** `clashes` has a sentence for each thing that newly clashes. */
export async function restoreAnnotations(
  library: Library,
  gameId: string,
  sealed: unknown,
): Promise<{ hasChanged: boolean; clashes: string[] }> {
  const theirs = recordIn(sealed);
  let clashes: string[] = [];
  const hasChanged = await addTo(library, [gameId], ([ours = BLANK]) => {
    const [before, after] = [annotationsIn(ours), annotationsIn(merged([ours, theirs]))];
    clashes = (Object.keys(CLASHES) as (keyof typeof CLASHES)[])
      .filter((field) => after[field].length > Math.max(1, before[field].length))
      .map((field) => CLASHES[field]);
    return [theirs];
  });
  return { hasChanged, clashes };
}
