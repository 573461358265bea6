import type { ReactNode } from 'react';
import { useDrag } from '../store/drop.ts';

export function DropZone(): ReactNode {
  return useDrag(({ over }) => over) && <div className="drop-zone">Drop a story to play it</div>;
}
