/** What the player names from a panel: a playthrough, a moment, a file. Also a note. */
import type { Library } from '../library/library.ts';
import { loadProgress } from '../library/load.ts';
import { saveAs } from '../playthrough/commands/save.ts';
import type { Playthrough } from '../playthrough/playthrough.ts';
import type { Progress } from '../playthrough/progress.ts';
import { MAX_SAVE_NAME_LENGTH, NAME_TOO_LONG } from '../playthrough/protocol.ts';
import { Problem } from '../problem.ts';
import type { StoryFile } from '../protocol.ts';
import { LARGEST_STORY_FILE } from '../storage/storage.ts';
import { oneLine } from '../text.ts';
import type { Asked } from './asked.ts';

export async function rename(library: Library, id: string, name: string): Promise<void> {
  if (name.length > MAX_SAVE_NAME_LENGTH) throw new Problem(NAME_TOO_LONG);
  const { gameId = '' } = (await library.lists()).playthroughs.find((row) => row.id === id) ?? {};
  const { progress } = await loadProgress(library.storageOf(id, gameId));
  progress.marks.rename(oneLine(name));
  await progress.autosave();
  if (progress.unsaved) throw new Problem(progress.unsaved);
}

export function nameMoment(asked: Asked, moment: number, name: string): Promise<string> {
  return changeMarks(asked, async ({ marks, timeline }) => {
    const { unsavable } = asked.current.playthrough.view();
    if (unsavable) throw new Problem(unsavable);
    const { ok, message } = saveAs(marks, name.trim(), {
      turn: (await timeline.moment(moment)).turn,
      position: { moment },
    });
    if (!ok) throw new Problem(message);
    return message;
  });
}

export function addNote(asked: Asked, text: string): Promise<void> {
  const note = `* ${oneLine(text).replace(/^\* ?/, '')}`;
  return changeMarks(asked, async ({ marks, current }) => marks.addNote(current.moment.id, note));
}

export function removeSave(asked: Asked, name: string): Promise<void> {
  return changeMarks(asked, async ({ marks }) => marks.removeSave(name));
}

/** Gives the name that it was stored under, since it replaces nothing. */
export async function importFile(
  { game, progress }: Playthrough,
  { use, name }: StoryFile,
  file: Blob,
): Promise<string> {
  if (file.size > LARGEST_STORY_FILE) throw new Problem('That file is too large for a story to read.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (use === 'save') game.checkSave?.(bytes);
  const { files } = progress.storage;
  let free = name;
  for (let copy = 2; await files.read(use, free); copy++) free = `${name} ${copy}`;
  await files.write(use, free, bytes);
  return free;
}

/** If another tab has played on, this one catches up, and so must its screen. */
async function changeMarks<Result>(asked: Asked, change: (progress: Progress) => Promise<Result>): Promise<Result> {
  const { progress } = asked.current.playthrough;
  const result = await change(progress);
  await progress.autosave();
  // Not awaited: it waits for the engine's queue, and this is in that queue.
  if (progress.conflicted) void asked.announceChange();
  else if (progress.unsaved) throw new Problem(progress.unsaved);
  return result;
}
