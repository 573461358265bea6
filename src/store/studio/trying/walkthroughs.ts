/** The lines of play that the playtester could start from. */
import type { Branch, Step } from '../../../engine/studio/trying/protocol.ts';
import { nameOfTest, type TestsState } from './tests.ts';

export interface Walkthrough {
  name: string;
  branch: Branch;
  /** It leads to an ending, without which the playtester can do nothing. */
  ends: boolean;
}

interface Choices {
  seed: number;
  steps: readonly Step[];
  proven: Branch | undefined;
  paths: readonly string[];
  verdicts: TestsState['verdicts'];
}

/** The current play is first. */
export function walkthroughsOf({ seed, steps, proven, paths, verdicts }: Choices): [Walkthrough, ...Walkthrough[]] {
  const moves = steps.flatMap(({ move }) => move ?? []);
  const play = { name: 'The current play', branch: { seed, moves }, ends: steps.at(-1)?.prompt.type === 'ended' };
  const tests = paths.flatMap((path) => {
    const { branch, ends = false } = verdicts[path] ?? {};
    return branch?.moves.length ? { name: `The test “${nameOfTest(path)}”`, branch, ends } : [];
  });
  const isListed = [play, ...tests].some(({ branch }) => proven && spelt(branch) === spelt(proven));
  return [
    play,
    ...(proven && !isListed ? [{ name: 'The play of the last run', branch: proven, ends: true }] : []),
    ...tests,
  ];
}

function spelt({ seed, moves }: Branch): string {
  return [seed, ...moves.map(({ line }) => line)].join('\n');
}
