/** On disk, Chromium starts no module worker. So each begins as a classic one, which runs the loader and imports its module. */
import { type Contents, pathAt } from './contents.ts';

/** A worker's first message. */
export interface Luggage {
  contents: Contents;
  loader: string;
  entry: string;
}

export function carryIntoWorkers(contents: Contents, loader: string): void {
  let script: string | undefined;
  globalThis.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      script ??= URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
      super(script, { name: options?.name });
      this.postMessage({ contents, loader, entry: pathAt(String(address)) ?? '' } satisfies Luggage);
    }
  };
}

/** Messages that come while the worker's module is loading wait for it, as they would in a module worker. */
export function startWorker(start: (luggage: Luggage) => Promise<unknown>): void {
  const loading = new AbortController();
  const waiting: MessageEvent[] = [];
  const hold = (event: MessageEvent): void => {
    event.stopImmediatePropagation();
    if (waiting.push(event) === 1) start(event.data).then(release, reportError);
  };
  const release = (): void => {
    loading.abort();
    for (const { data, ports } of waiting.splice(0).slice(1))
      dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }));
  };
  addEventListener('message', hold, loading);
}
