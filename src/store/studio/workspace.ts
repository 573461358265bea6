/** What the author is looking at. */
import { create } from 'zustand';
import type { Spot } from '../../engine/studio/protocol.ts';

export type PaneName = 'play' | 'map' | 'state' | 'tests' | 'playtest' | 'guide';

export interface WorkspaceState {
  /** The main file, until another is chosen. */
  file?: string;
  /** Where the editor has been asked to go. Each request is a new object. */
  spot?: Spot;
  pane: PaneName;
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
