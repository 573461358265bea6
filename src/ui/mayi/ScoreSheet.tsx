import type { ReactNode } from 'react';
import type { Panel } from '../../engine/games/mayi/protocol.ts';

export function ScoreSheet({ panel: { players, scores, handsInGame } }: { panel: Panel }): ReactNode {
  const hands = Array.from({ length: handsInGame }, (_, index) => index + 1);
  const lowest = Math.min(...players.map(({ total }) => total));
  return (
    <table className="score-sheet">
      <caption className="unseen">Points for each hand. The lowest total wins.</caption>
      <thead>
        <tr>
          <th scope="col">Hand</th>
          {hands.map((hand) => (
            <th key={hand} scope="col">
              {hand}
            </th>
          ))}
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {players.map(({ name, total }, seat) => (
          <tr key={name} data-leading={scores.length > 0 && total === lowest}>
            <th scope="row">{name}</th>
            {hands.map((hand) => (
              <td key={hand} data-latest={hand === scores.length}>
                {scores[hand - 1]?.[seat]}
              </td>
            ))}
            <td>{total}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
