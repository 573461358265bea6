/** Imports a backup into a library. */
import { explain } from '../../explain.ts';
import { Conflict } from '../../storage/storage.ts';
import { count } from '../../text.ts';
import { restoreAnnotations } from '../annotations/backing-up.ts';
import { ifItIsGame } from '../digest.ts';
import type { Library } from '../library.ts';
import type { Intake } from '../protocol.ts';
import { markDeleted, readShelf, shelve } from '../shelf.ts';
import { importBackup, listBackup } from './import.ts';

/** Another tab may store a move in a playthrough while it is being merged. Importing twice does no harm. */
const MOST_TRIES = 3;

/** What it holds comes back from the bin. Adds what came of it to `intake`. */
export async function restoreBackup(library: Library, file: Blob, intake: Intake): Promise<void> {
  const contents = await listBackup(file);
  const { games, playthroughs } = await readShelf(library);
  const added = new Map<string, { title: string; playthroughs: Set<string> }>();
  const changed = new Set<string>();
  const failures = new Map<string, { name: string; error: unknown }>();
  const remarks = new Set<string>();
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    failures.clear();
    await importBackup(file, contents, {
      addGame: async (card, bytes) => {
        const stored = await library.readGame(card.id).catch(() => undefined);
        await shelve(library, card, bytes);
        if (bytes && !(await ifItIsGame(card.id, stored))) changed.add(card.id);
        const game = added.get(card.id) ?? { title: card.title, playthroughs: new Set<string>() };
        added.set(card.id, game);
        return {
          files: library.filesOf(card.id),
          playedAt: Date.parse(playthroughs.find(({ gameId }) => gameId === card.id)?.updatedAt ?? ''),
          storageFor: (id) => library.storageOf(id, card.id),
          addAnnotations: async (sealed) => {
            const { hasChanged, clashes } = await restoreAnnotations(library, card.id, sealed);
            if (hasChanged) changed.add(card.id);
            for (const clash of clashes) remarks.add(`${card.title}: ${clash}`);
          },
          merged: async (id) => {
            game.playthroughs.add(id);
            if (!playthroughs.find((row) => row.id === id)?.deletedAt) return;
            await markDeleted(library, 'playthroughs', id, false);
            changed.add(card.id);
          },
          changed: () => changed.add(card.id),
        };
      },
      addStory: async (card, files) => {
        const { restoreStory } = await import('../../studio/keeping/restore.ts');
        const { hasChanged, clashing } = await restoreStory(library, card, files);
        added.set(card.id, { title: `${card.title}, with its source`, playthroughs: new Set() });
        if (hasChanged) changed.add(card.id);
        return clashing;
      },
      failed: ({ id, title }, error) => failures.set(id, { name: added.has(id) ? `Part of ${title}` : title, error }),
      remark: (sentence) => remarks.add(sentence),
    });
    if (![...failures.values()].some(({ error }) => error instanceof Conflict)) break;
  }
  for (const [id, { title, playthroughs }] of added) {
    const wasHere = games.some((card) => card.id === id && !card.deletedAt);
    if (wasHere && !changed.has(id) && failures.has(id)) continue;
    intake.added.push({
      title: playthroughs.size > 0 ? `${title}, with ${count(playthroughs.size, 'playthrough')}` : title,
      outcome: wasHere ? (changed.has(id) ? 'updated' : 'unchanged') : 'new',
    });
  }
  for (const { name, error } of failures.values()) intake.skipped.push({ name, reason: explain(error) });
  intake.remarks.push(...remarks);
}
