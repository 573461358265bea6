/** The playtester, in a worker of its own. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { PlaytestProgress, PlaytestReport } from '../../../engine/playtest/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import type { Branch } from '../../../engine/studio/trying/protocol.ts';
import { messageOf } from '../../explained.ts';
import { Link } from '../link.ts';
import { useSound } from './sound-source.ts';

/** How long it has to give its report, once it is told to stop. */
const GRACE_MS = 3000;

export interface PlaytestState {
  running?: { seconds: number; progress?: PlaytestProgress };
  report?: PlaytestReport & { of: Source };
  trouble?: string;
}

export const usePlaytest = create<PlaytestState>()(() => ({}));

let link: Link | undefined;

export async function startPlaytest({ seed, moves }: Branch, seconds: number): Promise<void> {
  const { source } = useSound.getState();
  if (!source || link) return;
  const mine = new Link();
  link = mine;
  const tell = (state: PlaytestState): void => void (link === mine && usePlaytest.setState(state));
  tell({ running: { seconds }, trouble: undefined });
  try {
    const request = { walkthrough: moves.map(({ line }) => line), seed, walkthroughSeed: seed, seconds };
    const onProgress = proxy((progress: PlaytestProgress) => tell({ running: { seconds, progress } }));
    tell({ report: { ...(await mine.remote.playtest(source, request, onProgress)), of: source } });
  } catch (error) {
    tell({ trouble: messageOf(error) });
  }
  tell({ running: undefined });
  mine.end();
  if (link === mine) link = undefined;
}

export function stopPlaytest(): void {
  const stopping = link;
  stopping?.remote.stopPlaytest().catch(() => {});
  setTimeout(() => stopping?.end('The playtest was stopped before it had anything to report.'), GRACE_MS);
}

export function closePlaytest(): void {
  link?.end();
  link = undefined;
  usePlaytest.setState({}, true);
}
