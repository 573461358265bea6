/** What the author is looking at. */
import { create } from 'zustand';
import type { Spot } from '../../engine/studio/protocol.ts';
import { recall, remember, useProject } from './project.ts';
import { stories } from './stories.ts';

export type PaneName = 'play' | 'map' | 'state' | 'tests' | 'playtest' | 'guide';

export interface WorkspaceState {
  /** The main file, until another is chosen. */
  file?: string;
  /** Where the editor has been asked to go. Each request is a new object. */
  spot?: Spot;
  pane: PaneName;
  /** Of this kind of story, once it is known. */
  hasGuide?: boolean;
  /** Which is in front, where there is no room for both. */
  side: 'source' | 'pane';
}

export const useWorkspace = create<WorkspaceState>()(() => ({ pane: 'play', side: 'source' }));

export function goTo(spot: Spot): void {
  useWorkspace.setState({ file: spot.file, spot: { ...spot }, side: 'source' });
}

export function showPane(pane: PaneName): void {
  useWorkspace.setState({ pane, side: 'pane' });
}

/** Each story opens where it was left. Gives the way to stop. */
export function keepWorkspace(): () => void {
  const { id, source } = useProject.getState();
  const { file, pane = 'play', side = 'source' } = recall<Partial<WorkspaceState>>('workspace') ?? {};
  useWorkspace.setState({ file: file && source?.files[file] !== undefined ? file : undefined, pane, side }, true);
  const note = (hasGuide: boolean): void => {
    if (useProject.getState().id === id) useWorkspace.setState({ hasGuide });
  };
  // A pane that is shown needlessly does no harm.
  if (source) stories.hasGuide(source.kind).then(note, () => {});
  return useWorkspace.subscribe(({ file, pane, side }) => remember('workspace', { file, pane, side }));
}
