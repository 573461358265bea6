/** The drafts and releases of one story. */
import type { GameCard } from '../../engine/library/protocol.ts';
import { day } from './wording.ts';

/** The fewest words that tell a card from the others of its work. */
export function versionOf(card: GameCard, work: GameCard[]): string {
  const plain = ({ release, addedAt }: GameCard): string => release ?? `Added ${day(addedAt)}`;
  const byFile = (each: GameCard): string => [plain(each), fileNameOf(each)].filter(Boolean).join(', ');
  const tells = (words: (each: GameCard) => string): boolean =>
    work.every((other) => other === card || words(other) !== words(card));
  const number = work.filter(({ addedAt }) => addedAt <= card.addedAt).length;
  return [plain, byFile].find(tells)?.(card) ?? `${plain(card)}, draft ${number}`;
}

function fileNameOf({ paths = [], sources }: GameCard): string | undefined {
  return (paths[0] ?? sources[0])?.split('/').at(-1);
}
