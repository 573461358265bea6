/** The playtester, in a worker of its own. */
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { Finding, PlaytestProgress, PlaytestReport } from '../../../engine/playtest/protocol.ts';
import type { Source } from '../../../engine/studio/protocol.ts';
import type { Branch, PlaytestNews } from '../../../engine/studio/trying/protocol.ts';
import { messageOf } from '../../explained.ts';
import { Link } from '../link.ts';
import { useSound } from './sound-source.ts';
import type { Walkthrough } from './walkthroughs.ts';

/** How long it has to give its report, once it is told to stop. */
const GRACE_MS = 3000;

export interface Findings {
  of: Source;
  seed: number;
  findings: Finding[];
  report?: PlaytestReport;
}

export interface PlaytestState {
  running?: { seconds: number; progress?: PlaytestProgress };
  /** Of the latest run. Its findings come as they are made, and its report at the end. */
  latest?: Findings;
  /** The last walkthrough that led to an ending, which stays to hand when a finding is opened as play. */
  proven?: Branch;
  trouble?: string;
}

export const usePlaytest = create<PlaytestState>()(() => ({}));

let link: Link | undefined;

export async function startPlaytest({ branch, ends }: Walkthrough, seconds: number): Promise<void> {
  const { seed, moves } = branch;
  const { source } = useSound.getState();
  if (!source || link) return;
  const mine = new Link();
  link = mine;
  const tell = (state: PlaytestState): void => void (link === mine && usePlaytest.setState(state));
  let latest: Findings = { of: source, seed, findings: [] };
  const hear = (news: PlaytestNews): void => {
    // News comes by a port of its own, so the report may overtake it.
    if (latest.report) return;
    if ('progress' in news) tell({ running: { seconds, progress: news.progress } });
    // What was never reached is known only at the end, and then all at once.
    else if (news.finding.type !== 'unreached') {
      latest = { ...latest, findings: [...latest.findings, news.finding] };
      tell({ latest });
    }
  };
  tell({ running: { seconds }, latest, trouble: undefined, ...(ends && { proven: branch }) });
  try {
    const request = { walkthrough: moves.map(({ line }) => line), seed, walkthroughSeed: seed, seconds };
    const report = await mine.remote.playtest(source, request, proxy(hear));
    latest = { of: source, seed: report.seed, findings: report.findings, report };
    tell({ latest });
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
  setTimeout(() => stopping?.end('The playtest was stopped before it could finish its report.'), GRACE_MS);
}

export function closePlaytest(): void {
  link?.end();
  link = undefined;
  usePlaytest.setState({}, true);
}
