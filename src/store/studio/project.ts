/** The story that is open in the studio. */
import { create } from 'zustand';
import {
  type Beginning,
  type Clash,
  type Content,
  contentsOf,
  type Edit,
  HEAD,
  sourceFrom,
} from '../../engine/studio/keeping/protocol.ts';
import type { Source } from '../../engine/studio/protocol.ts';
import { readDraft, writeDraft } from '../drafts.ts';
import { Explained } from '../explained.ts';
import { askForPersistence, refreshShelf, useLibrary } from '../library.ts';
import { closeNow, unlessUnsaved } from '../play.ts';
import { usePlayer } from '../player.ts';
import { stories } from './stories.ts';
import { WorkingCopy } from './working-copy.ts';

/** After a keystroke. The journal has it meanwhile, and other tabs wait for it. */
const SAVE_MS = 400;
const RETRY_MS = 4000;
/** The library's title and cover wait for a real pause, since finding them means reading the whole story. */
const DESCRIBE_MS = 4000;

export interface ProjectState {
  id?: string;
  /** Replaced whole at each change, whether it was typed here or came from another tab, a version or the disk. */
  source?: Source;
  /** As the library has it. */
  title?: string;
  isStored?: boolean;
  /** Why it cannot be stored, or with no source, opened. */
  trouble?: string;
  /** It has been deleted for good, or with no source, was never here. */
  isGone?: boolean;
  isInBin?: boolean;
  clashes?: Clash[];
}

export const useProject = create<ProjectState>()(() => ({}));

interface Kept {
  copy: WorkingCopy;
  saving?: ReturnType<typeof setTimeout>;
  describing?: ReturnType<typeof setTimeout>;
  /** What `source` was made from. */
  shown?: WorkingCopy['contents'];
}

let current: Kept | undefined;
/** The open story, and any that was left before it could be stored, which is tried until it is. */
const held = new Map<string, Kept>();

addEventListener('beforeunload', (event) => {
  if ([...held.values()].some(({ copy }) => copy.isAtRisk)) event.preventDefault();
});

/** Puts a new story in the library, and gives its id. Rejects with an error whose message is for the author. */
export function createProject(source: Source): Promise<string> {
  return beginProject({ type: 'source', source });
}

export async function beginProject(beginning: Beginning): Promise<string> {
  const id = await stories.create(beginning);
  if (useLibrary.getState().persistent === undefined) void askForPersistence();
  return id;
}

/** Goes there. */
export function openProject(id: string): void {
  unlessUnsaved(() => {
    closeNow();
    usePlayer.setState({ writing: id });
  });
}

/** Loads a story, and keeps it stored and in step with other tabs. Gives the way to stop. */
export function keepProject(id: string): () => void {
  const kept = held.get(id) ?? { copy: new WorkingCopy(id, (saving) => stories.save(id, saving)) };
  held.set(id, kept);
  current = kept;
  kept.shown = undefined;
  useProject.setState({ id }, true);
  const look = (): void => void sync(kept);
  // The shelf is read again whenever another tab changes the library.
  const unsubscribe = useLibrary.subscribe(({ shelf }, before) => shelf !== before.shelf && look());
  document.addEventListener('visibilitychange', look);
  look();
  describeSoon(kept);
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', look);
    current = undefined;
    // The panes may still have something to `remember` as they close.
    useProject.setState({ id }, true);
    void sync(kept).then(() => describe(kept));
  };
}

/** At every keystroke. With no content, the file is deleted. */
export function writeFile(path: string, content: Content | undefined): void {
  if (path !== HEAD) write([[path, content]]);
}

/** It never replaces a file that is there. */
export function renameFile(from: string, to: string): void {
  const { source } = useProject.getState();
  if (!source || !Object.hasOwn(source.files, from) || Object.hasOwn(source.files, to)) return;
  const files = Object.entries(source.files).map(([path, content]) => [path === from ? to : path, content]);
  replaceSource({ ...source, main: source.main === from ? to : source.main, files: Object.fromEntries(files) });
}

export function replaceSource(source: Source): void {
  const contents = contentsOf(source);
  const paths = new Set([...contents.keys(), ...(current?.copy.contents.keys() ?? [])]);
  write([...paths].map((path) => [path, contents.get(path)]));
}

/** Stores the open story now, with any edits from elsewhere. Rejects with an error whose message is for the author. */
export async function storeNow(others?: Edit[]): Promise<string> {
  const kept = current;
  if (kept && (await sync(kept, others))) return kept.copy.id;
  throw new Explained(kept?.copy.trouble ?? 'This story is no longer in the library.');
}

/** Keeps the source as it is now among the earlier versions. Only one with a `name` is never thinned out. */
export async function keepVersion(reason: string, name?: string): Promise<void> {
  await storeNow()
    .then((id) => stories.keepVersion(id, reason, name))
    .catch(() => {});
}

/** For small things of the open story that outlive a reload, but are no part of its source. */
export function remember(key: string, value: unknown): void {
  const { id } = useProject.getState();
  if (id) writeDraft(`${id} ${key}`, value);
}

export function recall<Value>(key: string): Value | undefined {
  return readDraft(`${useProject.getState().id} ${key}`);
}

function write(changes: Parameters<WorkingCopy['write']>[0]): void {
  const kept = current;
  if (!kept?.shown) return;
  kept.copy.write(changes);
  show(kept);
  if (kept.copy.isStored) return;
  if (!kept.copy.trouble) kept.saving ??= setTimeout(() => sync(kept), kept.copy.isAtRisk ? 0 : SAVE_MS);
  describeSoon(kept);
}

async function sync(kept: Kept, others?: Edit[]): Promise<boolean> {
  const { copy } = kept;
  clearTimeout(kept.saving);
  kept.saving = undefined;
  const isDone = await copy.sync(others);
  show(kept);
  if (others) describeSoon(kept);
  if (!copy.isStored || (copy.trouble && kept === current))
    kept.saving ??= setTimeout(() => sync(kept), copy.trouble ? RETRY_MS : SAVE_MS);
  else if (kept !== current && held.get(copy.id) === kept) held.delete(copy.id);
  return isDone;
}

function show(kept: Kept): void {
  if (kept !== current) return;
  const { contents, title, isStored, trouble, isGone, isInBin, clashes } = kept.copy;
  const isNew = contents !== kept.shown && contents.has(HEAD);
  if (isNew) kept.shown = contents;
  const state: ProjectState = {
    title,
    isStored,
    trouble,
    isGone,
    isInBin: isInBin && !isGone,
    clashes,
    ...(isNew && { source: sourceFrom(contents) }),
  };
  const before = useProject.getState();
  if (Object.entries(state).some(([key, value]) => before[key as keyof ProjectState] !== value))
    useProject.setState(state);
}

function describeSoon(kept: Kept): void {
  clearTimeout(kept.describing);
  kept.describing = setTimeout(() => describe(kept), DESCRIBE_MS);
}

/** Nothing depends on it, and it is done again after the next edit. */
async function describe({ copy, describing }: Kept): Promise<void> {
  clearTimeout(describing);
  await stories.describe(copy.id).catch(() => {});
  if (!usePlayer.getState().snapshot) await refreshShelf();
}
