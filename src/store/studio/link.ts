import { type Remote, wrap } from 'comlink';
import type { StudioQuestions } from '../../engine/studio/protocol.ts';
import { createWorker } from '../start.ts';

let started: { worker: Worker; remote: Remote<StudioQuestions> } | undefined;

/** A worker of the studio's own, so that no check holds up a save. It starts when it is first asked for. */
export function studio(): Remote<StudioQuestions> {
  if (!started) {
    const worker = createWorker() as Worker;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(undefined, [port2]);
    started = { worker, remote: wrap(port1) };
  }
  return started.remote;
}

export function endStudioWorker(): void {
  started?.worker.terminate();
  started = undefined;
}
