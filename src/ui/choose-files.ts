import type { BroughtFile } from '../engine/library/protocol.ts';
import { pickedFiles } from '../store/brought-files.ts';

/** Opens the browser's picker, for one file or for all of a folder's. */
export function chooseFiles(what: 'file' | 'folder', onFiles: (files: BroughtFile[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: what === 'folder' });
  input.onchange = () => onFiles(pickedFiles([...(input.files ?? [])]));
  input.click();
}
