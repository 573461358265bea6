/** Keeps the worker's build in step with the source. */
import { create } from 'zustand';
import type { Checked, PlacedMistake, Source } from '../../engine/studio/protocol.ts';
import { messageOf } from '../explained.ts';
import { studio } from './link.ts';
import { useProject } from './project.ts';

/** Long enough that a word is not checked letter by letter. */
const PAUSE_MS = 120;

export interface CheckingState {
  /** `of` is the source that was checked, which the editor may be ahead of. */
  checked?: Checked & { of: Source };
}

export const useChecking = create<CheckingState>()(() => ({}));

/** One check at a time, of the latest source. Gives the way to stop. */
export function keepChecking(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isBusy, isStopped] = [false, false];
  const check = async (): Promise<void> => {
    const { source } = useProject.getState();
    if (isBusy || !source || source === useChecking.getState().checked?.of) return;
    isBusy = true;
    const checked = await studio()
      .check(source)
      .catch((error: unknown) => unchecked(source, error));
    isBusy = false;
    if (isStopped) return;
    useChecking.setState({ checked: { ...checked, of: source } });
    await check();
  };
  const unsubscribe = useProject.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(check, PAUSE_MS);
  });
  void check();
  return () => {
    isStopped = true;
    unsubscribe();
    clearTimeout(timer);
    useChecking.setState({ checked: undefined });
  };
}

/** Whether its file is still as it was `checked`. If not, its fixes may no longer fit. */
export function isCurrent({ file }: PlacedMistake, checked: Source, now: Source | undefined): boolean {
  return checked.files[file] === now?.files[file];
}

/** A check that fails must neither pass for a clean one nor stop those after it. */
function unchecked({ main }: Source, error: unknown): Checked {
  const message = `The story could not be checked. ${messageOf(error)}`;
  return { mistakes: [{ file: main, line: 1, column: 1, severity: 'error', message }] };
}
