import { type ReactNode, startTransition, useId, useOptimistic, useState } from 'react';
import {
  type AnnotationChange,
  type Annotations,
  type PlayStatus,
  TOP_RATING,
} from '../../engine/library/annotations/protocol.ts';
import { annotate } from '../../store/annotations.ts';
import { changeShelfChoices, useShelfChoices } from '../../store/shelf-choices.ts';
import { Choice } from '../dialogs/Choice.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { useDraft } from '../use-draft.ts';
import { STATUS_WORDS } from './arrange.ts';
import { useNote } from './use-note.ts';
import { playTime } from './wording.ts';
import './annotations.css';

const RATINGS = Array.from({ length: TOP_RATING }, (_, index) => index + 1);

interface Props {
  title: string;
  annotations: Annotations;
  status: PlayStatus;
  children?: ReactNode;
  onClose(): void;
}

/** One game's rating, note, status and clock. Each is stored as it is changed. */
export function AnnotationsDialog({ title, annotations, status, children, onClose }: Props): ReactNode {
  const { gameIds, ratings, notes, isDamaged } = annotations;
  const [shown, showAtOnce] = useOptimistic({ rating: ratings[0] ?? (null as number | null), status });
  const change = (fields: Partial<typeof shown> & Omit<AnnotationChange, 'gameIds'>): void =>
    startTransition(async () => {
      showAtOnce((before) => ({ ...before, ...fields }));
      await annotate({ gameIds, ...fields });
    });
  const note = useNote(annotations);
  const noteId = useId();
  return (
    <Dialog title={title} className="annotations" onClose={onClose}>
      {isDamaged && (
        <p className="trouble" role="alert">
          Some of what you had noted of this game could not be read. Importing a backup that has it will bring it back.
        </p>
      )}
      <fieldset className="choice">
        <legend>Your rating</legend>
        <div className="ratings">
          {RATINGS.map((rating) => (
            <button
              key={rating}
              type="button"
              className="button"
              aria-pressed={rating === shown.rating}
              onClick={() => change({ rating: rating === shown.rating && ratings.length < 2 ? null : rating })}
            >
              {rating}
            </button>
          ))}
        </div>
        <p className="hint">
          {ratings.length > 1
            ? `You also rated it ${ratings.slice(1).join(' and ')} elsewhere. Tap the rating that you mean.`
            : shown.rating
              ? 'Tap it again to clear it.'
              : 'Your rating and note are private.'}
        </p>
      </fieldset>
      <label className="caption" htmlFor={noteId}>
        Your note
      </label>
      <textarea
        id={noteId}
        className="field"
        rows={4}
        value={note.text}
        onChange={({ target }) => note.type(target.value)}
        onBlur={note.leave}
      />
      {notes.length > 1 && <p className="hint">This note was written in two places, and both are kept.</p>}
      {note.trouble && (
        <p className="trouble" role="alert">
          Your note is not in the library yet. {note.trouble}
        </p>
      )}
      <Choice label="Status" options={STATUS_WORDS} value={shown.status} onChange={(status) => change({ status })} />
      <Clock annotations={annotations} />
      {children}
    </Dialog>
  );
}

function Clock({ annotations: { gameIds, playedMs } }: { annotations: Annotations }): ReactNode {
  const reminds = useShelfChoices((choices) => choices.remindsAtTwoHours);
  const [minutes, setMinutes] = useDraft<string>(`minutes of ${gameIds.at(-1)}`, 'device');
  const [isSetting, setSetting] = useState(minutes !== undefined);
  const value = minutes ?? String(Math.floor(playedMs / 60_000));
  const stop = (): void => {
    setMinutes(undefined);
    setSetting(false);
  };
  return (
    <>
      <div className="clock">
        <p>{playedMs > 0 ? `Played for ${playTime(playedMs)}` : 'No time on the clock'}</p>
        <button type="button" className="button plain" onClick={isSetting ? stop : () => setSetting(true)}>
          {isSetting ? 'Leave it' : 'Set the clock'}
        </button>
      </div>
      {isSetting && (
        <form
          className="field-row"
          onSubmit={async (event) => {
            event.preventDefault();
            if (await annotate({ gameIds, playedMs: Number(value) * 60_000, wasReminded: false })) stop();
          }}
        >
          <label className="minutes">
            <input
              className="field"
              type="number"
              required
              min={0}
              max={999_999}
              value={value}
              onChange={({ target }) => setMinutes(target.value)}
            />
            minutes
          </label>
          <button type="submit" className="button primary">
            Set
          </button>
        </form>
      )}
      <label className="tick">
        <input
          type="checkbox"
          checked={reminds}
          onChange={({ target }) => changeShelfChoices({ remindsAtTwoHours: target.checked })}
        />
        Remind me after two hours of any game
      </label>
    </>
  );
}
