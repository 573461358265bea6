/** The ways from the library into the studio, and from a story there into play. */
import type { BroughtFile } from '../../engine/library/protocol.ts';
import type { Beginning } from '../../engine/studio/keeping/protocol.ts';
import { Explained } from '../explained.ts';
import { refreshShelf, useLibrary } from '../library.ts';
import { showProblem } from '../notices.ts';
import { open } from '../play.ts';
import { usePlayer } from '../player.ts';
import { notedEdits } from './journal.ts';
import { beginProject, createProject, openProject } from './project.ts';
import { stories } from './stories.ts';
import { WorkingCopy } from './working-copy.ts';

export const NO_STORY = 'There is no story in that of a kind that the studio can write.';

let isEntering = false;

/** Goes to the story whose id `find` gives, unless the player has gone somewhere else meanwhile. */
export async function enter(find: () => Promise<string | undefined>): Promise<void> {
  if (isEntering) return;
  isEntering = true;
  const { generation } = usePlayer.getState();
  useLibrary.setState({ working: 'Opening the studio…' });
  try {
    const id = await find();
    if (id && generation === usePlayer.getState().generation) openProject(id);
    else await refreshShelf();
  } catch (error) {
    showProblem('That could not be opened in the studio', error);
  } finally {
    isEntering = false;
    useLibrary.setState({ working: undefined });
  }
}

export function beginStory(beginning: Beginning): Promise<void> {
  return enter(() => beginProject(beginning));
}

/** Files that are just as a story in the library has them open that story. */
export function takeFiles(files: BroughtFile[]): Promise<void> {
  return enter(async () => {
    const found = await stories.sourceAmong(files);
    if (!found) throw new Explained(NO_STORY);
    return (await stories.storyWith(found.source)) ?? createProject(found.source);
  });
}

/** Plays the story as it stands: on from where the player was if it has not changed, unless `fresh`. */
export async function playStory(id: string, title: string, fresh: boolean): Promise<void> {
  const { generation } = usePlayer.getState();
  try {
    await storeLeftEdits();
    const gameId = await stories.draftToPlay(id);
    if (generation === usePlayer.getState().generation) open({ type: 'library', gameId, fresh });
  } catch (error) {
    showProblem(`“${title}” cannot be played yet`, error);
  }
}

/** What a tab had typed when it was closed goes into the library, and so into backups, whether or not it is opened again. */
export async function storeLeftEdits(): Promise<void> {
  let unstored: string | undefined;
  for (const id of notedEdits().keys()) {
    const copy = new WorkingCopy(id, (saving) => stories.save(id, saving));
    if (await copy.sync()) await stories.describe(id).catch(() => {});
    if (copy.trouble)
      unstored = `Your latest writing in “${copy.title || 'a story'}” is not saved yet, so a backup would lack it. ${copy.trouble}`;
  }
  useLibrary.setState({ unstored });
}
