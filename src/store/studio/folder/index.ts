/** Keeps the open story in step with a folder on disk, in a browser that allows it. */
import { create } from 'zustand';
import { type Content, isSameContent, sourceFrom } from '../../../engine/studio/keeping/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import { Explained, messageOf } from '../../explained.ts';
import { showProblem } from '../../notices.ts';
import { enter, NO_STORY } from '../entry.ts';
import { createProject, storeNow, useProject } from '../project.ts';
import { slugOf } from '../slug.ts';
import { stories } from '../stories.ts';
import { WorkingCopy } from '../working-copy.ts';
import { directoryAt, filesIn, readAt } from './disk.ts';
import { exchange } from './exchange.ts';
import { type Agreed, type Link, links } from './links.ts';

/** No browser tells of a change on disk everywhere, so the folder is looked at this often while the tab is shown. */
const LOOK_MS = 1500;
const WRITING = { mode: 'readwrite' } as const;

interface Picking {
  showDirectoryPicker(options: typeof WRITING & { id: string }): Promise<FileSystemDirectoryHandle>;
}

interface Permitting {
  queryPermission(options: typeof WRITING): Promise<PermissionState>;
  requestPermission(options: typeof WRITING): Promise<PermissionState>;
}

/** By the name of a browser's error. */
const TROUBLES: Record<string, string | undefined> = {
  NotFoundError: 'It has been moved or deleted.',
  NotAllowedError: 'The browser no longer allows it.',
  QuotaExceededError: 'The disk is full.',
  NoModificationAllowedError: 'One of its files is read-only, or in use by another program.',
  TypeMismatchError: 'It has a folder where the story has a file, or a file where the story has a folder.',
  TypeError: 'One of the story’s files has a name that the browser will not write. Rename it.',
};

export interface FolderState {
  folder?: FileSystemDirectoryHandle;
  /** The browser must ask the author again, which it does only after a tap. */
  needsLeave?: boolean;
  trouble?: string;
}

export const useFolder = create<FolderState>()(() => ({}));

export function canUseFolders(): boolean {
  return 'showDirectoryPicker' in window;
}

const seen = new Map<string, string>();

/** For a story that is open. Gives the way to stop. */
export function keepFolder(): () => void {
  if (!canUseFolders()) return () => {};
  const { id } = useProject.getState();
  let isLooking = false;
  const look = async (): Promise<void> => {
    if (isLooking) return;
    isLooking = true;
    await round();
    isLooking = false;
  };
  const page = new AbortController();
  const timer = setInterval(() => !document.hidden && useFolder.getState().folder && look(), LOOK_MS);
  // The author may be on their way to the other editor, or back from it.
  for (const type of ['focus', 'blur']) addEventListener(type, look, page);
  const unsubscribe = useProject.subscribe(
    ({ isStored }, before) => isStored && !before.isStored && useFolder.getState().folder && look(),
  );
  seen.clear();
  void look();
  return () => {
    page.abort();
    clearInterval(timer);
    unsubscribe();
    const { folder, needsLeave, trouble } = useFolder.getState();
    if (id && folder && !needsLeave && !trouble) {
      lastRound(id).catch((error: unknown) =>
        showProblem(
          `Your last changes are not in the folder “${folder.name}”`,
          `${troubleOf(error)} They are safe in this browser. Edit the story to try again.`,
        ),
      );
    }
    useFolder.setState({}, true);
  };
}

/** One tab at a time. */
async function round(): Promise<void> {
  const { id, source, trouble } = useProject.getState();
  if (!id || !source || trouble) return;
  const isOpen = (): boolean => useProject.getState().id === id;
  const tell = (state: FolderState): void => void (isOpen() && useFolder.setState(state, true));
  let folder: FileSystemDirectoryHandle | undefined;
  try {
    await alone(id, async () => {
      const link = await linkOf(id);
      folder = link?.folder;
      if (!link) return tell({});
      if ((await (folder as unknown as Permitting).queryPermission(WRITING)) !== 'granted')
        return tell({ folder, needsLeave: true });
      await exchange(link, source.main, {
        seen,
        contentOf: stories.contentOf,
        note: (changed) => links.put(id, changed),
        store: async (edits) => {
          if (!isOpen()) throw new Explained('The story was closed.');
          await storeNow(edits.length > 0 ? edits : undefined);
          const { source: stored, isStored } = useProject.getState();
          return isOpen() && isStored ? stored : undefined;
        },
      });
      tell({ folder });
    });
  } catch (error) {
    // The file was being saved as it was read.
    if ((error as Error).name !== 'NotReadableError') tell({ folder, trouble: folder && troubleOf(error) });
  }
}

/** For what was typed just before the story was closed, which a new copy takes from the library or the journal. */
function lastRound(id: string): Promise<void> {
  return alone(id, async () => {
    const link = await linkOf(id);
    const copy = new WorkingCopy(id, (saving) => stories.save(id, saving));
    // The library itself tells of a story that it cannot store.
    if (!link || !(await copy.sync())) return;
    await exchange(link, sourceFrom(copy.contents).main, {
      seen: new Map(),
      contentOf: stories.contentOf,
      note: (changed) => links.put(id, changed),
      store: async (edits) => {
        if (await copy.sync(edits)) return sourceFrom(copy.contents);
        throw new Explained(copy.trouble ?? 'The story is no longer in the library.');
      },
    });
  });
}

async function linkOf(story: string): Promise<Link | undefined> {
  const link = await links.get(story);
  if (!link || ((await stories.versions(story)).length > 0 && link.mark === (await stories.markOf(story)))) return link;
  await links.put(story);
  return undefined;
}

function alone(story: string, work: () => Promise<void>): Promise<void> {
  return navigator.locks.request(`folder of ${story}`, work);
}

function troubleOf(error: unknown): string {
  return TROUBLES[(error as Error).name] ?? messageOf(error);
}

function explained(error: unknown): never {
  throw new Explained(troubleOf(error));
}

/** Nothing, if the author thinks better of it. */
function chooseFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  return (window as unknown as Picking).showDirectoryPicker({ ...WRITING, id: 'stories' }).catch((error: Error) => {
    if (error.name === 'AbortError') return undefined;
    throw new Explained('The browser would not open a folder here.');
  });
}

/** In a folder that has other things in it, the story gets one of its own. Rejects with an error for the author. */
export async function saveToFolder(title: string): Promise<void> {
  const chosen = await chooseFolder();
  const { id, source } = useProject.getState();
  if (!chosen || !id || !source) return;
  await alone(id, async () => {
    seen.clear();
    await links.put(id, {
      folder: await homeIn(chosen, source, slugOf(title)),
      mark: await stories.markOf(id),
      agreed: new Map(),
    });
  }).catch(explained);
  await round();
}

async function homeIn(
  chosen: FileSystemDirectoryHandle,
  { main, files }: Source,
  slug: string,
): Promise<FileSystemDirectoryHandle> {
  const names: string[] = [];
  for await (const name of chosen.keys()) if (!name.startsWith('.')) names.push(name.toLowerCase());
  const there = await readAt(chosen, main);
  if (names.length === 0 || (there && isSameContent(await stories.contentOf(there), files[main]))) return chosen;
  let name = slug;
  for (let copy = 2; names.includes(name); copy++) name = `${slug}-${copy}`;
  return chosen.getDirectoryHandle(name, { create: true });
}

export async function allowFolder(): Promise<void> {
  await (useFolder.getState().folder as Permitting | undefined)?.requestPermission(WRITING).catch(console.error);
  await round();
}

/** Its files stay as they are. */
export async function leaveFolder(): Promise<void> {
  const { id } = useProject.getState();
  if (id) await alone(id, () => links.put(id)).catch(explained);
  useFolder.setState({}, true);
}

/** A folder that a story in the library is kept in opens that story. */
export function openFolder(): Promise<void> {
  return enter(async () => {
    const chosen = await chooseFolder();
    return chosen && storyIn(chosen).catch(explained);
  });
}

async function storyIn(chosen: FileSystemDirectoryHandle): Promise<string> {
  const found = await stories.sourceAmong([...(await filesIn(chosen))].map(([path, file]) => ({ path, file })));
  if (!found) throw new Explained(NO_STORY);
  const folder = await directoryAt(chosen, found.directory);
  for (const id of await links.storyIn(folder)) if (await linkOf(id)) return id;
  const id = await createProject(found.source);
  const agreed = Object.entries<Content>(found.source.files).map(([path, content]): [string, Agreed] => [
    path,
    { content },
  ]);
  await links.put(id, { folder, mark: await stories.markOf(id), agreed: new Map(agreed) });
  return id;
}
