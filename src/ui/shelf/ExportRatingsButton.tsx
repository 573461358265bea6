import type { ReactNode } from 'react';
import type { Volume } from '../library/volumes.ts';
import { exportRatings } from './actions.ts';
import { inOrder, isRated, statusOf } from './arrange.ts';

/** Of every stored game, once there is something to tell of one. */
export function ExportRatingsButton({ volumes }: { volumes: Volume[] }): ReactNode {
  const games = volumes.filter(({ annotations }) => annotations);
  if (!games.some((game) => isRated(game) || game.annotations?.notes.length || statusOf(game) !== 'unplayed'))
    return null;
  return (
    <button type="button" className="button" onClick={() => exportRatings('Inglenook', inOrder(games, 'title'))}>
      Export all ratings
    </button>
  );
}
