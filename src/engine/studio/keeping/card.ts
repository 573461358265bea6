/** What the library lists of a story. */
import { hexOf } from '../../library/digest.ts';
import { type GameCard, UNTITLED } from '../../library/protocol.ts';
import { canonical } from '../../storage/seal.ts';
import type { Records } from './records.ts';

/** Of a card that has not been written yet, or is damaged. */
export function cardIn({ id, card }: Records): GameCard {
  return { id, kind: '', title: UNTITLED, size: 0, addedAt: new Date().toISOString(), sources: [], ...card };
}

/** `writtenAt` never goes back, so that a card is later than its ancestors whatever the clocks say. */
export function rewriteCard(records: Records, changes: Partial<GameCard>, at: number): void {
  const card = cardIn(records);
  const writtenAt = new Date(Math.max(at, writtenTime(card) + 1)).toISOString();
  records.change.card = { ...card, ...changes, writtenAt } as GameCard;
}

export function writtenTime({ writtenAt = '' }: Partial<GameCard>): number {
  return Date.parse(writtenAt) || 0;
}

/** The same whichever is given first. */
export function laterCard(a: GameCard, b: GameCard): GameCard {
  const key = (card: GameCard): string =>
    hexOf(canonical({ ...card, cover: card.cover?.bytes.length, deletedAt: undefined }));
  return (writtenTime(a) - writtenTime(b) || (key(a) > key(b) ? 1 : -1)) > 0 ? a : b;
}
