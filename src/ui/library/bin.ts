/** What has been deleted, in the player's words. */
import type { Annotations } from '../../engine/library/annotations/protocol.ts';
import {
  type GameCard,
  isSameWork,
  isWritten,
  type Shelf,
  type ShelfPlaythrough,
} from '../../engine/library/protocol.ts';
import type { Deletion } from '../../store/library.ts';
import { nameIn } from '../shelf/wording.ts';
import { versionOf } from './versions.ts';
import { several } from './wording.ts';

/** `playthroughs` and `annotations` are those that go with the games. */
export function gameDeletion(
  title: string,
  cards: GameCard[],
  playthroughs: ShelfPlaythrough[],
  annotations?: Annotations,
): Deletion {
  const ids = cards.map(({ id }) => id);
  const { length } = playthroughs.filter(({ gameId, deletedAt }) => !deletedAt && ids.includes(gameId));
  const said = [annotations?.ratings.length && 'rating', annotations?.notes.length && 'note'].filter(Boolean);
  const along = [
    cards.some(isWritten) && 'its source and versions',
    length > 0 && several(length, 'playthrough'),
    said.length > 0 && `your ${said.join(' and ')}`,
  ].filter(Boolean);
  return { what: 'game', ids, title, along: along.length > 0 ? `with ${along.join(', and ')}` : undefined };
}

export function playthroughDeletion(title: string, { id, name, turn }: ShelfPlaythrough): Deletion {
  return { what: 'playthrough', ids: [id], title: `${title}${name && `, “${name}”`} at turn ${turn}` };
}

export function binOf({ games, playthroughs, annotations }: Shelf): Deletion[] {
  const titleOf = (card: GameCard | undefined): string => {
    if (!card) return 'A story';
    const work = games.filter((other) => !isWritten(other) && isSameWork(card, other));
    const title = nameIn(annotations?.[card.id]) ?? card.title;
    return work.length > 1 && !isWritten(card) ? `${title} (${versionOf(card, work)})` : title;
  };
  const binned = games.filter(({ deletedAt }) => deletedAt);
  // A story's drafts go with it, and come back with it.
  const withDrafts = (card: GameCard): GameCard[] => [card, ...binned.filter(({ draftOf }) => draftOf === card.id)];
  const goingWith = (card: GameCard): Annotations | undefined =>
    games.some((other) => !other.deletedAt && isSameWork(card, other)) ? undefined : annotations?.[card.id];
  return [
    ...binned
      .filter(({ draftOf }) => !binned.some(({ id }) => id === draftOf))
      .map((card) => gameDeletion(titleOf(card), withDrafts(card), playthroughs, goingWith(card))),
    ...playthroughs
      .filter(({ deletedAt }) => deletedAt)
      .map((each) => playthroughDeletion(titleOf(games.find(({ id }) => id === each.gameId)), each)),
  ];
}

/** Playing it, opening its file or importing it takes it out again, in this tab or another. */
export function isInBin({ ids }: Deletion, { games, playthroughs }: Shelf): boolean {
  return [...games, ...playthroughs].some(({ id, deletedAt }) => deletedAt && ids.includes(id));
}

export function inFull({ title, along }: Deletion): string {
  return along ? `${title}, ${along}` : title;
}
