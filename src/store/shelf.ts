/** What only the library's own screen does to it, which a story's first load can do without. */
import type { BroughtFile } from '../engine/library/protocol.ts';
import { ask } from './engine-link.ts';
import { type Deletion, useLibrary, work } from './library.ts';
import { open } from './play.ts';
import { usePlayer } from './player.ts';

export function addToLibrary(files: BroughtFile[]): Promise<void> {
  return work('Adding to the library…', async () => {
    const { generation } = usePlayer.getState();
    const before = useLibrary.getState().shelf;
    const intake = await ask('takeIn', files);
    const [only, ...others] = intake.added;
    // Whatever the player has opened or cancelled since is the later request.
    const wanted = generation === usePlayer.getState().generation;
    if (wanted && !intake.stopped && only?.gameId && others.length + intake.skipped.length === 0)
      open({ type: 'library', gameId: only.gameId });
    else useLibrary.setState({ intake: { ...intake, before, files } });
  });
}

export function moveToBin(deletion: Deletion): Promise<void> {
  return work(undefined, async () => {
    useLibrary.setState((await mark(deletion, true)) ? { deleted: deletion } : { noRoomToBin: deletion });
  });
}

export function deleteForGood({ ids }: Deletion): Promise<void> {
  return work(undefined, async () => {
    for (const id of ids) await ask('deleteForGood', id);
  });
}

export function bringBack(deletion: Deletion): Promise<void> {
  return work(undefined, async () => {
    await mark(deletion, false);
    useLibrary.setState({ deleted: undefined });
  });
}

export function emptyBin(): Promise<void> {
  useLibrary.setState({ deleted: undefined });
  return work(undefined, () => ask('emptyBin'));
}

/** Gives whether the name was stored. */
export async function renamePlaythrough(id: string, name: string): Promise<boolean> {
  let stored = false;
  await work(undefined, async () => {
    await ask('rename', id, name);
    stored = true;
  });
  return stored;
}

/** Gives whether there was room to. */
async function mark({ what, ids }: Deletion, deleted: boolean): Promise<boolean> {
  for (const id of ids) if (!(await ask('markDeleted', what, id, deleted))) return false;
  return true;
}
