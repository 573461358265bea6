import { useEffect, useRef } from 'react';
import type { FreeformInput, FreeformPanel } from '../../engine/games/freeform/protocol.ts';
import { send } from '../../store/play.ts';
import { usePlayer } from '../../store/player.ts';

export function usePanel(): FreeformPanel | undefined {
  return usePlayer(({ snapshot }) => snapshot?.view.panel) as FreeformPanel | undefined;
}

export function tell(data: FreeformInput): void {
  send({ type: 'panel', data });
}

/** Calls the latest `save` when the component goes, however it goes, so that nothing typed into it is lost. */
export function useSaveOnLeaving(save: () => void): void {
  const latest = useRef(save);
  useEffect(() => {
    latest.current = save;
  });
  useEffect(() => () => latest.current(), []);
}
