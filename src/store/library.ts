/** The library, as the first screen shows and changes it. */
import { create } from 'zustand';
import type { BroughtFile, Intake, Shelf } from '../engine/library/protocol.ts';
import { ask, isAdding } from './engine-link.ts';
import { showProblem } from './notices.ts';

/** Something that is deleted, and brought back, as one. */
export interface Deletion {
  what: 'game' | 'playthrough';
  ids: string[];
  title: string;
  /** What goes with it. */
  along?: string;
}

interface LibraryState {
  shelf?: Shelf;
  /** What the library is busy with. */
  working?: string;
  /** What came of the last files to be added, and what the library held until then. */
  intake?: Intake & { before?: Shelf; files: BroughtFile[] };
  /** The last thing deleted, which one tap brings back. */
  deleted?: Deletion;
  /** What the player wants gone, when storage is too full even to note that it is in the bin. */
  noRoomToBin?: Deletion;
  /** Why something that was written in the studio is not in the library yet. */
  unstored?: string;
  /** Whether the browser has promised not to clear the library by itself. Unknown until it has been asked. */
  persistent?: boolean;
}

export const useLibrary = create<LibraryState>()(() => ({}));

const { setState } = useLibrary;

export async function refreshShelf(): Promise<void> {
  await work(undefined, async () => {});
}

/** Some browsers put this to the player, so it waits until they have something to lose. */
export async function askForPersistence(): Promise<void> {
  setState({ persistent: false });
  if (await navigator.storage?.persist?.().catch(() => false)) setState({ persistent: true });
}

/** Work that is not worth a word leaves the word for other work standing. */
export async function work(working: string | undefined, task: () => Promise<void>): Promise<void> {
  if (working) setState({ working });
  try {
    await task();
    setState({ shelf: await ask('shelf') });
  } catch (error) {
    showProblem('That could not be done', error);
  } finally {
    if (working && !isAdding()) setState({ working: undefined });
  }
}
