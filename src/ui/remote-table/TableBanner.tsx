import { type ReactNode, useEffect, useState } from 'react';
import type { TableRequest, TableSnapshot, TableState } from '../../engine/remote-table/protocol.ts';
import { open } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { askOfTable } from '../../store/remote-table.ts';
import { Banner } from '../Banner.tsx';
import { showPeople } from './People.tsx';

const LIST = new Intl.ListFormat('en-GB');
/** Buttons that have come unasked ignore a tap for this long, since it was meant for what lay there before. */
const ARMING_MS = 700;

interface News {
  words: string;
  actions?: [label: string, act: () => void][];
  isUrgent?: boolean;
}

const asking = (request: TableRequest) => (): void => askOfTable(request);
const standIn = (seat: number, on: boolean): (() => void) => asking({ type: 'stand-in', seat, on });

/** The one thing, if any, that most holds up play for this person. */
export function TableBanner({ table, state }: { table: TableSnapshot; state: TableState }): ReactNode {
  const isOver = usePlayer(({ snapshot }) => snapshot?.view.prompt.type === 'ended');
  const [ignored, setIgnored] = useState<string[]>([]);
  const news =
    troubleOf(table) ?? proposalOf(state) ?? (isOver ? undefined : (absenceOf(table, state) ?? newcomerOf()));

  function newcomerOf(): News | undefined {
    const newcomer = state.standing.find(({ id }) => !ignored.includes(id));
    const ignore = (): void => setIgnored([...ignored, newcomer?.id ?? '']);
    return (
      newcomer && {
        words: `${newcomer.name} has no seat.`,
        actions: [
          ['Not now', ignore],
          ['Give one', () => showPeople(true)],
        ],
      }
    );
  }

  return (
    <div className="table-news">{table.isElsewhere ? <Elsewhere /> : news && <Told key={news.words} {...news} />}</div>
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

function Told({ words, actions = [], isUrgent }: News): ReactNode {
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, ARMING_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className="banner" role={isUrgent ? 'alert' : 'status'}>
      <span>{words}</span>
      {actions.map(([label, act]) => (
        <button key={label} type="button" className="button" aria-disabled={!isArmed} onClick={() => isArmed && act()}>
          {label}
        </button>
      ))}
    </div>
  );
}

function troubleOf({ trouble = '', isSending, isHost }: TableSnapshot): News | undefined {
  if (isSending) return { words: `${trouble} Your move is on its way.` };
  return trouble ? { words: isHost ? `${trouble} Your guests cannot see the table.` : trouble } : undefined;
}

function proposalOf({ proposal, seats, seat = 0 }: TableState): News | undefined {
  if (!proposal) return undefined;
  const { by, words, undecided } = proposal;
  const nameAt = (at: number): string => `${seats[at]?.name}${seats[at]?.isPresent ? '' : ' (away)'}`;
  const vote = (agrees: boolean): (() => void) => asking({ type: 'vote', agrees });
  const asked = `${by === seat ? 'You ask' : `${nameAt(by)} asks`} to ${words}.`;
  if (undecided.includes(seat))
    return {
      words: asked,
      actions: [
        ['No', vote(false)],
        ['Agree', vote(true)],
      ],
      isUrgent: true,
    };
  const actions: News['actions'] = by === seat ? [['Withdraw', vote(false)]] : [];
  const away = seat === 0 ? undecided.find((at) => !seats[at]?.isPresent) : undefined;
  if (away !== undefined) actions.push(['Let a bot play', standIn(away, true)]);
  return {
    words: `${away === undefined ? asked : ''} Waiting for ${LIST.format(undecided.map(nameAt))} to agree.`,
    actions,
  };
}

function absenceOf({ isHost, link }: TableSnapshot, { seats, seat = 0 }: TableState): News | undefined {
  if (seats[seat]?.hasStandIn)
    return { words: 'A bot is playing your hand.', actions: [['Take it back', standIn(seat, false)]] };
  if (isHost && !link)
    return { words: 'This table has no link on this device yet.', actions: [['Invite', () => showPeople(true)]] };
  const away = seats.findIndex(({ isAsked, isPresent }) => isAsked && !isPresent);
  const words = `${seats[away]?.name} is away.`;
  if (away < 0) return undefined;
  return isHost
    ? { words, actions: [['Let a bot play', standIn(away, true)]] }
    : { words: `${words} ${seats[0]?.name} can let a bot play.` };
}
