/** The player's ratings, notes, names, collections and play time. */
import { create } from 'zustand';
import type { AnnotationChange, Annotations } from '../engine/library/annotations/protocol.ts';
import { ask } from './engine-link.ts';
import { useLibrary } from './library.ts';
import { showProblem } from './notices.ts';
import { usePlayer } from './player.ts';

/** Of the game that `playthrough` is of, once the engine has answered. It has no `gameId` if it cannot be annotated. */
export const useOpenGame = create<{ playthrough?: string; gameId?: string; annotations?: Annotations }>()(() => ({}));

export async function readOpenGame(): Promise<void> {
  const openNow = (): string | undefined => usePlayer.getState().snapshot?.id;
  const playthrough = openNow();
  const found = await ask('openGameAnnotations');
  if (playthrough === openNow()) useOpenGame.setState({ playthrough, ...found }, true);
}

/** Shows what the engine has answered, without reading the whole shelf again. */
export function showAnnotations(all: Annotations[]): void {
  const byGame = Object.fromEntries(all.flatMap((each) => each.gameIds.map((id) => [id, each])));
  useLibrary.setState(({ shelf }) => ({
    shelf: shelf && { ...shelf, annotations: { ...shelf.annotations, ...byGame } },
  }));
  useOpenGame.setState(({ gameId = '', annotations }) => ({ annotations: byGame[gameId] ?? annotations }));
}

/** Rejects if they could not be stored. */
export async function storeAnnotations(changes: AnnotationChange[]): Promise<void> {
  showAnnotations(await ask('annotate', changes));
}

/** Gives whether they were stored. If not, the player has been told. */
export function annotate(...changes: AnnotationChange[]): Promise<boolean> {
  return storeAnnotations(changes).then(
    () => true,
    (error: unknown) => {
      showProblem('That could not be saved', error);
      return false;
    },
  );
}
