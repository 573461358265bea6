import type { FileUse } from '../../protocol.ts';
import { type FileStore, type StampedFile, stamped } from '../../storage/game-files.ts';
import { isSame } from '../../storage/seal.ts';
import { byLabel, type Stamped, survivors } from '../../storage/stamp.ts';
import { digestOf } from '../digest.ts';

/** `playedAt` dates those of our files that format 1 stored. `clashing` has the labels of the files that newly clash. */
export async function mergeFiles(
  store: FileStore,
  use: FileUse,
  theirs: StampedFile[],
  playedAt: number,
  isRemoved = (_: Stamped): boolean => false,
): Promise<{ hasChanged: boolean; clashing: string[] }> {
  const ours = new Map<string, StampedFile>();
  for (const label of await store.labels(use)) {
    const file = await store.get(use, label);
    if (file) ours.set(label, stamped(use, label, file, playedAt));
  }
  const all = [...ours.values(), ...theirs];
  const digests = new Map<Uint8Array, string>();
  for (const { bytes } of all) digests.set(bytes, await digestOf(bytes));
  const merged = byLabel(
    survivors(all, ({ name, bytes }) => `${digests.get(bytes)} ${name}`).filter((file) => !isRemoved(file)),
  );

  // Oldest first, so that a file has its new label before another takes its old one.
  const written = [...merged].filter(([label, file]) => !isSame(file, ours.get(label))).reverse();
  const vacated = [...ours.keys()].filter((label) => !merged.has(label)).map((label): [string] => [label]);
  const hasChanged = written.length + vacated.length > 0;
  if (hasChanged) await store.put(use, [...written, ...vacated]);
  const clashing = written.flatMap(([label, { name }]) =>
    ours.size > 0 && label !== name && !ours.has(label) ? label : [],
  );
  return { hasChanged, clashing };
}
