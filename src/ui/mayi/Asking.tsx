import type { ReactNode } from 'react';
import { contractFor, contractInFull, nameAt, whose } from '../../engine/games/mayi/protocol.ts';
import { command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { onDemand } from '../on-demand.tsx';
import { Choices } from './Choices.tsx';
import { Hand } from './Hand.tsx';
import { playAgain } from './play-again.ts';
import { askerOf, questionOf } from './questions.ts';
import type { Moves } from './use-moves.ts';
import type { Replay } from './use-replay.ts';
import type { Selection } from './use-selection.ts';

const TimeLeft = onDemand(() => import('../remote-table/TimeLeft.tsx'));

interface Props {
  replay: Replay;
  moves: Moves;
  selection: Selection;
  refuse(reason: string): void;
}

/** The hand, the question and its answers, or the one button that leads on from a hand-over or a score sheet. */
export function Asking({ replay: { panel, stage, ended, skip }, moves, selection, refuse }: Props): ReactNode {
  const isAwaited = usePlayer(({ snapshot }) => snapshot?.table?.state?.seats[panel.seat ?? -1]?.isAsked);
  const onward = (words: string, act: () => void): ReactNode => {
    const enabled = stage === 'ready' || stage === 'scoring';
    const press = (): void => {
      if (!enabled || usePlayer.getState().inFlight) return;
      moves.tapped.current = true;
      act();
    };
    return (
      <button key={words} type="button" className="button primary" data-onward aria-disabled={!enabled} onClick={press}>
        {words}
      </button>
    );
  };

  if (ended) {
    const isOver = panel.winners.length > 0;
    const next = panel.handNumber + 1;
    if (isOver && panel.apart && panel.seat !== 0)
      return <p className="question">If {nameAt(panel, 0)} begins a new game, you keep your seat.</p>;
    return (
      <>
        <div className="question">
          {isOver ? onward('New game', () => void playAgain(panel)) : onward('Next hand', skip)}
          {panel.apart && <TimeLeft />}
        </div>
        <div className="choices">
          <p className="hint">
            {isOver
              ? 'The same people and options, with new cards.'
              : `Hand ${next} is ${contractInFull(contractFor(next, panel.rules))}.`}
            {isAwaited && <strong> The others are waiting for you.</strong>}
          </p>
        </div>
      </>
    );
  }
  return (
    <>
      {panel.seat === null ? (
        <div className="hand-over">
          {panel.question && onward(`Show ${whose(askerOf(panel))} hand`, () => command(''))}
        </div>
      ) : (
        <Hand selection={selection} fresh={panel.fresh} moves={moves} />
      )}
      <p className="question">
        {questionOf(panel, moves.offered(['lay']).length > 0)}
        {panel.apart && panel.question && <TimeLeft />}
      </p>
      <div className="choices">
        {panel.seat !== null && panel.question && (
          <Choices panel={panel} moves={moves} selection={selection} refuse={refuse} />
        )}
      </div>
    </>
  );
}
