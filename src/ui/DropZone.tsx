import { type ReactNode, useEffect, useState } from 'react';
import { droppedFiles } from '../store/dropped.ts';
import { receiveFiles } from '../store/files.ts';
import { showProblem } from '../store/play.ts';

/** Makes the whole window a place to drop files. */
export function DropZone(): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type !== 'drop') return;
      droppedFiles(event.dataTransfer).then(receiveFiles, (error: unknown) =>
        showProblem('That could not be read', error),
      );
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return over && <div className="drop-zone">Drop a story to play it</div>;
}
