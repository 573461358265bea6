/** Which cards are versions of one game. The page lists them as one, and the engine gives them one rating. */
import { type GameCard, isSameWork } from '../protocol.ts';

export type Work = [newest: GameCard, ...older: GameCard[]];

/** A story may change its title at one address and then move, so a card that matches two works joins them. */
export function worksOf(cards: GameCard[]): Work[] {
  let works: Work[] = [];
  for (const card of cards.toSorted((a, b) => newestFirst(b, a))) {
    const same = works.filter((work) => work.some((other) => isSameWork(card, other)));
    if (same.length > 0) works = works.filter((work) => !same.includes(work));
    works.push([card, ...same.flat().sort(newestFirst)]);
  }
  return works;
}

/** By when they were added: what a game says of its release is free text, and has no order. */
export function newestFirst(a: GameCard, b: GameCard): number {
  return b.addedAt.localeCompare(a.addedAt);
}
