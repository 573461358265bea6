/** The story that is open in the studio. */
import { create } from 'zustand';
import type { Source } from '../../engine/studio/protocol.ts';
import { readDraft, writeDraft } from '../drafts.ts';
import { usePlayer } from '../player.ts';

export interface ProjectState {
  id?: string;
  /** Replaced whole at each change, whether it was typed here or came from another tab, a version or the disk. */
  source?: Source;
}

export const useProject = create<ProjectState>()(() => ({}));

export const created = new Map<string, Source>();

/** Puts a new story in the library, and gives its id. */
export async function createProject(source: Source): Promise<string> {
  const id = crypto.randomUUID();
  created.set(id, source);
  return id;
}

export function openProject(id: string): void {
  usePlayer.setState({ writing: id });
}

/** At every keystroke. With no content, the file is deleted. */
export function writeFile(path: string, content: string | Uint8Array | undefined): void {
  const { source } = useProject.getState();
  if (!source) return;
  const { [path]: _, ...others } = source.files;
  useProject.setState({
    source: { ...source, files: content === undefined ? others : { ...others, [path]: content } },
  });
}

export function renameFile(from: string, to: string): void {
  const { source } = useProject.getState();
  const { [from]: content, ...others } = source?.files ?? {};
  if (!source || content === undefined) return;
  const main = source.main === from ? to : source.main;
  useProject.setState({ source: { ...source, main, files: { ...others, [to]: content } } });
}

/** Keeps the source as it is now among the earlier versions. */
export async function keepVersion(_name: string): Promise<void> {}

/** For small things of the open story that outlive a reload, but are no part of its source. */
export function remember(key: string, value: unknown): void {
  writeDraft(`studio ${useProject.getState().id} ${key}`, value);
}

export function recall<Value>(key: string): Value | undefined {
  return readDraft(`studio ${useProject.getState().id} ${key}`);
}
