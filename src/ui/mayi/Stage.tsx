import { type ReactNode, useEffect, useRef, useState } from 'react';
import { isAsked, narrate, type Panel, statusOf } from '../../engine/games/mayi/protocol.ts';
import type { Reply } from '../../engine/protocol.ts';
import { usePlayer } from '../../store/player.ts';
import { useStagedStatus } from '../story/StatusLine.tsx';
import { Asking } from './Asking.tsx';
import { useLesson } from './coach.ts';
import { HandEnd } from './HandEnd.tsx';
import { Melds } from './Melds.tsx';
import { PacedLog } from './PacedLog.tsx';
import { Piles } from './Piles.tsx';
import { needsTranscript, remarkOf, spokenReply } from './replies.ts';
import { Seats } from './Seats.tsx';
import { Slip } from './Slip.tsx';
import { Tools } from './Tools.tsx';
import { useCommandBox } from './use-command-box.ts';
import { useMoves } from './use-moves.ts';
import { useReplay } from './use-replay.ts';
import { useSecondTapGuard } from './use-second-tap-guard.ts';
import { useSelection } from './use-selection.ts';
import { useStandingReply } from './use-standing-reply.ts';
import './mayi.css';

/** How many of the latest moves are written on the felt. */
const RECENT_MOVES = 3;

export function Stage({ children }: { children: ReactNode }): ReactNode {
  const snapshot = usePlayer((state) => state.snapshot);
  const reply = usePlayer((state) => state.reply);
  if (!snapshot?.view.panel) return children;
  return <CardTable key={snapshot.id} final={snapshot.view.panel as Panel} reply={reply} transcript={children} />;
}

interface Props {
  final: Panel;
  reply: Reply | undefined;
  transcript: ReactNode;
}

function CardTable({ final, reply, transcript }: Props): ReactNode {
  const replay = useReplay(final, reply);
  useStagedStatus(statusOf(replay.panel));
  const { panel, stage, seen, ended } = replay;
  const moving = stage === 'playing' || stage === 'scoring';
  const handingOver = panel.question !== null && panel.seat === null;
  const moves = useMoves(moving || handingOver, stage === 'settling');
  const selection = useSelection(panel.hand, moves.offered(['lay']).length > 0);
  const [card] = selection.picked.length === 1 ? selection.picked.map((pick) => pick.card) : [];
  const ownReply = useStandingReply(reply, final.apart !== undefined);
  const remarked = useStandingReply(reply, final.apart !== undefined && !remarkOf(reply));
  const lesson = useLesson(panel, moves, ownReply);
  const box = useCommandBox(replay);
  useSecondTapGuard();

  const [toggledAt, setToggledAt] = useState<{ reply?: Reply; open: boolean }>({ open: false });
  const logOpen = toggledAt.reply === ownReply ? toggledAt.open : needsTranscript(ownReply);
  // What the table itself has said since the reply, or that the reply's own remark has been put away.
  const [said, setSaid] = useState<{ reply?: Reply; refusal?: string }>();
  const own = said?.reply === remarked ? said : undefined;
  const remark = own || stage === 'playing' ? undefined : remarkOf(remarked);
  const putAway = (): void => setSaid({ reply: remarked });

  // The button that was pressed is gone by the next question, and a keyboard would be left nowhere.
  const near = useRef<HTMLDivElement>(null);
  const waiting = moves.ready || stage === 'scoring' || ((handingOver || !!ended) && stage === 'ready');
  const picking = panel.question?.type === 'play' && isAsked(panel);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the sheet and a hand-over both wait, with different buttons
  useEffect(() => {
    if (!waiting || !moves.tapped.current || document.activeElement !== document.body) return;
    const wanted = picking ? '.hand [tabindex="0"]' : '[data-onward], .choices > button:last-of-type';
    near.current?.querySelector<HTMLElement>(wanted)?.focus();
  }, [waiting, picking, moves.tapped, stage, handingOver]);

  return (
    <div
      className="mayi mayi-stage"
      data-stage={stage}
      data-ready={waiting}
      data-sheet={ended !== undefined}
      data-log-open={logOpen}
      data-typing={box.shown}
    >
      <div className="felt">
        {ended ? (
          <HandEnd panel={panel} ended={ended} moves={moves}>
            {remark && <Slip {...remark} onClose={putAway} />}
          </HandEnd>
        ) : (
          <>
            <Seats panel={panel} latest={seen.at(-1)} />
            <div className="table-centre">
              <Piles panel={panel} moves={moves} card={card} />
              <p className="recent">
                {[...seen.entries()].slice(-RECENT_MOVES).map(([serial, happening]) => (
                  <span key={serial}>{narrate(happening, panel)}</span>
                ))}
              </p>
              {/* A reply's remark is spoken with the rest of the reply. */}
              <div className="slip-place" aria-live={remark ? 'off' : 'polite'}>
                {own?.refusal ? (
                  <Slip words={own.refusal} kind="error" onClose={putAway} />
                ) : remark ? (
                  <Slip {...remark} onClose={putAway} />
                ) : (
                  lesson && <Slip words={lesson.words} kind="lesson" onClose={lesson.learn} />
                )}
              </div>
              {stage === 'playing' && (
                <button type="button" className="button skip" onClick={replay.skip}>
                  Skip ahead
                </button>
              )}
            </div>
            <Melds panel={panel} moves={moves} card={card} latest={seen.at(-1)} />
          </>
        )}
      </div>
      <div className="record">
        <PacedLog replay={replay}>{transcript}</PacedLog>
      </div>
      <div className="near" ref={near}>
        <Asking
          replay={replay}
          moves={moves}
          selection={selection}
          refuse={(refusal) => setSaid({ reply: remarked, refusal })}
        />
        <Tools
          panel={panel}
          inPlay={!moving && panel.seat !== null && panel.question !== null}
          logOpen={logOpen}
          onToggleLog={() => setToggledAt({ reply: ownReply, open: !logOpen })}
          box={box}
        />
      </div>
      <Speech reply={reply} panel={final} />
    </div>
  );
}

/** A reply is spoken whole and at once, so that skipping ahead loses none of it. */
function Speech({ reply, panel }: { reply: Reply | undefined; panel: Panel }): ReactNode {
  const [spoken, setSpoken] = useState({ serial: 0, words: '' });
  useEffect(() => {
    if (reply) setSpoken(({ serial }) => ({ serial: serial + 1, words: spokenReply(reply, panel) }));
  }, [reply, panel]);
  return (
    <div className="unseen" aria-live="polite" data-speech>
      <p key={spoken.serial}>{spoken.words}</p>
    </div>
  );
}
