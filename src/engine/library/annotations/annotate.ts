/** A game's annotations are those of all its versions, merged. A change is stored with each, so any can be deleted. */
import { isSound } from '../../storage/seal.ts';
import { Writer } from '../../storage/stamp.ts';
import { BUNDLED_GAMES } from '../bundled.ts';
import type { Library } from '../library.ts';
import { type GameCard, isWritten, type Shelf } from '../protocol.ts';
import { worksOf } from '../works/protocol.ts';
import { additionFor, annotationsIn, type Change } from './fields.ts';
import type { Annotations } from './protocol.ts';
import { type AnnotationRecord, addTo, BLANK, merged, recordIn } from './record.ts';

/** The ids of each game's versions, as the library lists them. A story in the studio is no such game, nor its drafts. */
export function versionsOn({ games }: Shelf): string[][] {
  const kept = games.filter(({ deletedAt }) => !deletedAt);
  const bundled = BUNDLED_GAMES.map(({ id }) => kept.filter(({ sources }) => sources.includes(id)));
  const stories = new Set<string | undefined>(kept.filter(isWritten).map(({ id }) => id));
  const isOwn = (card: GameCard): boolean =>
    !stories.has(card.id) && !stories.has(card.draftOf) && !bundled.some((work) => work.includes(card));
  return [...bundled, ...worksOf(kept.filter(isOwn))]
    .filter((work) => work.length > 0)
    .map((work) => work.map(({ id }) => id));
}

/** The games are still listed if their annotations cannot be read. */
export async function withAnnotations(library: Library, shelf: Shelf): Promise<Shelf> {
  const binned = shelf.games.filter(({ deletedAt }) => deletedAt).map(({ id }) => [id]);
  const all = await annotationsOf(library, [...versionsOn(shelf), ...binned]).catch(() => []);
  return { ...shelf, annotations: Object.fromEntries(all.flatMap((each) => each.gameIds.map((id) => [id, each]))) };
}

export async function annotationsOf(library: Library, games: string[][]): Promise<Annotations[]> {
  const ids = games.flat();
  const stored = new Map((await library.readAnnotations(ids)).map((record, index) => [ids[index], record]));
  return games.map((gameIds) => {
    const records = gameIds.map((id) => stored.get(id)).filter((record) => record !== undefined);
    try {
      return { ...annotationsIn(merged(records.map(recordIn))), gameIds, isDamaged: !records.every(isSound) };
    } catch {
      return { ...annotationsIn(BLANK), gameIds, isDamaged: true };
    }
  });
}

export async function annotate(library: Library, changes: Change[]): Promise<Annotations[]> {
  const games = changes.map(({ gameIds }) => gameIds);
  const ids = [...new Set(games.flat())];
  await addTo(library, ids, (stored) => {
    const records = new Map<string | undefined, AnnotationRecord>(stored.map((record, index) => [ids[index], record]));
    for (const change of changes) {
      const before = merged(change.gameIds.map((id) => records.get(id) ?? BLANK));
      const after = merged([before, additionFor(change, before, new Writer())]);
      for (const id of change.gameIds) records.set(id, after);
    }
    return [...records.values()];
  });
  return annotationsOf(library, games);
}

/** Before one version is deleted, the others are given all that it has. */
export async function shareAmongVersions(library: Library, shelf: Shelf, gameId: string): Promise<void> {
  const gameIds = versionsOn(shelf).find((ids) => ids.includes(gameId)) ?? [];
  if (gameIds.length > 1) await annotate(library, [{ gameIds }]);
}
