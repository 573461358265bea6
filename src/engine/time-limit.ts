/** A page has a Stop button, which replaces its worker. Under Node, this is all that stops code that never returns. */
const vm = globalThis.process?.getBuiltinModule?.('node:vm');
const runner = vm && { script: new vm.Script('work()'), context: vm.createContext() };

export class OutOfTime extends Error {}

/** For work that cannot count its own steps. If it is cut short, whatever it was changing must be thrown away. */
export function withinTime<Result>(milliseconds: number, work: () => Result): Result {
  if (!runner) return work();
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: Math.max(Math.ceil(milliseconds), 1) });
  } catch (error) {
    throw (error as { code?: string } | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new OutOfTime() : error;
  }
}
