import type { ReactNode } from 'react';
import { usePlayer } from '../../store/player.ts';

export function Notice(): ReactNode {
  const notice = usePlayer((state) => state.notice);
  return (
    <div className="notice" aria-live="polite">
      {notice && <p>{notice}</p>}
    </div>
  );
}
