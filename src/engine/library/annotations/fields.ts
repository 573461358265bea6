/** What each field of a record means: how it is read, and how a change is written to it. */
import { Problem } from '../../problem.ts';
import { Writer } from '../../storage/stamp.ts';
import { type AnnotationChange, type Annotations, type NoteEdit, STATUSES, TOP_RATING } from './protocol.ts';
import { type AnnotationRecord, type Value, type Write, writesTo } from './record.ts';

/**
 * A game has a field for each collection that it has joined, called after the name that it joined by and holding the
 * name that it has now. So a folder that was renamed can be added again.
 */
export const COLLECTION = 'collection ';

export type Change = AnnotationChange & { hasEnded?: true };

const PLAIN_FIELDS = ['title', 'rating', 'status', 'hasEnded', 'wasReminded', 'place'] as const;

const isText = (value: Value): value is string => typeof value === 'string' && value !== '';
const isNumber = (value: Value): value is number => Number.isFinite(value);
const isRating = (value: Value): value is number =>
  isNumber(value) && Number.isInteger(value) && value >= 1 && value <= TOP_RATING;

/** Writing outweighs a clearing that did not know of it. */
export function annotationsIn(record: AnnotationRecord): Omit<Annotations, 'gameIds' | 'isDamaged'> {
  const { writes } = record;
  const valuesOf = (field: string): Value[] => writesTo(field, writes).map(({ value }) => value);
  return {
    titles: valuesOf('title').filter(isText),
    ratings: valuesOf('rating').filter(isRating),
    notes: valuesOf('note').filter(isText),
    notesSeen: new Writer().stampAfter(...writesTo('note', writes)).replaced,
    status: valuesOf('status').flatMap((value) => STATUSES.filter((status) => status === value))[0],
    hasEnded: valuesOf('hasEnded').includes(true),
    playedMs: Math.max(0, clocked(record) + (valuesOf('correction').find(isNumber) ?? 0)),
    wasReminded: valuesOf('wasReminded').includes(true),
    place: valuesOf('place').find(isNumber),
    collections: writes.flatMap(({ field, value }) =>
      field.startsWith(COLLECTION) && isText(value) ? { name: value, folder: field.slice(COLLECTION.length) } : [],
    ),
  };
}

/** What to merge into the record. */
export function additionFor(change: Change, record: AnnotationRecord, writer: Writer): AnnotationRecord {
  const { rating = null, note, sitting, playedMs, collection } = change;
  if (rating !== null && !isRating(rating)) throw new Problem(`A rating is a whole number from 1 to ${TOP_RATING}.`);
  const write = (field: string, value: Value, over = writesTo(field, record.writes)): Write => ({
    field,
    value,
    stamp: writer.stampAfter(...over),
  });
  const writes = PLAIN_FIELDS.flatMap((field) => (change[field] === undefined ? [] : write(field, change[field])));
  if (note) writes.push(noteWrite(note));
  if (playedMs !== undefined) writes.push(write('correction', playedMs - clocked(record)));

  const joined = collection?.join?.normalize().trim() || null;
  const memberships = record.writes.filter(({ field, value }) => field.startsWith(COLLECTION) && value);
  const left = memberships.filter(({ value }) => value === collection?.leave);
  writes.push(...left.map((membership) => write(membership.field, joined, [membership])));
  if (joined && collection?.leave === undefined && !memberships.some(({ value }) => value === joined)) {
    // A collection that once had this name may have another now, and the game stays in that one.
    let field = COLLECTION + joined;
    while (memberships.some((membership) => membership.field === field)) field += ' ';
    writes.push(write(field, joined));
  }
  return { writes, sittings: sitting ? { [sitting.id]: Math.round(sitting.ms) } : {} };
}

function noteWrite({ text, run, at, replaces }: NoteEdit): Write {
  const value = text.trim() === '' ? null : text;
  return { field: 'note', value, stamp: { by: { [run]: at }, replaced: { ...replaces, [run]: at - 1 } } };
}

function clocked({ sittings }: AnnotationRecord): number {
  return Object.values(sittings)
    .filter(isNumber)
    .reduce((sum, ms) => sum + ms, 0);
}
