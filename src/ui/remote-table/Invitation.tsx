import type { ReactNode } from 'react';
import type { TableSnapshot } from '../../engine/remote-table/protocol.ts';
import { usePlayer } from '../../store/player.ts';
import { useRelay } from '../../store/relay.ts';
import { askOfTable } from '../../store/remote-table.ts';
import { RelayFields } from '../relay/RelayFields.tsx';
import { ShareLink } from '../relay/ShareLink.tsx';

export function invite(): void {
  askOfTable({ type: 'invite', relay: useRelay.getState() });
}

/** The host's link or, if there is none that works, the choice of a relay. */
export function Invitation({ table: { link, trouble } }: { table: TableSnapshot }): ReactNode {
  const fault = usePlayer(({ reply }) => (reply?.type === 'refused' ? reply.notice : undefined));
  const isBusy = usePlayer(({ inFlight }) => inFlight?.type === 'table');
  return (
    <>
      {link && <ShareLink link={link} label="The link to this table" />}
      {link && <p className="hint">Everybody uses this one link, today or another day.</p>}
      <div role="alert">{fault && <p className="verdict failed">{fault}</p>}</div>
      {(!link || trouble) && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            invite();
          }}
        >
          <RelayFields open={fault !== undefined} />
          <button type="submit" className="button" disabled={isBusy}>
            {link ? 'Use this relay' : 'Make a link'}
          </button>
        </form>
      )}
    </>
  );
}
