import type { CSSProperties, ReactNode } from 'react';
import type { Pane } from '../../engine/display/protocol.ts';
import { keepFocus } from '../Icon.tsx';
import { Runs } from '../story/Runs.tsx';
import { sendClick } from './gestures.ts';

/** Every cell keeps its place, so that a click can be told by where it falls. */
export function GridPane({ pane }: { pane: Pane & { type: 'grid' } }): ReactNode {
  const { window, width, height, takesClicks } = pane;
  const { columns, rows, cursor } = pane.grid;
  const cells = { width: columns, height: rows.length };
  const measures = {
    '--columns': columns,
    '--cell-width': `min(${Math.floor(width / columns)}px, 100cqw / ${columns})`,
    '--cell-height': `min(${Math.floor(height / rows.length)}px, 100cqh / ${rows.length})`,
  } as CSSProperties;
  return (
    <section className="grid-pane" aria-label={`Window ${window}`}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the story asks where a pointer fell */}
      <div
        className={takesClicks ? 'cells takes-clicks' : 'cells'}
        style={measures}
        onMouseDown={takesClicks ? keepFocus : undefined}
        onClick={(event) => takesClicks && sendClick(event, window, cells)}
      >
        {rows.map((runs, row) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: rows have no identity but their place
          <div key={row}>
            <Runs runs={runs} />
            {row === cursor?.row && (
              <span className="cell-cursor" style={{ '--cursor': cursor.column } as CSSProperties} />
            )}
          </div>
        ))}
      </div>
    </section>
  );
}
