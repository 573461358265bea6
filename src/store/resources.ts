/** A Blorb of pictures and sounds that the player brings by itself, for a story that they have already. */
import type { BroughtFile } from '../engine/library/protocol.ts';
import { ask } from './engine-link.ts';
import { refreshShelf, useLibrary } from './library.ts';
import { notify, showProblem } from './notices.ts';
import { openNow, unlessUnsaved } from './play.ts';
import { usePlayer } from './player.ts';

/** Tells whether the file was such a Blorb. An open story is opened again, so that it has the Blorb at once. */
export async function receiveResources(file: BroughtFile): Promise<boolean> {
  try {
    const before = useLibrary.getState().shelf;
    const intake = await ask('joinResources', file);
    if (!intake) return false;
    const { snapshot } = usePlayer.getState();
    if (snapshot) {
      unlessUnsaved(() => openNow({ type: 'playthrough', id: snapshot.id }));
      notify(intake.remarks.join(' '));
    } else {
      useLibrary.setState({ intake: { ...intake, before, files: [file] } });
      await refreshShelf();
    }
  } catch (error) {
    showProblem(`“${file.path}” could not be used`, error);
  }
  return true;
}
