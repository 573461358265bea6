import { useEffect, useState } from 'react';
import { messageOf } from '../../../store/explained.ts';
import { usePlay } from '../../../store/studio/trying/play.ts';
import { type PaneName, useWorkspace } from '../../../store/studio/workspace.ts';

/** Asks again after each move and each replay, but only while the pane is the chosen one. */
export function useAnswer<Answer>(
  pane: PaneName,
  ask: () => Promise<Answer | undefined>,
): { answer?: Answer; trouble?: string } {
  const isChosen = useWorkspace((workspace) => workspace.pane === pane);
  const steps = usePlay((state) => (isChosen ? state.steps : undefined));
  const [told, tell] = useState<{ answer?: Answer; trouble?: string }>({});
  useEffect(() => {
    if (!steps?.length) return;
    let isWanted = true;
    ask().then(
      (answer) => isWanted && answer !== undefined && tell({ answer }),
      (error: unknown) => isWanted && tell({ trouble: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [steps, ask]);
  return told;
}
