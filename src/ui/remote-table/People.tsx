import type { ReactNode } from 'react';
import { create } from 'zustand';
import {
  limitInWords,
  type TableSeat,
  type TableSnapshot,
  type TableState,
  TIME_LIMITS,
} from '../../engine/remote-table/protocol.ts';
import { askOfTable } from '../../store/remote-table.ts';
import { Choice } from '../dialogs/Choice.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Invitation } from './Invitation.tsx';

export const usePeopleShown = create(() => ({ isShown: false }));

export function showPeople(isShown: boolean): void {
  usePeopleShown.setState({ isShown });
}

export function PeopleDialog({ table, state }: { table: TableSnapshot; state: TableState }): ReactNode {
  const { isHost } = table;
  return (
    <Dialog title="At this table" onClose={() => showPeople(false)}>
      <SeatList state={state} isHost={isHost} />
      {isHost ? (
        <TimeLimit state={state} />
      ) : (
        state.timeLimit && <p>Each decision has {limitInWords(state.timeLimit)}.</p>
      )}
      <Honesty state={state} isHost={isHost} />
      {isHost && <Invitation table={table} />}
    </Dialog>
  );
}

export function SeatList({ state, isHost }: { state: TableState; isHost?: boolean }): ReactNode {
  const { seats, standing, isGathering } = state;
  const free = seats.flatMap(({ is, isPresent }, seat) => (is === 'bot' || !isPresent ? seat : []));
  return (
    <ul className="rows seat-list" aria-label="Seats">
      {seats.map((sitter, seat) => (
        <li key={sitter.name} data-present={sitter.is !== 'bot' && sitter.isPresent}>
          <span>
            {sitter.name} <small>{statusOf(sitter, seat === state.seat)}</small>
          </span>
          {sitter.is === 'guest' && isGathering && isHost && (
            <Action label={`Remove ${sitter.name}`} onClick={() => askOfTable({ type: 'unseat', seat })}>
              Remove
            </Action>
          )}
          {sitter.is === 'guest' && !isGathering && (isHost || seat === state.seat) && (
            <Action
              label={sitter.hasStandIn ? `Give ${sitter.name} the seat back` : `Let a bot play for ${sitter.name}`}
              onClick={() => askOfTable({ type: 'stand-in', seat, on: !sitter.hasStandIn })}
            >
              {sitter.hasStandIn ? 'Seat back' : 'Let a bot play'}
            </Action>
          )}
        </li>
      ))}
      {standing.map(({ id, name }) => (
        <li key={id} data-present>
          <span>
            {name} <small>has no seat</small>
          </span>
          <select
            className="field"
            aria-label={`A seat for ${name}`}
            value=""
            disabled={free.length === 0}
            onChange={({ target }) => askOfTable({ type: 'seat', id, seat: Number(target.value) })}
          >
            <option value="">{free.length > 0 ? 'Give a seat…' : 'None is free'}</option>
            {free.map((seat) => (
              <option key={seat} value={seat}>
                {seats[seat]?.name}’s{isGathering ? '' : ', with its cards'}
              </option>
            ))}
          </select>
        </li>
      ))}
    </ul>
  );
}

function statusOf({ is, isPresent, hasStandIn }: TableSeat, isOwn: boolean): string {
  if (is === 'bot') return 'bot';
  return [isOwn ? 'you' : isPresent ? 'here' : 'away', is === 'host' && 'the host', hasStandIn && 'a bot is playing']
    .filter(Boolean)
    .join(', ');
}

function Action({ label, children, onClick }: { label: string; children: string; onClick(): void }): ReactNode {
  return (
    <button type="button" className="button" title={label} onClick={onClick}>
      {children}
    </button>
  );
}

export function TimeLimit({ state: { timeLimit } }: { state: TableState }): ReactNode {
  const limits = TIME_LIMITS.map((seconds) => [`${seconds}s`, seconds < 60 ? `${seconds} s` : `${seconds / 60} min`]);
  return (
    <Choice<string>
      label="Time for each decision"
      options={{ none: 'No limit', ...Object.fromEntries(limits) }}
      value={timeLimit ? `${timeLimit}s` : 'none'}
      hint={timeLimit ? 'When it runs out, a call is let go, and a bot plays a turn.' : undefined}
      onChange={(value) => askOfTable({ type: 'time-limit', seconds: Number.parseInt(value, 10) || undefined })}
    />
  );
}

export function Honesty({ state, isHost }: { state: TableState; isHost?: boolean }): ReactNode {
  const host = state.seats[0]?.name;
  return (
    <p className="hint">
      {isHost
        ? 'Your device deals, and holds every card, though it shows you only yours. Play waits while you have the game closed.'
        : `${host}’s device deals, and holds every card, though it shows ${host} only their own. No other guest, and no relay, can see yours.`}
    </p>
  );
}
