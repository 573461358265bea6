import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Move, Step } from '../../../engine/studio/trying/protocol.ts';
import { ParagraphView } from '../../story/ParagraphView.tsx';
import { paragraphsOf } from '../../story/paragraphs.ts';
import { Difference } from './Difference.tsx';
import { LineButton } from './LineButton.tsx';
import { Pictured } from './Pictured.tsx';

interface Props {
  index: number;
  step: Step;
  /** The move as the branch has it. */
  given: Move | undefined;
  /** What it said before the edit, if that was different. */
  before: string | undefined;
  pagesShown: number;
}

export const StepView = memo(function StepView({ index, step, given, before, pagesShown }: Props): ReactNode {
  const { move, pages, said, fault } = step;
  const [isCompared, setCompared] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isCompared) whole.current?.querySelector('del, ins')?.scrollIntoView({ block: 'center' });
  }, [isCompared]);
  const label = move?.choice?.labels[move.choice.index];
  return (
    <div ref={whole} className="trying-step" data-step={index} data-changed={before === undefined ? undefined : ''}>
      {given && (
        <div className="page">
          <h2 className="echo" data-choice={label && ''}>
            {label ?? move?.line ?? <s>{given.line}</s>}
          </h2>
          {!move && <p className="system">Passed over, since no choice is offered here now.</p>}
        </div>
      )}
      {pages.slice(0, pagesShown).map(({ texts }, page) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a page is known by its place
        <div key={page} className="page" data-page={page}>
          {paragraphsOf([{ turn: index, texts }]).map((paragraph) =>
            paragraph.runs.some(({ style }) => style?.picture) ? (
              <Pictured key={paragraph.key} runs={paragraph.runs} />
            ) : (
              <ParagraphView key={paragraph.key} paragraph={paragraph} />
            ),
          )}
        </div>
      ))}
      {fault && <LineButton spot={fault} lead="Go to what failed, on" />}
      {before !== undefined && (
        <button
          type="button"
          className="trying-compare"
          aria-expanded={isCompared}
          onClick={() => setCompared(!isCompared)}
        >
          {isCompared ? 'Changed · hide what it said' : 'Changed · what did it say?'}
        </button>
      )}
      {before !== undefined && isCompared && <Difference before={before} after={said} />}
    </div>
  );
});
