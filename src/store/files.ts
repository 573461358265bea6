/** Files that the player brings to the page, or takes from it. */
import type { StoryFile } from '../engine/protocol.ts';
import { offerDownload } from './download.ts';
import { ask } from './engine-link.ts';
import { command, notify, open, showProblem } from './play.ts';
import { usePlayer } from './player.ts';

const EXTENSIONS: Record<StoryFile['use'], string> = { save: '.qzl', transcript: '.txt', commands: '.txt', data: '' };

/** A saved game goes to the story that is open. Anything else is taken for a game. */
export async function receiveFile(file: File): Promise<void> {
  const isSave =
    (await file
      .slice(8, 12)
      .text()
      .catch(() => '')) === 'IFZS';
  if (isSave && usePlayer.getState().snapshot) await importStoryFile('save', file);
  else open({ type: 'file', file, name: file.name });
}

export async function importStoryFile(use: StoryFile['use'], file: File): Promise<void> {
  try {
    const name = await ask('importFile', { use, name: file.name.replace(/\.\w+$/, '').trim() || use }, file);
    const prompt = usePlayer.getState().snapshot?.view.prompt;
    if (prompt?.type === 'file' && prompt.use === use && prompt.mode === 'read') command(name);
    else notify(`Added the save “${name}”. Type RESTORE to load it.`);
  } catch (error) {
    showProblem(`“${file.name}” could not be used`, error);
  }
}

export async function exportStoryFile(file: StoryFile): Promise<void> {
  const bytes = await ask('readFile', file);
  if (bytes) offerDownload(/\.\w+$/.test(file.name) ? file.name : file.name + EXTENSIONS[file.use], bytes);
}
