/** Files that the player brings to the page. */
import { BACKUP_SIGNATURE } from '../engine/library/backup/protocol.ts';
import type { BroughtFile } from '../engine/library/protocol.ts';
import type { StoryFile } from '../engine/protocol.ts';
import { ask } from './engine-link.ts';
import { notify, showProblem } from './notices.ts';
import { closeNow, command, open, unlessUnsaved } from './play.ts';
import { usePlayer } from './player.ts';
import { receiveResources } from './resources.ts';
import { addToLibrary } from './shelf.ts';

/** One game is played at once, and a saved game goes to the story that is open. The rest is for the library. */
export async function receiveFiles(files: BroughtFile[]): Promise<void> {
  const [first, ...others] = files;
  if (!first) return;
  const { path: name, file } = first;
  const start = await file
    .slice(0, 32)
    .text()
    .catch(() => '');
  if (others.length > 0 || start.startsWith('PK') || start.startsWith(BACKUP_SIGNATURE)) {
    // A backup may add to the playthrough that is open.
    unlessUnsaved(() => {
      closeNow();
      void addToLibrary(files);
    });
  } else if (/^FORM.{1,4}IFZS/s.test(start) && usePlayer.getState().snapshot) await importStoryFile('save', first);
  else if (!(/^FORM.{1,4}IFRS/s.test(start) && (await receiveResources(first)))) open({ type: 'file', file, name });
}

export async function importStoryFile(use: StoryFile['use'], { path, file }: BroughtFile): Promise<void> {
  try {
    const name = await ask('importFile', { use, name: path.replace(/\.\w+$/, '').trim() || use }, file);
    const prompt = usePlayer.getState().snapshot?.view.prompt;
    if (prompt?.type === 'file' && prompt.use === use && prompt.mode === 'read') command(name);
    else notify(`Added the save “${name}”. Type RESTORE to load it.`);
  } catch (error) {
    showProblem(`“${path}” could not be used`, error);
  }
}
