import type { CSSProperties, ReactNode } from 'react';
import type { Happening, Panel, Seat } from '../../engine/games/mayi/protocol.ts';
import type { TableState } from '../../engine/remote-table/protocol.ts';
import { usePlayer } from '../../store/player.ts';

export function Seats({ panel, latest }: { panel: Panel; latest?: Happening }): ReactNode {
  const { players, turn, dealer, winners } = panel;
  const table = usePlayer(({ snapshot }) => snapshot?.table?.state);
  const across = players.length > 4 ? Math.ceil(players.length / 2) : players.length;
  return (
    <ul
      className="seats"
      aria-label="Players"
      style={{ '--seats': players.length, '--across': across } as CSSProperties}
    >
      {players.map(({ name, cards, down, total }, seat) => {
        const speech = speechOf(seat, panel, latest);
        const presence = presenceOf(seat, table);
        return (
          <li key={name} className="seat" aria-current={seat === turn && winners.length === 0}>
            <span className="seat-name" data-presence={presence}>
              {name}
              {presence && <span className={presence === 'here' ? 'unseen' : 'seat-presence'}> {presence}</span>}
            </span>
            <span className="seat-facts">
              <span className="seat-cards">
                {cards}
                <span className="unseen"> cards,</span>
              </span>
              {(down || seat === dealer) && (
                <span className="seat-badge" data-down={down}>
                  {down ? 'Down' : 'Dealer'}
                </span>
              )}
              <span>
                {total}
                <span className="seat-unit" data-sign="pt" />
                <span className="unseen"> points</span>
              </span>
            </span>
            {speech && <span className="seat-speech">{speech}</span>}
          </li>
        );
      })}
    </ul>
  );
}

/** Of a person, at a table across devices. */
function presenceOf(seat: Seat, table: TableState | undefined): string | undefined {
  const { is = 'bot', isPresent, hasStandIn } = table?.seats[seat] ?? {};
  if (is === 'bot') return undefined;
  if (hasStandIn) return '(bot)';
  return seat === table?.seat ? '(you)' : isPresent ? 'here' : '(away)';
}

function speechOf(seat: Seat, { mayI }: Panel, latest?: Happening): string | undefined {
  if (mayI?.caller === seat) return 'May I?';
  if (latest?.type === 'outranked' && latest.seat === seat) return 'May I?';
  if (latest?.type === 'allowed' && latest.seat === seat) return 'You may';
  return latest?.type === 'won' && latest.seat === seat && latest.caller !== seat ? 'No, mine' : undefined;
}
