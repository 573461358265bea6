import type { ReactNode } from 'react';
import { close } from '../store/play.ts';
import { usePlayer } from '../store/player.ts';

export function Opening(): ReactNode {
  const download = usePlayer((state) => state.download);
  const stalled = usePlayer((state) => state.stalled);
  return (
    <main className="opening">
      <h1>
        {download?.rebuilding
          ? 'Rebuilding your place for a new interpreter…'
          : download
            ? 'Downloading the story…'
            : 'Opening the story…'}
      </h1>
      {download && (
        <progress
          aria-label="Progress"
          max={download.total || 1}
          value={download.total ? download.received : undefined}
        />
      )}
      {stalled && (
        <button type="button" className="button" onClick={close}>
          Cancel
        </button>
      )}
    </main>
  );
}
