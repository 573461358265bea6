import { type MouseEvent, type ReactNode, useRef } from 'react';
import { keepFocus } from '../Icon.tsx';
import './choices.css';

interface Props {
  choices: readonly string[];
  /** Tells this menu from the last, even if their labels are the same. */
  serial: number | undefined;
  proposed?: string;
  onChoose(index: number): void;
}

export function ChoiceButtons({ choices, serial, proposed, onChoose }: Props): ReactNode {
  const group = useRef<HTMLFieldSetElement>(null);
  const choose = (index: number, { currentTarget }: MouseEvent): void => {
    // The button is about to go, and a key that is held down must not press the next.
    if (document.activeElement === currentTarget) group.current?.focus();
    onChoose(index);
  };
  const list = useRef<HTMLOListElement>(null);
  const showMore = (): void => list.current?.scrollBy({ top: 0.7 * list.current.clientHeight });
  return (
    <fieldset ref={group} className="choice-list" aria-label="Choices" tabIndex={-1}>
      {/* Each menu has new buttons, so that a press which began on the last one ends on nothing. */}
      <ol ref={list} key={`${serial} ${choices}`}>
        {choices.map((label, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two labels may be the same
          <li key={index}>
            <button
              type="button"
              className={label === proposed ? 'button primary' : 'button'}
              onMouseDown={keepFocus}
              onClick={(event) => choose(index, event)}
            >
              <span className="number">{index + 1}</span> <span className="label">{label}</span>
            </button>
          </li>
        ))}
      </ol>
      {/* A keyboard or a screen reader comes to every choice without it. */}
      <button
        type="button"
        className="more-choices"
        aria-hidden
        tabIndex={-1}
        onMouseDown={keepFocus}
        onClick={showMore}
      >
        More choices ↓
      </button>
    </fieldset>
  );
}
