import type { Library, StoredStory } from '../../library/library.ts';
import { soundFile } from '../../storage/browser-storage.ts';
import { type Database, keysUnder, type Transaction } from '../../storage/database.ts';

const STORES = ['cards', 'games', 'files'] as const;

/** `Library.withStory`, as one transaction in IndexedDB. */
export async function withStory(
  database: Database,
  ...[id, mode, work]: Parameters<Library['withStory']>
): Promise<void> {
  const storedIn = async (tx: Transaction): Promise<StoredStory> => ({
    card: await tx.objectStore('cards').get(id),
    labels: async (use) => (await tx.objectStore('files').getAllKeys(keysUnder(id, use))).map(([, , label]) => label),
    get: async (use, label) => soundFile(await tx.objectStore('files').get([id, use, label])),
  });
  if (mode === 'read') {
    await work(await storedIn((await database.connection()).transaction([...STORES]) as unknown as Transaction));
    return;
  }
  await database.write(
    [...STORES],
    async (tx) => {
      const { card, files } = await work(await storedIn(tx));
      const store = tx.objectStore('files');
      for (const [use, label, file] of files)
        await (file ? store.put(file, [id, use, label]) : store.delete([id, use, label]));
      if (!card) return;
      await tx.objectStore('cards').put(card);
      // A card that is lost is made again for each key here.
      await tx.objectStore('games').put(new Uint8Array(), id);
    },
    id,
  );
}
