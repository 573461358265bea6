import { Problem } from './problem.ts';
import { count } from './text.ts';

/** A page has a Stop button, which replaces its worker. Under Node, this is all that stops code that never returns. */
export const TIME_LIMIT = { seconds: 15 };

const vm = globalThis.process?.getBuiltinModule?.('node:vm');
const runner = vm && { script: new vm.Script('work()'), context: vm.createContext() };

/** For work that cannot count its own steps. If it is cut short, whatever it was changing must be thrown away. */
export function withinTimeLimit(work: () => void): void {
  if (!runner) {
    work();
    return;
  }
  try {
    runner.context.work = work;
    runner.script.runInContext(runner.context, { timeout: TIME_LIMIT.seconds * 1000 });
  } catch (error) {
    if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Problem(
      `The story ran for ${count(TIME_LIMIT.seconds, 'second')} without asking for input, so it was stopped.`,
    );
  }
}
