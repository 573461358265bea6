/** The story that is open in the studio. */
import { create } from 'zustand';
import type { Source } from '../../engine/studio/protocol.ts';

export interface ProjectState {
  id?: string;
  /** Replaced whole at each change, whether it was typed here or came from another tab, a version or the disk. */
  source?: Source;
}

export const useProject = create<ProjectState>()(() => ({}));

/** At every keystroke. With no content, the file is deleted. */
export function writeFile(path: string, content: string | Uint8Array | undefined): void {
  const { source } = useProject.getState();
  if (!source) return;
  const { [path]: _, ...others } = source.files;
  useProject.setState({
    source: { ...source, files: content === undefined ? others : { ...others, [path]: content } },
  });
}
