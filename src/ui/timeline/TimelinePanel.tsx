import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import type { TimelineMoment } from '../../engine/playthrough/protocol.ts';
import { ask } from '../../store/engine-link.ts';
import { showProblem } from '../../store/notices.ts';
import { command, send } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { SearchField } from '../SearchField.tsx';
import type { AsideProps } from '../story/Aside.tsx';
import { useAnswer } from '../use-answer.ts';
import { lineTo, type Row } from './branches.ts';
import { MomentRow } from './MomentRow.tsx';
import './timeline.css';

/** How many moments are mounted on each side of the player's place, and added at each asking. */
const REACH = 60;

export default function TimelinePanel({ onChosen }: AsideProps): ReactNode {
  const reply = usePlayer((state) => state.reply);
  const [namings, setNamings] = useState(0);
  const freshness = useMemo(() => [reply, namings], [reply, namings]);
  const outline = useAnswer(freshness, 'outline');
  const [typed, setTyped] = useState('');
  const words = useDeferredValue(typed.trim());
  const found = useAnswer(freshness, 'search', words);
  /** A branch that is being looked at, until the player moves. */
  const [looking, look] = useState<{ from?: number; end: number; focus: number }>();
  const [reach, setReach] = useState(REACH);

  const view =
    looking && looking.from === outline?.current ? looking : { end: outline?.tip ?? 0, focus: outline?.current };
  const line = useMemo(() => lineTo(view.end, outline?.moments ?? []), [view.end, outline]);
  const rows: Row[] = words ? (found ?? []).map((moment) => ({ moment, forks: [] })) : line;
  const centre = Math.max(
    rows.findIndex(({ moment }) => moment.id === view.focus),
    0,
  );
  const start = words ? 0 : Math.max(centre - reach, 0);
  const end = words ? reach : centre + reach;

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (line.length > 0 && !words)
      list.current?.querySelector(`[data-moment="${view.focus}"]`)?.scrollIntoView({ block: 'center' });
  }, [view.focus, line.length, words]);

  const jump = ({ id }: TimelineMoment): void => {
    send({ type: 'jump', moment: id });
    onChosen();
  };
  const name = ({ id }: TimelineMoment, given: string): void => {
    ask('nameMoment', id, given).then(
      () => setNamings(namings + 1),
      (error: unknown) => showProblem('That could not be saved', error),
    );
  };
  const more = (label: string): ReactNode => (
    <li className="timeline-more">
      <button type="button" className="button plain" onClick={() => setReach(reach + REACH)}>
        {label}
      </button>
    </li>
  );

  return (
    <div className="timeline">
      <div className="field-row">
        <SearchField
          label="Search the playthrough"
          placeholder="Search every branch"
          value={typed}
          onChange={setTyped}
        />
        <button
          type="button"
          className="button"
          onClick={() => {
            command('/restart');
            onChosen();
          }}
        >
          Restart
        </button>
      </div>
      <p className="hint" aria-live="polite">
        {words && found
          ? `Found in ${found.length === 1 ? '1 turn' : `${found.length} turns`}.`
          : 'Go to any moment. Nothing is lost.'}
      </p>
      <ol ref={list} aria-label="Moments">
        {start > 0 && more('Earlier moments')}
        {rows.slice(start, end).map(({ moment, forks }) => (
          <li key={moment.id} data-moment={moment.id}>
            {forks.map(({ first, end: last }) => (
              <button
                key={first.id}
                type="button"
                className="fork"
                onClick={() => look({ from: outline?.current, end: last.id, focus: first.id })}
              >
                Another branch: <em>{first.label}</em>
                {last.turn > first.turn && ` and on to turn ${last.turn}`}
              </button>
            ))}
            <MomentRow
              moment={moment}
              current={moment.id === outline?.current}
              onJump={() => jump(moment)}
              onName={(given) => name(moment, given)}
            />
          </li>
        ))}
        {end < rows.length && more('Later moments')}
      </ol>
    </div>
  );
}
