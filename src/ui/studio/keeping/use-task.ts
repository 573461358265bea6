import { useRef, useState } from 'react';
import { messageOf } from '../../../store/explained.ts';

interface Task {
  /** One at a time. Says whether it was done. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  isBusy: boolean;
  /** Why the last one failed. */
  trouble?: string;
}

export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ isBusy: false });
  const isRunning = useRef(false);
  const run: Task['run'] = async (work) => {
    if (isRunning.current) return false;
    isRunning.current = true;
    setState({ isBusy: true });
    const trouble = await work().then(() => undefined, messageOf);
    isRunning.current = false;
    setState({ isBusy: false, trouble });
    return !trouble;
  };
  return { ...state, run };
}
