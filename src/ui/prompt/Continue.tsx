import { type ReactNode, useEffect } from 'react';
import { command } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { keepFocus } from '../Icon.tsx';
import './choices.css';

const CONTROLS = 'input, textarea, select, dialog, aside, button, a, summary';

/** The way on from a pause. */
export default function Continue(): ReactNode {
  useEffect(() => {
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
  return (
    <button type="button" className="button primary go-on" onMouseDown={keepFocus} onClick={goOn}>
      Continue
    </button>
  );
}

function goOn(): void {
  if (!usePlayer.getState().inFlight) command('');
}

/** Enter and Space continue, unless they belong to a control or to a line that is being typed. */
function onKeyDown(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
  if ((key !== 'Enter' && key !== ' ') || ctrlKey || metaKey || altKey || isComposing) return;
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const isInEmptyBox = control?.matches('.command-box :not(button)') && usePlayer.getState().typed === '';
  if (control && !isInEmptyBox && !control.matches('.go-on')) return;
  event.preventDefault();
  if (!repeat) goOn();
}
