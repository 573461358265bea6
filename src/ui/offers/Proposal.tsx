import { type ReactNode, useEffect, useState } from 'react';
import type { Offer } from '../../engine/offers/protocol.ts';
import { effectOf, isTimed } from '../../engine/protocol.ts';
import { ask } from '../../store/engine-link.ts';
import { tap } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { Chip } from '../prompt/Chip.tsx';

/** A command that `/try` chose, or the last line respelt. It is above the tray, so that it moves no other chip. */
export function Proposal({ respells }: { respells: boolean }): ReactNode {
  const reply = usePlayer((state) => state.reply);
  const [correction, setCorrection] = useState<{ reply: unknown; offer: Offer }>();
  useEffect(() => {
    // Play does not depend on it, and the story has already said what was wrong.
    if (respells)
      ask('correction').then(
        (offer) => offer && setCorrection({ reply, offer }),
        () => {},
      );
  }, [reply, respells]);
  const trouble = usePlayer((state) => state.offersGeneration === state.generation && state.offersTrouble);
  const chosen = effectOf(reply, 'propose')?.offer;
  const offer = chosen ?? (correction?.reply === reply ? correction?.offer : undefined);
  return (
    <div className="proposal" aria-live="polite">
      {trouble && !offer && <span className="lead">Some offers may be missing. {trouble}</span>}
      {offer && !chosen && <span className="lead">Did you mean</span>}
      {offer && (
        <Chip
          className={offer.fatal ? 'fatal' : 'primary'}
          aria-label={offer.fatal ? `${offer.label} (fatal)` : undefined}
          onClick={() => {
            const { inFlight, generation } = usePlayer.getState();
            if (!inFlight || isTimed(inFlight)) tap(offer.command, generation);
          }}
        >
          {offer.label}
        </Chip>
      )}
    </div>
  );
}
