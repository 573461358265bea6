/** A playthrough pins its game, so each draft that is played from the library is a game there, under its story. */
import { newCard } from '../../library/cards.ts';
import { readGameFile } from '../../library/game-file.ts';
import type { Library } from '../../library/library.ts';
import { loadProgress } from '../../library/load.ts';
import type { GameCard, ShelfPlaythrough } from '../../library/protocol.ts';
import { readShelf, shelve } from '../../library/shelf.ts';
import { NO_MARKS } from '../../playthrough/marks.ts';
import { isSame } from '../../storage/seal.ts';
import type { Build } from '../authoring.ts';

/** Earlier drafts go, unless something was done in them or they came from a file or an address. */
export async function shelveDraft(library: Library, story: string, { bytes, source }: Build): Promise<string> {
  const card = { ...(await newCard(readGameFile(bytes, source.kind), source.main)), draftOf: story };
  await shelve(library, card, bytes);
  const { games, playthroughs } = await readShelf(library);
  const spare: GameCard[] = [];
  for (const draft of games) {
    if (draft.draftOf !== story || draft.id === card.id || draft.sources.length + (draft.paths?.length ?? 0) > 0)
      continue;
    const untouched = playthroughs
      .filter(({ gameId }) => gameId === draft.id)
      .map((each) => isUntouched(library, each));
    if ((await Promise.all(untouched)).every(Boolean)) spare.push(draft);
  }
  if (spare.length === 0) return card.id;
  await library.purge((now) => {
    // Another tab may have played on meanwhile.
    const isAsItWas = (row: { id: string }): boolean =>
      isSame(
        row,
        playthroughs.find(({ id }) => id === row.id),
      );
    const cards = spare.filter(({ id }) => now.playthroughs.every((row) => row.gameId !== id || isAsItWas(row)));
    return { cards, playthroughs: now.playthroughs.filter(({ gameId }) => cards.some(({ id }) => id === gameId)) };
  });
  return card.id;
}

async function isUntouched(library: Library, { id, gameId }: ShelfPlaythrough): Promise<boolean> {
  const loaded = await loadProgress(library.storageOf(id, gameId)).catch(() => undefined);
  return (
    !!loaded &&
    !loaded.marksAreDamaged &&
    loaded.progress.timeline.nextId <= 1 &&
    isSame(loaded.progress.marks.record, NO_MARKS)
  );
}
