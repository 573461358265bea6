/** What is done to many games at once. */
import type { AnnotationChange, RatingRow } from '../../engine/library/annotations/protocol.ts';
import { annotate } from '../../store/annotations.ts';
import { offerDownload } from '../../store/download.ts';
import { ask } from '../../store/engine-link.ts';
import { localDate } from '../../store/exports.ts';
import { showProblem } from '../../store/notices.ts';
import { tryHandingIn } from '../../store/pending-annotations.ts';
import type { Volume } from '../library/volumes.ts';
import { collectionsOf, STATUS_WORDS, statusOf } from './arrange.ts';
import { noteIn } from './wording.ts';

const idsOf = ({ cards }: Volume): string[] => cards.map(({ id }) => id);

export function annotateEach(volumes: Volume[], change: () => Omit<AnnotationChange, 'gameIds'>): Promise<boolean> {
  return annotate(...volumes.map((volume) => ({ gameIds: idsOf(volume), ...change() })));
}

/** Each game keeps its own place, so the order is in backups, and outlives whatever is added, renamed or deleted. */
export function shuffle(volumes: Volume[]): Promise<boolean> {
  return annotateEach(volumes, () => ({ place: Math.random() }));
}

export async function exportRatings(name: string, volumes: Volume[]): Promise<void> {
  try {
    await tryHandingIn();
    const fresh = await Promise.all(volumes.map((volume) => ask('annotationsOf', idsOf(volume))));
    const rows = volumes.map(({ title, author, ifid, playthroughs }, index): RatingRow => {
      const annotations = fresh[index];
      return {
        title,
        author,
        ifid,
        rating: annotations?.ratings[0],
        status: STATUS_WORDS[statusOf({ annotations, playthroughs })],
        playedMs: annotations?.playedMs ?? 0,
        collections: collectionsOf([annotations]),
        note: noteIn(annotations),
      };
    });
    offerDownload(`${name} ratings ${localDate()}.xlsx`, await ask('ratingsSheet', rows));
  } catch (error) {
    showProblem('The ratings could not be exported', error);
  }
}
