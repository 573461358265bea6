import type { ReactNode } from 'react';
import { effectOf } from '../../engine/protocol.ts';
import { send } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';
import { ChoiceButtons } from './ChoiceButtons.tsx';

/** What would be read as a player command, a note or the number of a choice. */
const MISREAD = /^[/*]|^\(?\d+[.)]?$/;

/** The answers to a `choice` prompt. They are the story's own, so they show at every offer level. */
export default function ChoiceList({ choices }: { choices: readonly string[] }): ReactNode {
  const revision = usePlayer(({ snapshot }) => snapshot?.revision);
  const proposed = usePlayer(({ reply }) => effectOf(reply, 'propose')?.offer.label);
  const choose = (index: number): void => {
    // The menu on the screen has been answered already.
    if (usePlayer.getState().inFlight) return;
    const label = choices[index] ?? '';
    const isPlain = label !== '' && !MISREAD.test(label) && choices.indexOf(label.trim()) === index;
    send({ type: 'line', text: isPlain ? label : String(index + 1) });
  };
  return <ChoiceButtons choices={choices} serial={revision} proposed={proposed} onChoose={choose} />;
}
