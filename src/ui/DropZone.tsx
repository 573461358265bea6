import { type ReactNode, useEffect, useState } from 'react';
import { receiveFile } from '../store/files.ts';

/** Makes the whole window a place to drop files. */
export function DropZone(): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      const [file] = event.dataTransfer.files;
      if (event.type === 'drop' && file) void receiveFile(file);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return over && <div className="drop-zone">Drop a story to play it</div>;
}
