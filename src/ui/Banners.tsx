import type { ReactNode } from 'react';
import { usePlayer } from '../store/player.ts';
import { useUpdate } from '../store/updates.ts';

export function Banners(): ReactNode {
  const unsaved = usePlayer(({ snapshot }) => snapshot?.unsaved);
  const update = useUpdate((state) => state.update);
  if (unsaved) {
    return (
      <div className="banner" role="alert">
        <span>
          <strong>Not saved.</strong> {unsaved} You can play on, and saving will resume when it can.
        </span>
      </div>
    );
  }
  return (
    update && (
      <div className="banner" role="status">
        A new version of Inglenook is ready.
        <button type="button" className="button" onClick={update}>
          Update
        </button>
        <button type="button" className="button plain" onClick={() => useUpdate.setState({ update: undefined })}>
          Later
        </button>
      </div>
    )
  );
}
