import type { ReactNode } from 'react';
import { changeRelay, useRelay } from '../../store/relay.ts';
import { Labelled, VERBATIM } from '../model/Labelled.tsx';
import './relay.css';

/** Which relay this device uses for a new table or a new synced library. Open it when the relay is what went wrong. */
export function RelayFields({ open }: { open?: boolean }): ReactNode {
  const { address, token = '' } = useRelay();
  return (
    <details className="relay-fields" open={open}>
      <summary>Relay: {address.trim() || 'this site’s own'}</summary>
      <Labelled
        label="Relay’s address"
        hint="Devices meet there. It holds only sealed entries, and learns their sizes and times. Leave this empty if the site is served by “inglenook serve --relay”, or name any Durable Streams service."
      >
        {(control) => (
          <input
            {...control}
            {...VERBATIM}
            inputMode="url"
            placeholder="https://example.org/relay/"
            value={address}
            onChange={({ target }) => changeRelay({ address: target.value })}
          />
        )}
      </Labelled>
      <Labelled label="Token, if its owner asks for one">
        {(control) => (
          <input
            {...control}
            {...VERBATIM}
            type="password"
            value={token}
            onChange={({ target }) => changeRelay({ token: target.value })}
          />
        )}
      </Labelled>
    </details>
  );
}
