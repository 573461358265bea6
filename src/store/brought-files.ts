import type { BroughtFile } from '../engine/library/protocol.ts';
import { showProblem } from './notices.ts';

/** The files of a drop, with those inside any folders. It must be called while the drop event is being handled. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<BroughtFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry?.() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles([...files]);
  const { filesIn } = await import('./dropped-folders.ts');
  return (await Promise.all(entries.map(filesIn))).flat();
}

export function pickedFiles(files: File[]): BroughtFile[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** For files that come at any time, and not from a screen that has the code for them already. */
export function receiveWhenRead(reading: Promise<BroughtFile[]>): void {
  Promise.all([reading, import('./files.ts')]).then(
    ([files, { receiveFiles }]) => receiveFiles(files),
    () => showProblem('That could not be read', 'The browser could not get at the file. Try choosing it again.'),
  );
}
