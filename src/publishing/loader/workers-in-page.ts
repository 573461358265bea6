/**
 * Where a worker can read no blob, its modules run in the page's own thread, behind the same messages. The alternative
 * is a policy that lets any `data:` address run. Ending such a worker only cuts it off, so it cannot stop a loop.
 */
import { type Contents, pathAt } from './contents.ts';
import { modulesOf } from './modules.ts';

export function runWorkersInPage(contents: Contents): void {
  class WorkerInPage {
    onmessage?: (event: MessageEvent) => void;
    onerror?: (event: ErrorEvent) => void;
    readonly #port: MessagePort;

    constructor(address: string | URL, { name }: WorkerOptions = {}) {
      const { port1: outside, port2: inside } = new MessageChannel();
      this.#port = outside;
      outside.onmessage = (event) => this.onmessage?.(event);
      // The engine reads `self.name`, and libraries expect `self` to be the real global.
      if (name) window.name = name;
      const globals = {
        postMessage: inside.postMessage.bind(inside),
        addEventListener: inside.addEventListener.bind(inside),
      };
      modulesOf(contents, globals)
        .load(pathAt(String(address)) ?? '')
        .then(
          () => inside.start(),
          (error: unknown) => this.onerror?.(new ErrorEvent('error', { error })),
        );
    }

    postMessage(message: unknown): void {
      this.#port.postMessage(message);
    }

    terminate(): void {
      this.onmessage = this.onerror = undefined;
      this.#port.close();
    }
  }
  Object.assign(globalThis, { Worker: WorkerInPage });
}
