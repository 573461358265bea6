import type { ReactNode } from 'react';
import { useSync } from '../../store/sync/link.ts';
import { ENDED, lastSynced, useMinutes, waitingIn } from './wording.ts';
import './sync.css';

/** At the head of the library: when it last synced, what is waiting, and what is wrong. */
export default function SyncLine({ onOpen }: { onOpen(): void }): ReactNode {
  const status = useSync((state) => state.status);
  useMinutes();
  const trouble = status?.whyEnded ? ENDED[status.whyEnded] : status?.trouble;
  return (
    <div className="sync-line" data-trouble={trouble !== undefined}>
      <p className="hint">
        <strong role="status">{trouble}</strong>{' '}
        {status ? !status.whyEnded && `${lastSynced(status)} ${waitingIn(status)}` : 'Syncing…'}
      </p>
      <button type="button" className="button plain" onClick={onOpen}>
        Devices
      </button>
    </div>
  );
}
