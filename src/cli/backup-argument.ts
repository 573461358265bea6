import { openAsBlob, statSync } from 'node:fs';
import { isBackup } from '../engine/library/backup/protocol.ts';
import { readStored } from '../engine/playthrough/recovery.ts';
import { Problem } from '../engine/problem.ts';
import { SHOWN_FILE_USES } from '../engine/protocol.ts';
import type { Storage } from '../engine/storage/storage.ts';
import { warn } from './terminal-text.ts';

export async function backupAt(path: string): Promise<Blob | undefined> {
  const file = statSync(path, { throwIfNoEntry: false })?.isFile()
    ? await openAsBlob(path).catch(() => undefined)
    : undefined;
  return file && (await isBackup(file)) ? file : undefined;
}

/** Takes the last played of the backup's playthroughs, or of those whose id or title has the `wanted` words. */
export async function restoreFrom(backup: Blob, storage: Storage, wanted?: string): Promise<void> {
  const { importBackup, listBackup } = await import('../engine/library/backup/import.ts');
  const contents = await listBackup(backup);
  const all = contents.playthroughs;
  const chosen = all.find(
    ({ id, title }) => id === wanted || title.toLowerCase().includes(wanted?.toLowerCase() ?? ''),
  );
  const list = all.map(({ id, title, turn }) => `${id} (${title}, turn ${turn})`).join(', ');
  if (!chosen)
    throw new Problem(
      list ? `That playthrough is not in the backup, which has ${list}.` : 'This backup holds no playthrough.',
    );
  if (all.length > 1 && !wanted) warn(`Opening the last played. Choose with --option playthrough=ID from ${list}.`);
  const playedAt = Date.parse((await readStored(storage)).record?.updatedAt ?? '');
  await importBackup(backup, contents, {
    addGame: async (card, bytes) =>
      card.id === chosen.gameId
        ? {
            files: storage.files,
            fileUses: [...SHOWN_FILE_USES, 'edits'],
            playedAt,
            storageFor: (id) => (id === chosen.id ? storage : undefined),
            merged: async () => bytes && storage.writeGame(card.id, bytes),
          }
        : undefined,
    failed: (_card, error) => {
      throw error;
    },
    remark: warn,
  });
}
