/** What the author does with earlier versions, and with a clash. Each rejects with an error whose message is for them. */
import { create } from 'zustand';
import type { Clash, Settlement } from '../../engine/studio/keeping/protocol.ts';
import type { Source } from '../../engine/studio/protocol.ts';
import { replaceSource, storeNow, useProject } from './project.ts';
import { stories } from './stories.ts';

/** The version that was last brought back, and what it replaced. */
export const useBroughtBack = create<{ what?: string; former?: Source; brought?: Source }>()(() => ({}));

export async function nameThisVersion(name: string): Promise<void> {
  await stories.keepVersion(await storeNow(), 'Kept by you', name);
}

/** What it replaces is kept first, or nothing is done. A file that is damaged in the version stays as it is. */
export async function bringBack(version: string, what: string): Promise<void> {
  const id = await storeNow();
  const { source, damaged } = await stories.version(id, version);
  await stories.keepVersion(id, 'Before a version was brought back');
  const { id: open, source: former } = useProject.getState();
  if (open !== id || !former) return;
  const spared = Object.entries(former.files).filter(([path]) => damaged.includes(path));
  replaceSource({ ...source, files: { ...source.files, ...Object.fromEntries(spared) } });
  useBroughtBack.setState({ what, former, brought: useProject.getState().source });
}

/** It is offered only until the source changes again. After that, what was replaced is among the versions. */
export function undoBringingBack(): void {
  const { former, brought } = useBroughtBack.getState();
  if (former && brought === useProject.getState().source) replaceSource(former);
  useBroughtBack.setState({}, true);
}

export async function settleClash({ path, tag }: Clash, how: Settlement): Promise<void> {
  await stories.settle(await storeNow(), { path, tag }, how);
  await storeNow();
}
