import type { Bibliography, GameCard, GameSource, Shelf, ShelfPlaythrough } from '../../engine/library/protocol.ts';
import { CLASSICS } from './classics.ts';

/** A game as the library shows it, whether or not it is stored yet. */
export interface Volume extends Bibliography {
  key: string;
  section: 'bundled' | 'own' | 'classic';
  source: Exclude<GameSource, { type: 'playthrough' }>;
  setUp?: string;
  /** The stored files: for a bundled game, every version that has been played. */
  cards: GameCard[];
  /** Last played first. */
  playthroughs: ShelfPlaythrough[];
}

export function volumesOf({ bundled, games, playthroughs }: Shelf): Volume[] {
  const kept = games.filter(({ deletedAt }) => !deletedAt);
  const from = (address: string): GameCard[] => kept.filter(({ sources }) => sources.includes(address));
  const stored = (cards: GameCard[]): Pick<Volume, 'cards' | 'playthroughs'> => ({
    cards,
    playthroughs: playthroughs.filter(({ gameId, deletedAt }) => !deletedAt && cards.some(({ id }) => id === gameId)),
  });
  const own = kept
    .filter((card) => !bundled.some(({ id }) => card.sources.includes(id)))
    .map((card): Volume => {
      const classic = CLASSICS.find(({ address }) => card.sources.includes(address));
      return {
        ...card,
        ...classic,
        key: card.id,
        section: 'own',
        source: { type: 'library', gameId: card.id },
        ...stored([card]),
      };
    });
  const lastUsed = (volume: Volume): string => volume.playthroughs[0]?.updatedAt ?? volume.cards[0]?.addedAt ?? '';
  return [
    ...bundled.map(
      ({ id, ...about }): Volume => ({
        ...about,
        key: id,
        section: 'bundled',
        source: { type: 'address', address: id },
        ...stored(from(id)),
      }),
    ),
    ...own.sort((a, b) => lastUsed(b).localeCompare(lastUsed(a))),
    ...CLASSICS.filter(({ address }) => from(address).length === 0).map(
      ({ address, ...about }): Volume => ({
        ...about,
        key: address,
        section: 'classic',
        source: { type: 'address', address },
        ...stored([]),
      }),
    ),
  ];
}

export function matches({ title, author, blurb }: Volume, words: string): boolean {
  const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return fold(words)
    .split(/\s+/)
    .every((word) => fold([title, author, blurb].join(' ')).includes(word));
}

export function storageUsed({ cards, playthroughs }: Volume): number {
  return [...cards, ...playthroughs].reduce((sum, { size }) => sum + size, 0);
}
