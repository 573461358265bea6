import { type ReactNode, useEffect } from 'react';
import { usePlayer } from '../../store/player.ts';
import { changeSettings, useSettings } from '../../store/settings.ts';
import { playSounds } from '../../store/sound/playback.ts';
import { keepFocus } from '../Icon.tsx';
import './mute.css';

const LOUDSPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';
const WAVES = 'M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11';
const CROSS = 'M16 9.5l5 5m0-5-5 5';

/** Shown for a story that has sounds, which play for as long as it is. */
export default function Mute(): ReactNode {
  const playthrough = usePlayer(({ snapshot }) => snapshot?.id);
  const isMuted = useSettings(({ sound }) => sound === 'off');
  useEffect(() => (playthrough ? playSounds(playthrough) : undefined), [playthrough]);
  return (
    <button
      type="button"
      className="icon-button mute"
      aria-label="Mute"
      aria-pressed={isMuted}
      title="Mute"
      onMouseDown={keepFocus}
      onClick={() => changeSettings({ sound: isMuted ? 'on' : 'off' })}
    >
      <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={LOUDSPEAKER + (isMuted ? CROSS : WAVES)} />
      </svg>
    </button>
  );
}
