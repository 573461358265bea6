import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Move, Origin } from '../../../engine/studio/trying/protocol.ts';
import { inPlay } from '../../../store/studio/trying/branches.ts';
import { clearMarks, isChanged, usePlay } from '../../../store/studio/trying/play.ts';
import { counted } from './counted.ts';
import { StepView } from './StepView.tsx';
import { useSentences } from './use-sentences.ts';

/** So near the foot counts as being at it. */
const NEAR_PX = 24;
const MOST_WAITING_NAMED = 12;

export function PlayLog({ onOrigin }: { onOrigin(origin: Origin | undefined): void }): ReactNode {
  const steps = usePlay((state) => state.steps);
  const before = usePlay((state) => state.before);
  const pagesShown = usePlay((state) => state.pagesShown);
  const moved = usePlay((state) => state.moved);
  const { moves } = inPlay(usePlay((state) => state.branches));
  const log = useRef<HTMLDivElement>(null);
  const { chosen, ...handlers } = useSentences(log, onOrigin);
  const changed = [...steps.keys()].filter((index) => isChanged({ steps, before }, index));

  // An edit leaves the reader where they are, which is at the foot if they were there. A move shows its reply.
  const place = useRef({ isAtFoot: true, moved });
  useLayoutEffect(() => {
    const scroller = log.current;
    if (!scroller) return;
    const settle = (): void => {
      if (scroller.clientHeight === 0) return;
      const hasMoved = place.current.moved !== usePlay.getState().moved;
      if (!hasMoved && !place.current.isAtFoot) return;
      scroller.scrollTop = hasMoved ? topOfLatest(scroller) - 2 * NEAR_PX : scroller.scrollHeight;
      place.current = { moved: usePlay.getState().moved, isAtFoot: isAtFoot(scroller) };
    };
    const observer = new ResizeObserver(settle);
    for (const box of [scroller, ...scroller.children]) observer.observe(box);
    const unsubscribe = usePlay.subscribe(
      (now, earlier) => now.moved !== earlier.moved && requestAnimationFrame(settle),
    );
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  }, []);

  const showing = useRef(-1);
  const showNext = (): void => {
    showing.current = changed.find((index) => index > showing.current) ?? changed[0] ?? -1;
    log.current?.querySelector(`[data-step="${showing.current}"]`)?.scrollIntoView({ block: 'start' });
  };

  return (
    <>
      <div
        ref={log}
        className="transcript trying-log"
        role="log"
        aria-label="Transcript"
        aria-describedby="trying-keys"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls it, and chooses a sentence in it
        tabIndex={0}
        onScroll={({ currentTarget }) => {
          if (currentTarget.clientHeight > 0) place.current.isAtFoot = isAtFoot(currentTarget);
        }}
        onClickCapture={({ target }) => {
          // What a button unfolds must not be pushed up out of sight.
          if (target instanceof HTMLButtonElement) place.current.isAtFoot = false;
        }}
        {...handlers}
      >
        <div>
          {steps.map((step, index) => (
            <StepView
              // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its place
              key={index}
              index={index}
              step={step}
              given={moves[index - 1]}
              before={isChanged({ steps, before }, index) ? before[index] : undefined}
              pagesShown={index === steps.length - 1 ? pagesShown : Infinity}
            />
          ))}
          <Waiting moves={moves.slice(steps.length - 1)} hasEnded={steps.at(-1)?.prompt.type === 'ended'} />
          {steps.length === 1 && <p className="hint trying-aside">Tap any sentence to go to the line that wrote it.</p>}
        </div>
      </div>
      <p id="trying-keys" className="trying-keys">
        The arrow keys choose a sentence, and Enter goes to its line.
      </p>
      <p className="unseen" aria-live="polite">
        {chosen}
      </p>
      <div className="trying-changes" role="status">
        {changed.length > 0 && (
          <p>
            <span>{counted(changed.length, 'reply', 'replies')} changed</span>
            <button type="button" className="button plain" data-repeats onClick={showNext}>
              {changed.length > 1 ? 'Show next' : 'Show'}
            </button>
            <button type="button" className="button plain" onClick={clearMarks}>
              Clear marks
            </button>
          </p>
        )}
      </div>
    </>
  );
}

function topOfLatest(scroller: HTMLElement): number {
  const latest = [...scroller.querySelectorAll('[data-page]')].at(-1) ?? scroller;
  return scroller.scrollTop + latest.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
}

function isAtFoot({ scrollHeight, scrollTop, clientHeight }: HTMLElement): boolean {
  return scrollHeight - scrollTop - clientHeight < NEAR_PX;
}

function Waiting({ moves, hasEnded }: { moves: readonly Move[]; hasEnded: boolean }): ReactNode {
  const [first] = moves;
  if (!first) return null;
  const lines = moves.slice(0, MOST_WAITING_NAMED).map(({ line }) => line);
  const why = first.choice ? `“${first.line}” is no longer on offer.` : 'There is now a choice to make here.';
  return (
    <p className="trying-aside trying-waiting">
      {hasEnded ? 'The story now ends here.' : `${why} Choose, and play goes on.`}{' '}
      {counted(moves.length, 'later move is', 'later moves are')} kept:{' '}
      <i>{[...lines, ...(moves.length > lines.length ? ['…'] : [])].join(' › ')}</i>
    </p>
  );
}
