import { type ReactNode, useState } from 'react';
import type { Paper } from '../../engine/library/papers/protocol.ts';
import { IconButton } from '../Icon.tsx';

const ZOOMS = [1, 1.5, 2, 3, 4];

/** The part of a paper that scrolls. */
export function Sheet({ paper, children }: { paper: Paper; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="paper-sheet" aria-label={paper.label} tabIndex={0}>
      {children}
    </section>
  );
}

/** In place of a walkthrough that can only be shown all at once. */
export function Covered({ paper, onShow, children }: { paper: Paper; onShow(): void; children: ReactNode }): ReactNode {
  return (
    <>
      <Sheet paper={paper}>
        <p className="hint">{children}</p>
      </Sheet>
      <div className="paper-controls">
        <button type="button" className="button primary" onClick={onShow}>
          Show it
        </button>
      </div>
    </>
  );
}

interface Props {
  paper: Paper;
  /** Beside the buttons that zoom. */
  controls?: ReactNode;
  children(zoom: number): ReactNode;
}

export function Zooming({ paper, controls, children }: Props): ReactNode {
  const [step, setStep] = useState(0);
  const zoom = ZOOMS[step] ?? 1;
  return (
    <>
      <Sheet paper={paper}>
        <div style={{ width: `${100 * zoom}%` }}>{children(zoom)}</div>
      </Sheet>
      <div className="paper-controls">
        <div className="field-row" data-repeats>
          <IconButton icon="minus" label="Zoom out" disabled={step === 0} onClick={() => setStep(step - 1)} />
          <IconButton
            icon="plus"
            label="Zoom in"
            disabled={step === ZOOMS.length - 1}
            onClick={() => setStep(step + 1)}
          />
        </div>
        {controls}
      </div>
    </>
  );
}
