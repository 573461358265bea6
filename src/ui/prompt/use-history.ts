import { useRef } from 'react';
import { setTyped } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';

/** Steps through earlier commands. What was being typed is kept, and comes back at the bottom. */
export function useHistory(): (direction: 'up' | 'down') => void {
  const place = useRef({ generation: -1, back: 0, unsent: '' });
  return (direction) => {
    const { snapshot, typed, generation, inFlight, queue } = usePlayer.getState();
    const unanswered = [inFlight, ...queue].flatMap(
      (input) => (input?.type === 'line' && !input.unlisted && input.text) || [],
    );
    const history = [...(snapshot?.history ?? []), ...unanswered];
    if (place.current.generation !== generation || place.current.back === 0) {
      place.current = { generation, back: 0, unsent: typed };
    }
    const back = Math.min(Math.max(place.current.back + (direction === 'up' ? 1 : -1), 0), history.length);
    place.current.back = back;
    setTyped(history[history.length - back] ?? place.current.unsent);
  };
}
