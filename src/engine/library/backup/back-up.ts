import { explain } from '../../explain.ts';
import { Problem } from '../../problem.ts';
import type { Backup } from '../../protocol.ts';
import { count } from '../../text.ts';
import { annotationsToBackUp } from '../annotations/backing-up.ts';
import { ifItIsGame } from '../digest.ts';
import type { Found } from '../find-playthrough.ts';
import type { Library } from '../library.ts';
import { loadProgress } from '../load.ts';
import { type GameCard, isWritten, type ShelfPlaythrough } from '../protocol.ts';
import { readShelf } from '../shelf.ts';
import { fileEntries, plainCard, playthroughEntries } from './export.ts';
import { type Entry, writeBackup } from './format.ts';

/** One game, and what is to be backed up with it. */
interface Part {
  card: GameCard;
  stored: ShelfPlaythrough[];
  /** The open playthrough, if it has play that storage refused. It goes in beside the stored copy, to be merged. */
  unsaved?: Found;
  playedAt: number;
  /** A backup of one playthrough may be meant for someone else, so it has no rating or note. */
  withAnnotations: boolean;
}

/** Of one playthrough, or with no id, of the whole library. The browser keeps a large blob on disk, not in memory. */
export async function backUp(library: Library, only?: string, open?: Found): Promise<Backup> {
  const { games, playthroughs, unavailable } = await readShelf(library);
  const unsaved = open?.playthrough.progress.unsaved && (only ?? open.id) === open.id ? open : undefined;
  const unsavedCard = unsaved && (unsaved.card ?? plainCard(unsaved.playthrough.progress, 0));
  const cards = new Map([...(unsavedCard ? [unsavedCard] : []), ...games].map((card) => [card.id, card]));
  const parts = [...cards.values()].flatMap((card): Part | [] => {
    const own = playthroughs.filter(({ gameId }) => gameId === card.id);
    const stored = own.filter(({ id, deletedAt }) => (only ? id === only : !deletedAt));
    const part = { card, stored, playedAt: Date.parse(own[0]?.updatedAt ?? ''), withAnnotations: !only };
    if (card.id === unsavedCard?.id) return { ...part, unsaved };
    return (only ? stored.length > 0 : !card.deletedAt) ? part : [];
  });
  if (parts.length === 0 && (only || unavailable)) {
    throw new Problem(unavailable ?? 'That playthrough is not in this browser’s library.');
  }

  const leftOut: string[] = [];
  async function* entries(): AsyncGenerator<Entry> {
    for (const part of parts) yield* entriesOf(library, part, (what) => leftOut.push(`${part.card.title}: ${what}`));
  }
  return { file: await new Response(writeBackup(entries())).blob(), leftOut };
}

async function* entriesOf(library: Library, part: Part, leaveOut: (what: string) => void): AsyncGenerator<Entry> {
  const { card, stored, unsaved, playedAt } = part;
  async function* asMuchAsReads(entries: AsyncGenerator<Entry>): AsyncGenerator<Entry> {
    try {
      yield* entries;
    } catch (error) {
      leaveOut(explain(error));
    }
  }
  async function* storedEntries(id: string): AsyncGenerator<Entry> {
    const { progress, marksAreDamaged } = await loadProgress(library.storageOf(id, card.id));
    if (marksAreDamaged) leaveOut('some saves, notes or edits of one playthrough are damaged.');
    let missing = progress.timeline.nextId;
    for await (const entry of playthroughEntries(id, progress)) {
      if (entry.type === 'moment') missing--;
      yield entry;
    }
    if (missing > 0) leaveOut(`${count(missing, 'damaged turn')} of one playthrough.`);
  }

  if (isWritten(card)) {
    yield { type: 'game', card };
    yield* asMuchAsReads(fileEntries(library.filesOf(card.id), 0, card.id));
    return;
  }

  const inMemory = unsaved?.playthrough.progress;
  const bytes =
    inMemory?.unstoredGame ?? (await ifItIsGame(card.id, await library.readGame(card.id).catch(() => undefined)));
  if (!bytes)
    leaveOut('the game’s own file is missing or damaged, so add it again. Its playthroughs are in the backup.');
  const annotations = part.withAnnotations ? await annotationsToBackUp(library, card.id, leaveOut) : undefined;
  yield { type: 'game', card: { ...card, size: bytes?.length ?? card.size, deletedAt: undefined }, bytes, annotations };
  // A game that was never stored has no files, and its storage may not even open.
  if (!inMemory?.unstoredGame || stored.length > 0)
    yield* asMuchAsReads(fileEntries(library.filesOf(card.id), playedAt));
  for (const { id } of stored) yield* asMuchAsReads(storedEntries(id));
  if (unsaved && inMemory) yield* asMuchAsReads(playthroughEntries(unsaved.id, inMemory));
}
