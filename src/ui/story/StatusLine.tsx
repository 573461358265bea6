import type { ReactNode } from 'react';
import type { Status } from '../../engine/protocol.ts';
import { usePlayer } from '../../store/player.ts';
import { isStatusLine, segmentsOf, textOf } from './grid-layout.ts';
import { UpperWindow } from './UpperWindow.tsx';

export function StatusLine(): ReactNode {
  const status = usePlayer(({ snapshot }) => snapshot?.view.status) ?? {};
  const title = usePlayer(({ snapshot }) => snapshot?.title);
  const [place = title, ...figures] = phrasesOf(status);
  return (
    <section className="status" aria-label="Status">
      <div className="status-line">
        <span className="place">{place}</span>{' '}
        <span className="figures">
          {figures.map((figure, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: phrases have no identity but their place
            <span key={index}>{figure} </span>
          ))}
        </span>
      </div>
      {status.grid && !isStatusLine(status.grid) && <UpperWindow grid={status.grid} />}
    </section>
  );
}

function phrasesOf({ line, grid }: Status): string[] {
  const drawn = grid && isStatusLine(grid) ? grid.rows.flatMap(segmentsOf).map(({ runs }) => textOf(runs)) : [];
  return [line?.left, ...(line?.right.split(/ {2,}/) ?? []), ...drawn].flatMap((phrase) => phrase || []);
}
