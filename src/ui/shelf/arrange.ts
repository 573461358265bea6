/** Which of the player's games the shelf shows, and in what order. */
import type { Annotations, PlayStatus } from '../../engine/library/annotations/protocol.ts';
import type { ShelfChoices } from '../../store/shelf-choices.ts';
import type { Volume } from '../library/volumes.ts';

/** A game that takes no moves of ours, or whose playthroughs were deleted, has been begun after this long. */
const BEGUN_MS = 60_000;

export const STATUS_WORDS: Record<PlayStatus, string> = {
  unplayed: 'Unplayed',
  playing: 'Playing',
  finished: 'Finished',
};

export const FILTERS: Record<ShelfChoices['filter'], string> = {
  all: 'Any status',
  ...STATUS_WORDS,
  rated: 'Rated',
  unrated: 'Not rated',
};

export const ORDERS: Record<ShelfChoices['order'], string> = {
  recent: 'Last played',
  title: 'By title',
  author: 'By author',
  added: 'Last added',
  rating: 'By rating',
  time: 'By play time',
  shuffled: 'Shuffled',
};

const { compare } = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

type Order = (a: Volume, b: Volume) => number;

const filed = (title: string): string => title.replace(/^[^\p{L}\p{N}]*((the|an?) )?/iu, '');
const byTitle: Order = (a, b) => compare(filed(a.title), filed(b.title));
const highest =
  (measure: (volume: Volume) => number | undefined): Order =>
  (a, b) =>
    (measure(b) ?? 0) - (measure(a) ?? 0) || byTitle(a, b);
/** The first version's, which a later one does not change. */
const firstId = ({ cards }: Volume): string => cards.at(-1)?.id ?? '';
/** Places are below 1, so a game that came after the shuffle goes last. */
const placeOf = ({ annotations }: Volume): number => annotations?.place ?? 1;

const COMPARISONS: Record<ShelfChoices['order'], Order> = {
  // As the library lists them.
  recent: () => 0,
  title: byTitle,
  author: (a, b) => Number(!a.author) - Number(!b.author) || compare(a.author ?? '', b.author ?? '') || byTitle(a, b),
  added: highest(({ cards }) => Date.parse(cards[0]?.addedAt ?? '')),
  rating: highest(({ annotations }) => annotations?.ratings[0]),
  time: highest(({ annotations }) => annotations?.playedMs),
  shuffled: (a, b) => placeOf(a) - placeOf(b) || (firstId(a) < firstId(b) ? -1 : 1),
};

export function inOrder(volumes: Volume[], order: ShelfChoices['order']): Volume[] {
  return volumes.toSorted(COMPARISONS[order] ?? COMPARISONS.recent);
}

export function passes(volume: Volume, filter: ShelfChoices['filter']): boolean {
  if (filter === 'rated' || filter === 'unrated') return isRated(volume) === (filter === 'rated');
  return !(filter in STATUS_WORDS) || statusOf(volume) === filter;
}

export function isRated({ annotations }: Volume): boolean {
  return annotations?.ratings[0] !== undefined;
}

export function statusOf({ annotations, playthroughs }: Pick<Volume, 'annotations' | 'playthroughs'>): PlayStatus {
  return statusFrom(
    annotations,
    playthroughs.some(({ turn }) => turn > 0),
    playthroughs.some(({ winners }) => winners),
  );
}

export function statusFrom(annotations: Annotations | undefined, hasMoved: boolean, wasWon = false): PlayStatus {
  const { status, hasEnded, playedMs = 0 } = annotations ?? {};
  return status ?? (hasEnded || wasWon ? 'finished' : hasMoved || playedMs >= BEGUN_MS ? 'playing' : 'unplayed');
}

export function collectionsOf(annotations: (Annotations | undefined)[]): string[] {
  return [...new Set(annotations.flatMap((each) => each?.collections.map(({ name }) => name) ?? []))].sort(compare);
}

export function isIn({ annotations }: Volume, collection: string): boolean {
  return annotations?.collections.some(({ name }) => name === collection) ?? false;
}

/** The names of the folders that became a collection. */
export function foldersOf(volumes: Volume[], collection: string): string[] {
  const joined = volumes.flatMap(({ annotations }) => annotations?.collections ?? []);
  return [...new Set(joined.filter(({ name }) => name === collection).map(({ folder }) => folder))].sort();
}
