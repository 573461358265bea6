import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Paper, ReadPaper } from '../../engine/library/papers/protocol.ts';
import { messageOf } from '../../store/explained.ts';
import { papers } from '../../store/papers.ts';
import { Lines } from './Lines.tsx';
import type { Line } from './paper-lines.ts';
import { Sheet } from './Sheet.tsx';

interface Props {
  paper: Paper;
  read: ReadPaper;
  list: Paper[];
  lines: Line[];
  /** In place of showing all the lines. */
  onShowAll?(): void;
}

/** What is hidden is not in the page at all, so neither a search nor a screen reader gives it away. */
export function Walkthrough({ paper, read, list, lines, onShowAll }: Props): ReactNode {
  const [uncovered, setUncovered] = useState(Math.min(read.uncovered, lines.length));
  const [showsAll, setShowsAll] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [typed, setTyped] = useState<string>();
  const place = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the place has moved
  useEffect(() => void place.current?.scrollIntoView({ block: 'center' }), [uncovered, showsAll]);
  const uncover = (wanted: number): void => {
    const count = Math.max(0, Math.min(wanted, lines.length));
    if (count === uncovered) return;
    setUncovered(count);
    papers.uncover(paper, count).then(
      () => setProblem(undefined),
      (error: unknown) => setProblem(`Your place here could not be kept. ${messageOf(error)}`),
    );
  };
  const goToTyped = (): void => {
    if (typed && /^\s*\d+\s*$/.test(typed)) uncover(Number(typed));
    setTyped(undefined);
  };
  return (
    <>
      <Sheet paper={paper}>
        {uncovered === 0 && !showsAll && (
          <p className="hint">This is hidden, so that it gives nothing away. Uncover it a line at a time.</p>
        )}
        <Lines
          paper={paper}
          list={list}
          lines={showsAll ? lines : lines.slice(0, uncovered)}
          place={uncovered - 1}
          placeRef={place}
        />
      </Sheet>
      <p className="unseen" aria-live="polite">
        {lines[uncovered - 1]?.text}
      </p>
      {problem && <p role="alert">{problem}</p>}
      <div className="paper-controls">
        <label className="paper-place">
          Line
          <input
            className="field"
            inputMode="numeric"
            value={typed ?? uncovered}
            onChange={({ target }) => setTyped(target.value)}
            onBlur={goToTyped}
            onKeyDown={({ key }) => key === 'Enter' && goToTyped()}
          />
          of {lines.length.toLocaleString('en')}
        </label>
        <button type="button" className="button plain" onClick={onShowAll ?? (() => setShowsAll(!showsAll))}>
          {showsAll ? 'Hide the rest' : 'Show all'}
        </button>
        <div className="field-row">
          <button
            type="button"
            className="button"
            aria-disabled={uncovered === 0}
            onClick={() => uncover(uncovered - 1)}
          >
            Cover a line
          </button>
          <button
            type="button"
            className="button primary"
            aria-disabled={uncovered === lines.length}
            onClick={() => uncover(uncovered + 1)}
          >
            Next line
          </button>
        </div>
      </div>
    </>
  );
}
