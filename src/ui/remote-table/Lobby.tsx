import { type ReactNode, useEffect, useRef, useState } from 'react';
import { LONGEST_GUEST_NAME, type TableSnapshot, type TableState } from '../../engine/remote-table/protocol.ts';
import { close } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { askOfTable } from '../../store/remote-table.ts';
import { IconButton } from '../Icon.tsx';
import { Labelled } from '../model/Labelled.tsx';
import { useDraft } from '../use-draft.ts';
import { Invitation, invite } from './Invitation.tsx';
import { Honesty, SeatList, TimeLimit } from './People.tsx';
import { Elsewhere } from './TableBanner.tsx';

export function Lobby({ table }: { table: TableSnapshot }): ReactNode {
  const title = usePlayer(({ snapshot }) => snapshot?.title);
  const { isHost, state, isElsewhere, trouble } = table;
  return (
    <main className="lobby">
      {isElsewhere && <Elsewhere />}
      <div className="lobby-page">
        <div className="lobby-title">
          <IconButton icon="back" label="Library" onClick={close} />
          <h1>{state ? `${title} at ${state.seats[0]?.name}’s table` : 'You are invited to a table'}</h1>
        </div>
        <div role="status">{trouble && <p className="verdict failed">{trouble}</p>}</div>
        {isHost && state ? <Hosting table={table} state={state} /> : <Joining table={table} />}
      </div>
    </main>
  );
}

function Hosting({ table, state }: { table: TableSnapshot; state: TableState }): ReactNode {
  const guests = state.seats.filter(({ is }) => is === 'guest').length;
  // “Invite” was the button that led here.
  const hasInvited = useRef(table.link !== undefined);
  useEffect(() => {
    if (!hasInvited.current) invite();
    hasInvited.current = true;
  }, []);
  return (
    <div className="lobby-columns">
      <section aria-label="Invitation">
        <Invitation table={table} />
      </section>
      <section aria-label="Seats">
        <SeatList state={state} isHost />
        <TimeLimit state={state} />
        <Honesty state={state} isHost />
      </section>
      <div className="actions">
        <p className="hint">{guests === 0 ? 'Nobody has come yet.' : 'Bots play the other seats.'}</p>
        <button type="button" className="button primary" onClick={() => askOfTable({ type: 'deal' })}>
          Deal
        </button>
      </div>
    </div>
  );
}

function Joining({ table: { name, state, relayHost, trouble, isOwn } }: { table: TableSnapshot }): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  if (!name || state?.whyUnseated || isRenaming) {
    return (
      <>
        {isOwn && (
          <p>This is your own table. To host it, resume the game from the library. Here you would be one more guest.</p>
        )}
        <NameForm relayHost={relayHost} fault={state?.whyUnseated} onSent={() => setRenaming(false)} />
      </>
    );
  }
  if (!state) return !trouble && <p role="status">Looking for the host…</p>;
  const host = state.seats[0]?.name;
  const waiting = state.isGathering ? 'can give you a seat' : 'has dealt already, and can give you a seat';
  return (
    <>
      <p role="status">
        {state.seat === undefined ? `${host} ${waiting}.` : `You have a seat. Waiting for ${host} to deal.`}
      </p>
      <SeatList state={state} />
      <Honesty state={state} />
      <button type="button" className="button" onClick={() => setRenaming(true)}>
        Change your name
      </button>
    </>
  );
}

function NameForm({ relayHost, fault, onSent }: { relayHost?: string; fault?: string; onSent(): void }): ReactNode {
  // It is kept, for their next table.
  const [name = '', setName] = useDraft<string>('name at a table', 'device');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim()) askOfTable({ type: 'join', name });
        onSent();
      }}
    >
      <Labelled
        label="Your name"
        hint={`You meet the others through the relay at ${relayHost}, which cannot read the game.`}
      >
        {(control) => (
          <input
            {...control}
            autoComplete="given-name"
            required
            maxLength={LONGEST_GUEST_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </Labelled>
      <div role="alert">{fault && <p className="verdict failed">{fault}</p>}</div>
      <div className="actions">
        <button type="submit" className="button primary">
          Take a seat
        </button>
      </div>
    </form>
  );
}
