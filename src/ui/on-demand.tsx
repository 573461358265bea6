import { type ComponentType, lazy, type ReactNode, useEffect } from 'react';
import { showProblem } from '../store/notices.ts';

/** A part of the page that is loaded when it is first shown. If that fails, the player is told, and play goes on. */
export function onDemand<Props>(load: () => Promise<{ default: ComponentType<Props> }>): ComponentType<Props> {
  const unloaded = { default: Unloaded as ComponentType<Props> };
  return lazy(() => load().catch(() => unloaded)) as ComponentType<Props>;
}

/** A dialog closes, and a frame round the transcript leaves the transcript. */
function Unloaded({ children, onClose }: { children?: ReactNode; onClose?(): void }): ReactNode {
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each showing
  useEffect(() => {
    showProblem('Part of Inglenook could not be loaded', 'Check your connection, and reload the page.');
    onClose?.();
  }, []);
  return children;
}
