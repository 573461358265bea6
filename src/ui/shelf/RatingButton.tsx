import type { ReactNode } from 'react';
import { TOP_RATING } from '../../engine/library/annotations/protocol.ts';
import type { Volume } from '../library/volumes.ts';

/** The star on a game's card. */
export function RatingButton({ volume, onClick }: { volume: Volume; onClick(): void }): ReactNode {
  const [rating] = volume.annotations?.ratings ?? [];
  return (
    <button
      type="button"
      className={`icon-button rating-button ${rating ? 'rated' : ''}`}
      aria-label={`Rate or rename ${volume.title}${rating ? `, rated ${rating} out of ${TOP_RATING}` : ''}`}
      title="Rating, note, name and collections"
      onClick={onClick}
    >
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="m12 4 2.5 5.3 5.7.7-4.2 4 1.1 5.7-5.1-2.8-5.1 2.8L8 14l-4.2-4 5.7-.7z" />
      </svg>
      {rating}
    </button>
  );
}
