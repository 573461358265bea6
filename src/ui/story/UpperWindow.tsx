import type { CSSProperties, ReactNode } from 'react';
import type { Grid, Run } from '../../engine/display/protocol.ts';
import { inkedColumns, isBar, segmentsOf, sliceRow, usedRows } from './grid-layout.ts';
import { Runs } from './Runs.tsx';

/** A menu, a map or a board. Its margins shrink first, then its type, and past that it scrolls by itself. */
export function UpperWindow({ grid }: { grid: Grid }): ReactNode {
  const { columns, cursor } = grid;
  const [start, end] = inkedColumns(grid);
  const measures = { '--columns': Math.max(end - start, 40), '--all-columns': columns } as CSSProperties;
  const row = (runs: Run[], index: number): ReactNode => {
    if (isBar(runs, columns) && index !== cursor?.row) return <Bar key={index} row={runs} columns={columns} />;
    const split = index === cursor?.row ? cursor.column : end;
    return (
      <div key={index} className="grid-row">
        <Gap width={start} />
        <span>
          <Runs runs={sliceRow(runs, start, split)} />
          {split < end && (
            <span className="cursor">
              <Runs runs={sliceRow(runs, split, split + 1)} />
            </span>
          )}
          <Runs runs={sliceRow(runs, split + 1, end)} />
        </span>
        <Gap width={columns - end} />
      </div>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and a keyboard must be able to scroll it
    <div className="upper-window" tabIndex={0}>
      <div className="grid" style={measures}>
        {usedRows(grid).map(row)}
      </div>
    </div>
  );
}

function Bar({ row, columns }: { row: Run[]; columns: number }): ReactNode {
  const segments = segmentsOf(row);
  const used = segments.reduce((sum, { gap, runs }) => sum + gap + runs.reduce((n, { text }) => n + text.length, 0), 0);
  return (
    <div className="grid-row bar">
      {segments.flatMap(({ gap, column, runs }) => [
        <Gap key={`before ${column}`} width={gap} />,
        <span key={column}>{runs.map(({ text }) => text).join('')} </span>,
      ])}
      <Gap width={columns - used} />
    </div>
  );
}

function Gap({ width }: { width: number }): ReactNode {
  return <span style={{ flex: `${width} 1 0` }} />;
}
