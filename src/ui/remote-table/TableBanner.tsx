import type { ReactNode } from 'react';
import type { Proposal, TableSnapshot, TableState } from '../../engine/remote-table/protocol.ts';
import { open } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { askOfTable } from '../../store/remote-table.ts';
import { Banner } from '../Banner.tsx';
import { showPeople } from './People.tsx';

const LIST = new Intl.ListFormat('en-GB');

/** The one thing, if any, that most holds up play for this person. */
export function TableBanner({ table, state }: { table: TableSnapshot; state: TableState }): ReactNode {
  const { isHost, isElsewhere, isSending, trouble, link } = table;
  const { seats, seat = 0, proposal, standing } = state;
  const standIn = (at: number, on: boolean) => () => askOfTable({ type: 'stand-in', seat: at, on });
  if (isElsewhere) return <Elsewhere />;
  if (trouble || isSending) {
    return (
      <div className="banner" role="status">
        {trouble} {isSending ? 'Your move is on its way.' : isHost && 'Your guests cannot see the table. Trying again…'}
      </div>
    );
  }
  if (proposal) return <Proposed proposal={proposal} state={state} />;
  if (seats[seat]?.hasStandIn) {
    return (
      <Banner action="Take it back" onAction={standIn(seat, false)}>
        A bot is playing your hand.
      </Banner>
    );
  }
  if (isHost && (!link || standing[0])) {
    return (
      <Banner action={link ? 'Give a seat' : 'Invite'} onAction={() => showPeople(true)}>
        {link ? `${standing[0]?.name} is here, and has no seat.` : 'This table has no link on this device yet.'}
      </Banner>
    );
  }
  const away = seats.findIndex(({ isAsked, isPresent }) => isAsked && !isPresent);
  if (away < 0) return null;
  const words = `${seats[away]?.name} is away.`;
  return isHost ? (
    <Banner action="Let a bot play" onAction={standIn(away, true)}>
      {words}
    </Banner>
  ) : (
    <div className="banner" role="status">
      {words} {seats[0]?.name} can let a bot play.
    </div>
  );
}

export function Elsewhere(): ReactNode {
  const id = usePlayer(({ snapshot }) => snapshot?.id ?? '');
  return (
    <Banner urgent action="Play here" onAction={() => open({ type: 'playthrough', id })}>
      This table is open in another tab.
    </Banner>
  );
}

function Proposed({ proposal: { by, words, undecided }, state }: { proposal: Proposal; state: TableState }): ReactNode {
  const { seats, seat = 0 } = state;
  const nameAt = (at: number): string => `${seats[at]?.name}${seats[at]?.isPresent ? '' : ' (away)'}`;
  const answer = (label: string, agrees: boolean): ReactNode => (
    <button type="button" className="button" onClick={() => askOfTable({ type: 'vote', agrees })}>
      {label}
    </button>
  );
  const isAsked = undecided.includes(seat);
  return (
    <div className="banner proposal" role="alert">
      <span>
        {by === seat ? 'You ask' : `${nameAt(by)} asks`} to {words}.
        {!isAsked && ` Waiting for ${LIST.format(undecided.map(nameAt))}.`}
      </span>
      {isAsked && answer('No', false)}
      {isAsked && answer('Agree', true)}
      {by === seat && answer('Withdraw', false)}
    </div>
  );
}
