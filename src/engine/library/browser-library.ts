import { BrowserStorage, browserFiles } from '../storage/browser-storage.ts';
import { Database, keysUnder, type Row, type Transaction } from '../storage/database.ts';
import type { Library, List, RowChange } from './library.ts';

const annotations = () => import('./annotations/browser-annotations.ts');

/** The library in IndexedDB. */
export function browserLibrary(name: string): Library {
  const database = new Database(name);
  return {
    lists: async () => {
      const tx = (await database.connection()).transaction(['cards', 'playthroughs', 'games', 'progress']);
      const [cards, playthroughs, games, progress] = await Promise.all([
        tx.objectStore('cards').getAll(),
        tx.objectStore('playthroughs').getAll(),
        tx.objectStore('games').getAllKeys(),
        tx.objectStore('progress').getAllKeys(),
      ]);
      return { cards: withRowsFor(games, cards), playthroughs: withRowsFor(progress, playthroughs) };
    },
    changeRow: (list, id, change) => database.writeInAnyVersion([list], (tx) => changeRow(tx, list, id, change)),
    readGame: async (id) => (await database.connection()).get('games', id),
    addGame: (id, bytes, card) =>
      database.write(
        ['games', 'cards'],
        async (tx) => {
          await tx.objectStore('games').put(bytes, id);
          await changeRow(tx, 'cards', id, card);
        },
        id,
      ),
    filesOf: (gameId) => browserFiles(database, gameId),
    storageOf: (id, gameId, newCard) => new BrowserStorage(database, id, gameId, newCard),
    withStory: async (...given) => (await import('../studio/keeping/browser-story.ts')).withStory(database, ...given),
    readAnnotations: async (ids) => (await annotations()).readAnnotations(database, ids),
    changeAnnotations: async (...given) => (await annotations()).changeAnnotations(database, ...given),
    purge: (pick) =>
      database.writeInAnyVersion(
        ['games', 'cards', 'playthroughs', 'progress', 'saves', 'moments', 'files'],
        async (tx) => {
          const { cards, playthroughs } = pick({
            cards: await tx.objectStore('cards').getAll(),
            playthroughs: await tx.objectStore('playthroughs').getAll(),
          });
          for (const { id } of cards) {
            for (const store of ['cards', 'games'] as const) await tx.objectStore(store).delete(id);
            await tx.objectStore('files').delete(keysUnder(id));
          }
          for (const { id } of playthroughs) {
            for (const store of ['playthroughs', 'progress', 'saves'] as const) await tx.objectStore(store).delete(id);
            for (const store of ['moments', 'files'] as const) await tx.objectStore(store).delete(keysUnder(id));
          }
        },
      ),
    onChange: (listener) => database.channel.addEventListener('message', ({ data }) => listener(data)),
  };
}

async function changeRow(tx: Transaction, list: List, id: string, change: RowChange): Promise<void> {
  const row = change(await tx.objectStore(list).get(id));
  if (row) await tx.objectStore(list).put(row);
}

function withRowsFor(ids: string[], rows: Row[]): Row[] {
  const listed = new Set(rows.map(({ id }) => id));
  return [...rows, ...ids.filter((id) => !listed.has(id)).map((id) => ({ id }))];
}
