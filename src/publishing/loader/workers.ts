/** On disk, Chromium starts no module worker. So each begins as a classic one, which runs the loader and imports its module. */
import { type Contents, pathAt } from './contents.ts';

/** A worker's first message. */
export interface Luggage {
  contents: Contents;
  loader: string;
  entry: string;
}

/** On disk, WebKit's do not. */
export function workersReadBlobs(): Promise<boolean> {
  const probe = `import(URL.createObjectURL(new Blob([''], { type: 'text/javascript' })))
    .then(() => postMessage(true), () => postMessage(false));`;
  const worker = new Worker(scriptOf(probe));
  return new Promise<boolean>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(false);
  }).finally(() => worker.terminate());
}

function scriptOf(code: string): string {
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

export function carryIntoWorkers(contents: Contents, loader: string): void {
  let script: string | undefined;
  globalThis.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      script ??= scriptOf(loader);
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
