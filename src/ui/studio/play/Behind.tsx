import type { ReactNode } from 'react';
import { useSound } from '../../../store/studio/trying/sound-source.ts';

/** Says so when a pane is not about the source as it now stands. */
export function Behind({ trouble }: { trouble?: string }): ReactNode {
  const isBehind = useSound((state) => state.isBehind);
  const hasWorked = useSound((state) => state.source !== undefined);
  const rest = hasWorked ? 'This is about the last version that worked.' : 'Mend it, and there will be more here.';
  if (!trouble && !isBehind) return null;
  return <p className="trying-warning">{trouble ?? `The story has a mistake. ${rest}`}</p>;
}
