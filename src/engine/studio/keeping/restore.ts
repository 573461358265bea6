/** Merges a backup's copy of a story with the library's. */
import type { BackedUpFile } from '../../library/backup/format.ts';
import type { Library } from '../../library/library.ts';
import type { GameCard } from '../../library/protocol.ts';
import type { StampedFile } from '../../storage/game-files.ts';
import { isSame } from '../../storage/seal.ts';
import { latestOf, type Stamped, stands } from '../../storage/stamp.ts';
import { cardIn, laterCard } from './card.ts';
import { HEAD } from './protocol.ts';
import { type Records, tagIn, withRecords } from './records.ts';
import { clashesIn, filesInUse } from './source-files.ts';
import { contentTagged, versionsIn } from './versions.ts';

interface Restoring {
  /** Picks the versions that have been deleted. */
  isRemoved?(version: Stamped): boolean;
  /** Somebody may be typing, so a write that clashes with the text in use is `held`, and not stored. */
  holdsClashes?: boolean;
}

/** `clashing` has the paths of the files that newly clash. */
export function restoreStory(
  library: Library,
  card: GameCard,
  files: BackedUpFile[],
  { isRemoved, holdsClashes }: Restoring = {},
): Promise<{ hasChanged: boolean; clashing: string[]; held: StampedFile[] }> {
  const theirs = (wanted: string): StampedFile[] =>
    files.flatMap(({ use, story, ...file }) => (use === wanted && story === card.id ? file : []));
  return withRecords(library, card.id, 'write', async (records) => {
    const known = new Set((await clashesIn(records)).map(({ path }) => path));
    const held = holdsClashes ? await rivalsOfText(records, theirs('source')) : [];
    await records.merge(
      'source',
      theirs('source').filter(({ name }) => !held.some((rival) => rival.name === name)),
    );
    await records.merge('versions', theirs('versions'), isRemoved);
    for (const file of theirs('contents'))
      if ((await contentTagged(records, file.name)) === undefined) records.put('contents', file.name, file);
    const later = { ...(records.card.kind ? laterCard(card, cardIn(records)) : card), deletedAt: undefined };
    if (!isSame(later, records.stored.card)) records.change.card = later;
    const clashing = new Set((await clashesIn(records)).map(({ path }) => path).filter((path) => !known.has(path)));
    return { hasChanged: records.change.files.length > 0, clashing: [...clashing], held };
  });
}

/** Those of `writes` that would stand beside the text in use, neither replacing the other. */
async function rivalsOfText(records: Records, writes: StampedFile[]): Promise<StampedFile[]> {
  const [inUse, stored] = [await filesInUse(records), await records.all('source')];
  const replaced = latestOf([...stored, ...writes].map(({ stamp }) => stamp.replaced));
  const isStanding = ({ stamp }: Stamped): boolean => Object.entries(stamp.by).some((write) => stands(write, replaced));
  return writes.filter((write) => {
    const [ours, tag] = [inUse.get(write.name), tagIn(write.bytes)];
    if (!ours || !tag || write.name === HEAD || !isStanding(ours) || !isStanding(write)) return false;
    return !stored.some(({ name, bytes }) => name === write.name && tagIn(bytes) === tag);
  });
}

/** Whether any version names a content that is not stored. */
export function lacksContents(library: Library, id: string): Promise<boolean> {
  return withRecords(library, id, 'read', async (records) => {
    const held = new Set(await records.stored.labels('contents'));
    return (await versionsIn(records)).some(({ tags }) => Object.values(tags).some((tag) => !held.has(tag)));
  });
}
