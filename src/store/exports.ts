/** Files that the player takes from the page. */
import { BACKUP_EXTENSION } from '../engine/library/backup/protocol.ts';
import type { StoryFile } from '../engine/protocol.ts';
import { offerDownload } from './download.ts';
import { ask } from './engine-link.ts';
import { work } from './library.ts';
import { showProblem } from './notices.ts';
import { handInPending, hasPendingNote } from './pending-annotations.ts';
import { usePlayer } from './player.ts';

const EXTENSIONS: Record<StoryFile['use'], string> = { save: '', transcript: '.txt', commands: '.txt', data: '' };

/** Of one playthrough, or of the whole library. */
export function exportBackup(playthrough?: { id: string; title: string }): Promise<void> {
  return work('Making a backup…', async () => {
    const lacksNote = !playthrough && (await handInPending().then(() => false, hasPendingNote));
    const { file, leftOut } = await ask('backUp', playthrough?.id);
    offerDownload(`${playthrough?.title ?? 'Inglenook library'} ${localDate()}${BACKUP_EXTENSION}`, file);
    if (lacksNote) leftOut.push('A note that you wrote on a game could not be stored, and is not in it.');
    if (leftOut.length > 0)
      showProblem(
        'The backup leaves something out',
        `It holds the rest, but keep any older backup too. ${leftOut.join(' ')}`,
      );
  });
}

export async function exportStoryFile(file: StoryFile): Promise<void> {
  const bytes = await ask('readFile', file).catch((error) => showProblem(`“${file.name}” could not be read`, error));
  const ofKind = file.use === 'save' ? usePlayer.getState().snapshot?.saveExtension : undefined;
  if (bytes) offerDownload(/\.\w+$/.test(file.name) ? file.name : file.name + (ofKind ?? EXTENSIONS[file.use]), bytes);
}

export function localDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
