/** `Library`'s annotations in IndexedDB. They lie among a game's files, and so are purged with it. */
import type { Database, Schema } from '../../storage/database.ts';
import type { Library } from '../library.ts';

const keyOf = (gameId: string): Schema['files']['key'] => [gameId, 'annotations', ''];

export async function readAnnotations(database: Database, gameIds: string[]): Promise<unknown[]> {
  const { store } = (await database.connection()).transaction('files');
  return Promise.all(gameIds.map((id) => store.get(keyOf(id))));
}

export function changeAnnotations(
  database: Database,
  ...[gameIds, change]: Parameters<Library['changeAnnotations']>
): Promise<void> {
  return database.write(['cards', 'files'], async (tx) => {
    const [cards, files] = [tx.objectStore('cards'), tx.objectStore('files')];
    const records = change(await Promise.all(gameIds.map((id) => files.get(keyOf(id)))));
    await Promise.all(
      gameIds.map(async (id, index) => {
        const record = records[index];
        if (record && (await cards.getKey(id))) await files.put(record as never, keyOf(id));
      }),
    );
  });
}
