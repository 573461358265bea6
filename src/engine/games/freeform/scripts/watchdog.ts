/**
 * QuickJS looks at the time only every so many steps, and a step such as searching a huge string can be slow. The page
 * can replace a worker that is stuck so. The command line has no worker, but Node can cut any synchronous work short.
 */
export function withinTime<T>(milliseconds: number, work: () => T): T {
  const vm = globalThis.process?.getBuiltinModule?.('node:vm');
  return vm ? vm.runInNewContext('work()', { work }, { timeout: milliseconds }) : work();
}
