import type { ReactNode } from 'react';
import type { Source, Spot } from '../../../engine/studio/protocol.ts';
import { useChecking } from '../../../store/studio/checking.ts';
import { goToMoved, movedSpot } from '../../../store/studio/trying/moved-spot.ts';
import { useSound } from '../../../store/studio/trying/sound-source.ts';

interface Props {
  spot: Spot;
  /** The source that the spot is in, if that may not be the one in play. */
  of?: Source;
  /** Words to go before the line's number. */
  lead?: string;
  /** What is there, for one who cannot see what the button stands beside. */
  about?: string;
}

/** Names the line that a spot has got to, and goes there. */
export function LineButton({ spot, of, lead, about }: Props): ReactNode {
  const from = useSound(({ source }) => of ?? source);
  const label = useChecking(({ checked }) => {
    const { file, line } = movedSpot(spot, from, checked?.of);
    const isMain = file === (checked?.of ?? from)?.main;
    if (lead) return `${lead} line ${line}${isMain ? '' : ` of ${file}`}`;
    return `${isMain ? 'Line' : `${file}, line`} ${line}`;
  });
  return (
    <button
      type="button"
      className="button"
      aria-label={about && `${label}: ${about}`}
      onClick={() => goToMoved(spot, of)}
    >
      {label}
    </button>
  );
}
