/** A list's rows have no checksum, so each field is checked as it is read. */
import type { Row } from '../storage/database.ts';
import type { GameCard, ShelfPlaythrough } from './protocol.ts';

type Check = (value: unknown) => boolean;
type Checks<Entry> = Record<keyof Entry, Check>;

const text: Check = (value) => typeof value === 'string';
const texts: Check = (value) => Array.isArray(value) && value.every(text);
const date: Check = (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value));
const picture: Check = (value) => ArrayBuffer.isView((value as GameCard['cover'])?.bytes);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);

export const CARD: Checks<Omit<GameCard, 'edited'>> = {
  id: text,
  kind: text,
  title: text,
  author: optional(text),
  blurb: optional(text),
  cover: optional(picture),
  ifid: optional(text),
  release: optional(text),
  size: Number.isFinite,
  addedAt: date,
  sources: texts,
  paths: optional(texts),
  writtenAt: optional(date),
  draftOf: optional(text),
  deletedAt: optional(date),
};

export const PLAYTHROUGH: Checks<ShelfPlaythrough> = {
  id: text,
  gameId: text,
  turn: Number.isFinite,
  createdAt: date,
  updatedAt: date,
  room: text,
  name: text,
  winners: optional(texts),
  size: Number.isFinite,
  deletedAt: optional(date),
};

export function isWhole<Entry extends Row>(checks: Checks<Entry>, row: Row | undefined): row is Entry {
  return Object.entries<Check>(checks).every(([field, check]) => check(row?.[field as keyof Row]));
}

export function soundFields<Entry>(checks: Checks<Entry>, row: Row | undefined): Partial<Entry> {
  const isSound = ([field, value]: [string, unknown]): boolean =>
    value !== undefined && checks[field as keyof Entry]?.(value);
  return Object.fromEntries(Object.entries(row ?? {}).filter(isSound)) as Partial<Entry>;
}
