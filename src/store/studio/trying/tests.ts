/** The story's test scripts, which are run again after each edit. */
import { create } from 'zustand';
import type { Source } from '../../../engine/studio/protocol.ts';
import type { Branch, TestResult } from '../../../engine/studio/trying/protocol.ts';
import { messageOf } from '../../explained.ts';
import { studio } from '../link.ts';
import { useProject, writeFile } from '../project.ts';
import { inPlay } from './branches.ts';
import { afterPlay, usePlay } from './play.ts';
import { askOfSound, isTest, playAlike, useSound } from './sound-source.ts';

/** Tests wait for a lull in the typing, and leave the worker to the replay until then. */
const LULL_MS = 400;
const LONGEST_NAME = 40;

export interface Verdict extends TestResult {
  /** What was run, and on what. */
  script: string;
  source: Source;
}

export interface TestsState {
  /** By path. One stays until the next replaces it. */
  verdicts: Readonly<Record<string, Verdict | undefined>>;
  trouble?: string;
}

export const useTests = create<TestsState>()(() => ({ verdicts: {} }));

let timer: ReturnType<typeof setTimeout> | undefined;
let round = 0;

/** By path, in order. */
export function scriptsIn(source: Source | undefined): [path: string, script: string][] {
  return Object.entries(source?.files ?? {})
    .filter(([path]) => isTest(path))
    .sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }))
    .map(([path, content]) => [path, typeof content === 'string' ? content : new TextDecoder().decode(content)]);
}

export function nameOfTest(path: string): string {
  return path.replace(/^tests\/|\.txt$/gi, '');
}

export function fails(verdict: Verdict | undefined): boolean {
  return !!verdict && (verdict.failures.length > 0 || verdict.problem !== undefined);
}

export function isCurrent(verdict: Verdict | undefined, script: string, source: Source | undefined): boolean {
  return verdict?.script === script && !!source && playAlike(verdict.source, source);
}

export function testSoon(): void {
  clearTimeout(timer);
  round++;
  timer = setTimeout(runTests, LULL_MS);
}

export function stopTesting(): void {
  clearTimeout(timer);
  round++;
  useTests.setState({ verdicts: {} }, true);
}

export async function runTests(): Promise<void> {
  const mine = ++round;
  await afterPlay();
  for (const [path, script] of scriptsIn(useProject.getState().source)) {
    const { source } = useSound.getState();
    if (mine !== round || !source) return;
    if (isCurrent(useTests.getState().verdicts[path], script, source)) continue;
    // Nothing comes back if an edit has overtaken it, and that edit has its own round.
    const result = await studio()
      .runTest(script)
      .catch((error: unknown) => ({ branch: { seed: 1, moves: [] }, failures: [], problem: messageOf(error) }));
    if (!result || mine !== round) return;
    useTests.setState(({ verdicts }) => ({ verdicts: { ...verdicts, [path]: { ...result, script, source } } }));
  }
}

/** Of a branch, or of the play as it stands. Gives its path. */
export async function makeTest(of?: Branch): Promise<string | undefined> {
  const { id } = useProject.getState();
  await afterPlay();
  const branch = of ?? inPlay(usePlay.getState().branches);
  const script = await askOfSound(() => studio().script(branch));
  const project = useProject.getState();
  if (script === undefined || project.id !== id) return undefined;
  const scripts = scriptsIn(project.source);
  const same = scripts.find(([, known]) => known === script);
  if (same) return same[0];
  const stem = stemFor(branch);
  let path = `tests/${stem}.txt`;
  for (let number = 2; scripts.some(([known]) => known.toLowerCase() === path); number++)
    path = `tests/${stem}-${number}.txt`;
  writeFile(path, script);
  return path;
}

/** After its last command of several words, which says more than AGAIN or N would. */
function stemFor({ moves }: Branch): string {
  const commands = moves.map(({ line }) => line.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['test']);
  const words = commands.findLast(({ length }) => length > 1) ?? commands.at(-1) ?? ['opening'];
  return [...words.join('-')].slice(0, LONGEST_NAME).join('');
}

/** At one step, or at all that fail. */
export async function accept(path: string, step?: number): Promise<void> {
  const { id } = useProject.getState();
  const verdict = useTests.getState().verdicts[path];
  const isStill = (): boolean => {
    const project = useProject.getState();
    const script = new Map(scriptsIn(project.source)).get(path) ?? '';
    return project.id === id && isCurrent(verdict, script, useSound.getState().source);
  };
  try {
    const accepted = verdict && isStill() && (await askOfSound(() => studio().accept(verdict.script, step)));
    // Only the difference that the author was shown is accepted.
    if (accepted && isStill()) writeFile(path, accepted);
    useTests.setState({ trouble: undefined });
  } catch (error) {
    useTests.setState({ trouble: messageOf(error) });
  }
}
