import type { Annotations } from '../../engine/library/annotations/protocol.ts';
import {
  type Bibliography,
  type GameCard,
  type GameSource,
  isWritten,
  type Shelf,
  type ShelfPlaythrough,
  titleOf,
} from '../../engine/library/protocol.ts';
import { newestFirst, worksOf } from '../../engine/library/works/protocol.ts';
import { nameIn } from '../shelf/wording.ts';
import { CLASSICS } from './classics.ts';

/** A game as the library shows it, whether or not it is stored yet. */
export interface Volume extends Omit<Bibliography, 'cover'> {
  /** A picture, or the address of one. */
  cover?: Bibliography['cover'] | string;
  key: string;
  section: 'written' | 'bundled' | 'own' | 'classic';
  source: Exclude<GameSource, { type: 'playthrough' }>;
  setUp?: string;
  /** Of a story that is written in the studio. Its `cards` are the drafts that have been played. */
  story?: GameCard;
  /** The stored drafts or releases, newest first. */
  cards: GameCard[];
  /** Last played first. */
  playthroughs: ShelfPlaythrough[];
  /** Of a game that is stored. */
  annotations?: Annotations;
}

export function volumesOf(shelf: Shelf): Volume[] {
  return plainVolumesOf(shelf).map((volume) => {
    const annotations = volume.story ? undefined : shelf.annotations?.[volume.cards[0]?.id ?? ''];
    return { ...volume, annotations, title: nameIn(annotations) ?? volume.title };
  });
}

function plainVolumesOf({ bundled = [], games, playthroughs }: Shelf): Volume[] {
  const kept = games.filter(({ deletedAt }) => !deletedAt);
  const from = (address: string): GameCard[] =>
    kept.filter(({ sources }) => sources.includes(address)).sort(newestFirst);
  const stored = (cards: GameCard[]): Pick<Volume, 'cards' | 'playthroughs'> => ({
    cards,
    playthroughs: playthroughs.filter(({ gameId, deletedAt }) => !deletedAt && cards.some(({ id }) => id === gameId)),
  });
  const stories = kept.filter(isWritten).sort((a, b) => (b.writtenAt ?? '').localeCompare(a.writtenAt ?? ''));
  const isOwn = (card: GameCard): boolean =>
    !bundled.some(({ id }) => card.sources.includes(id)) &&
    !stories.some(({ id }) => id === card.id || id === card.draftOf);
  const own = worksOf(kept.filter(isOwn)).map((work): Volume => {
    const [card] = work;
    const classic = CLASSICS.find(({ address }) => work.some(({ sources }) => sources.includes(address)));
    return {
      ...card,
      title: titleOf(card),
      ...classic,
      key: card.id,
      section: 'own',
      source: { type: 'library', gameId: card.id },
      ...stored(work),
    };
  });
  const lastUsed = (volume: Volume): string => volume.playthroughs[0]?.updatedAt ?? volume.cards[0]?.addedAt ?? '';
  return [
    ...stories.map(
      (story): Volume => ({
        ...story,
        key: story.id,
        section: 'written',
        source: { type: 'library', gameId: story.id },
        story,
        ...stored(
          kept
            .filter((card) => card.draftOf === story.id && !bundled.some(({ id }) => card.sources.includes(id)))
            .sort(newestFirst),
        ),
      }),
    ),
    ...bundled.map(
      ({ id, ...about }): Volume => ({
        ...about,
        ...from(id)[0]?.edited,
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

export function matches({ title, author, blurb, cards, playthroughs, annotations }: Volume, words: string): boolean {
  if (words === '') return true;
  const said = annotations ? [...annotations.notes, ...annotations.collections.map(({ name }) => name)] : [];
  const stored = cards.flatMap((card) => [
    card.title,
    card.release,
    ...(card.paths ?? []),
    ...card.sources.map(decoded),
  ]);
  const known = folded([title, author, blurb, ...stored, ...said, ...playthroughs.map(({ name }) => name)].join(' '));
  return folded(words)
    .split(/\s+/)
    .every((word) => known.includes(word));
}

/** A phone's keyboard curls quotation marks, and a title may or may not. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"').toLowerCase();
}

function decoded(address: string): string {
  try {
    return decodeURI(address);
  } catch {
    return address;
  }
}

export function storageUsed({ story, cards, playthroughs }: Volume): number {
  return [...cards, ...playthroughs].reduce((sum, { size }) => sum + size, story?.size ?? 0);
}
