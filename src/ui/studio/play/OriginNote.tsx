import type { ReactNode } from 'react';
import type { Origin } from '../../../engine/studio/trying/protocol.ts';
import { goToMoved } from '../../../store/studio/trying/moved-spot.ts';
import { IconButton } from '../../Icon.tsx';

/** For words that no line of the source wrote. */
export function OriginNote({ origin, onClose }: { origin: Origin; onClose(): void }): ReactNode {
  const { note, sample, mentions = [] } = origin;
  return (
    <div className="trying-origin" role="alert">
      <div>
        <p>{note}</p>
        {sample && <pre>{sample}</pre>}
        {mentions.map(({ label, spot }) => (
          <button key={`${label} ${spot.line}`} type="button" className="button chip" onClick={() => goToMoved(spot)}>
            Go to {label}
          </button>
        ))}
      </div>
      <IconButton icon="close" label="Close the note" onClick={onClose} />
    </div>
  );
}
