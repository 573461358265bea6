import { create } from 'zustand';
import type { Abilities } from '../../../engine/studio/trying/protocol.ts';
import { type CheckingState, useChecking } from '../checking.ts';
import { studio } from '../link.ts';
import { useProject } from '../project.ts';
import { closePlay, openPlay, replay } from './play.ts';
import { closePlaytest } from './playtest.ts';
import { noteChecked, useSound } from './sound-source.ts';
import { fails, stopTesting, testSoon, useTests } from './tests.ts';

/** By the name of a pane: false for each that the open story's kind has no use for. */
export const useAbilities = create<Partial<Abilities>>()(() => ({}));

/** Replays and tests the open story after each check. Gives the way to stop. */
export function keepTrying(): () => void {
  let isStopped = false;
  const follow = ({ checked }: CheckingState, earlier?: CheckingState): void => {
    if (!checked || checked === earlier?.checked) return;
    const { source } = useSound.getState();
    noteChecked(checked);
    if (useSound.getState().source !== source) void replay();
    testSoon();
    if (useAbilities.getState().map !== undefined) return;
    studio()
      .abilities(checked.of.kind)
      .then(
        (abilities) => isStopped || useAbilities.setState(abilities),
        // They are asked for again after the next check.
        () => {},
      );
  };
  openPlay();
  follow(useChecking.getState());
  const unsubscribe = useChecking.subscribe(follow);
  return () => {
    isStopped = true;
    unsubscribe();
    closePlay();
    stopTesting();
    closePlaytest();
    useSound.setState({ isBehind: false }, true);
    useAbilities.setState({}, true);
  };
}

export function useFailingTests(): number {
  const verdicts = useTests((state) => state.verdicts);
  return useProject(
    ({ source }) =>
      Object.keys(verdicts).filter((path) => source?.files[path] !== undefined && fails(verdicts[path])).length,
  );
}
