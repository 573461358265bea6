/** Merges a backup's copy of a story with the library's. */
import type { BackedUpFile } from '../../library/backup/format.ts';
import type { Library } from '../../library/library.ts';
import type { GameCard } from '../../library/protocol.ts';
import type { StampedFile } from '../../storage/game-files.ts';
import { isSame } from '../../storage/seal.ts';
import type { Stamped } from '../../storage/stamp.ts';
import { cardIn, laterCard } from './card.ts';
import { withRecords } from './records.ts';
import { clashesIn } from './source-files.ts';
import { contentTagged, versionsIn } from './versions.ts';

/** `clashing` has the paths of the files that newly clash. */
export function restoreStory(
  library: Library,
  card: GameCard,
  files: BackedUpFile[],
  isRemoved?: (version: Stamped) => boolean,
): Promise<{ hasChanged: boolean; clashing: string[] }> {
  const theirs = (wanted: string): StampedFile[] =>
    files.flatMap(({ use, story, ...file }) => (use === wanted && story === card.id ? file : []));
  return withRecords(library, card.id, 'write', async (records) => {
    const known = new Set((await clashesIn(records)).map(({ path }) => path));
    await records.merge('source', theirs('source'));
    await records.merge('versions', theirs('versions'), isRemoved);
    for (const file of theirs('contents'))
      if ((await contentTagged(records, file.name)) === undefined) records.put('contents', file.name, file);
    const later = { ...(records.card.kind ? laterCard(card, cardIn(records)) : card), deletedAt: undefined };
    if (!isSame(later, records.stored.card)) records.change.card = later;
    const clashing = new Set((await clashesIn(records)).map(({ path }) => path).filter((path) => !known.has(path)));
    return { hasChanged: records.change.files.length > 0, clashing: [...clashing] };
  });
}

/** Whether any version names a content that is not stored. */
export function lacksContents(library: Library, id: string): Promise<boolean> {
  return withRecords(library, id, 'read', async (records) => {
    const held = new Set(await records.stored.labels('contents'));
    return (await versionsIn(records)).some(({ tags }) => Object.values(tags).some((tag) => !held.has(tag)));
  });
}
