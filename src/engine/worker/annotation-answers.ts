import { annotate, annotationsOf, shareAmongVersions, versionsOn } from '../library/annotations/annotate.ts';
import type { AnnotationQuestions, Annotations } from '../library/annotations/protocol.ts';
import { withEdits } from '../library/edited.ts';
import type { Library } from '../library/library.ts';
import { readShelf } from '../library/shelf.ts';
import type { Answers } from './questions.ts';

export const ANNOTATION_ANSWERS: Pick<Answers, keyof AnnotationQuestions> = {
  annotate: ({ library }, changes) => annotate(library, changes),
  annotationsOf: ({ library }, gameIds) => annotationsOfOne(library, gameIds),
  openGameAnnotations: async ({ library, open }) => {
    const gameId = open?.playthrough.progress.origin.gameId ?? '';
    const gameIds = versionsOn(await withEdits(library, await readShelf(library))).find((ids) => ids.includes(gameId));
    return gameIds && { gameId, annotations: await annotationsOfOne(library, gameIds) };
  },
  noteEnding: async ({ library }, gameIds, standing) => {
    if (!(await import('../library/annotations/ending.ts')).isEnding(standing)) return undefined;
    const before = await annotationsOfOne(library, gameIds);
    // What the player sets after the first ending stands.
    return before.hasEnded ? before : (await annotate(library, [{ gameIds, hasEnded: true, status: null }]))[0];
  },
  ratingsSheet: async (_asked, rows) => (await import('../library/annotations/ratings-sheet.ts')).ratingsSheet(rows),
};

/** A library that is too full for this must still let a game be deleted. */
export async function beforeDeleting(library: Library, id: string): Promise<void> {
  await shareAmongVersions(library, await withEdits(library, await readShelf(library)), id).catch(() => {});
}

async function annotationsOfOne(library: Library, gameIds: string[]): Promise<Annotations> {
  return (await annotationsOf(library, [gameIds]))[0] as Annotations;
}
