import { type ReactNode, useState } from 'react';
import type { SyncOffer } from '../../engine/sync/protocol.ts';
import { ask } from '../../store/engine-link.ts';
import { showProblem } from '../../store/notices.ts';
import { send } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { sync, useSync } from '../../store/sync/link.ts';
import { openIn } from '../../store/sync/tabs.ts';
import { Banner } from '../Banner.tsx';
import { listOf } from './wording.ts';
import '../shelf/reminder.css';
import './sync.css';

/** What another device has done to the story that is open here. */
export function OfferBanner(): ReactNode {
  const open = usePlayer(openIn);
  const offer = useSync(({ status }) => status?.offers.find(({ owner }) => owner === open));
  const [dismissed, dismiss] = useState<string>();
  const [accepted, setAccepted] = useState<SyncOffer>();
  if (!offer || offer === accepted || JSON.stringify(offer) === dismissed) return null;
  const [words, action, act] = termsOf(offer);
  const accept = (): void => {
    setAccepted(offer);
    if (offer.type === 'branch') dismiss(JSON.stringify(offer));
    act().catch((error: unknown) => showProblem('That could not be done', error));
  };
  return (
    <div className="reminder" data-offer={offer.type}>
      <Banner action={action} onAction={accept} onDismiss={() => dismiss(JSON.stringify(offer))}>
        {words}
      </Banner>
    </div>
  );
}

function termsOf(offer: SyncOffer): [words: string, action: string, act: () => Promise<unknown>] {
  const merge = (): Promise<void> => sync.acceptOffer(offer.owner);
  if (offer.type === 'writing') return [`${listOf(offer.paths)} changed on another device too.`, 'Bring it in', merge];
  if (offer.type === 'deletion')
    return ['This was deleted on another device.', 'Keep it', () => ask('markDeleted', offer.of, offer.id, false)];
  const place = `turn ${offer.turn}${offer.room ? `, ${offer.room}` : ''}`;
  if (offer.type === 'place') return [`On another device you are at ${place}.`, 'Go there', merge];
  const jump = async (): Promise<unknown> => send({ type: 'jump', moment: offer.moment });
  return [`You also got as far as ${place}, on another branch.`, 'Go there', jump];
}
