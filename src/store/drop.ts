import { create } from 'zustand';
import { droppedFiles, receiveWhenRead } from './brought-files.ts';

export const useDrag = create<{ over: boolean }>()(() => ({ over: false }));

/** Makes the whole window a place to drop files, even before anything is drawn in it. */
export function takeDrops(until: AbortSignal): void {
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { signal: until });
}

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  useDrag.setState({ over: event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null) });
  if (event.type !== 'drop') return;
  receiveWhenRead(droppedFiles(event.dataTransfer));
}
