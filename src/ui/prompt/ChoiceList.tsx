import { type MouseEvent, type ReactNode, useRef } from 'react';
import { effectOf } from '../../engine/protocol.ts';
import { send } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { keepFocus } from '../Icon.tsx';
import './choices.css';

/** What would be read as a player command, a note or the number of a choice. */
const MISREAD = /^[/*]|^\(?\d+[.)]?$/;

/** The answers to a `choice` prompt. They are the story's own, so they show at every offer level. */
export default function ChoiceList({ choices }: { choices: readonly string[] }): ReactNode {
  const revision = usePlayer(({ snapshot }) => snapshot?.revision);
  const proposed = usePlayer(({ reply }) => effectOf(reply, 'propose')?.offer.label);
  const group = useRef<HTMLFieldSetElement>(null);
  const choose = (label: string, index: number, { currentTarget }: MouseEvent): void => {
    // The menu on the screen has been answered already.
    if (usePlayer.getState().inFlight) return;
    // The button is about to go, and a key that is held down must not press the next.
    if (document.activeElement === currentTarget) group.current?.focus();
    const isPlain = label !== '' && !MISREAD.test(label) && choices.indexOf(label.trim()) === index;
    send({ type: 'line', text: isPlain ? label : String(index + 1) });
  };
  return (
    <fieldset ref={group} className="choice-list" aria-label="Choices" tabIndex={-1}>
      {/* Each menu has new buttons, so that a press which began on the last one ends on nothing. */}
      <ol key={`${revision} ${choices}`}>
        {choices.map((label, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two labels may be the same
          <li key={index}>
            <button
              type="button"
              className={label === proposed ? 'button primary' : 'button'}
              onMouseDown={keepFocus}
              onClick={(event) => choose(label, index, event)}
            >
              <span className="number">{index + 1}</span> <span className="label">{label}</span>
            </button>
          </li>
        ))}
      </ol>
    </fieldset>
  );
}
