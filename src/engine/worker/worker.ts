import { browserLibrary } from '../library/browser-library.ts';
import type { ToEngine } from '../protocol.ts';
import { Engine } from './engine.ts';

const engine = new Engine((message) => postMessage(message), browserLibrary(self.name));

// The studio starts a second worker from this same code, so as to share its chunks, and hands it a port.
addEventListener('message', ({ data, ports: [port] }: MessageEvent<ToEngine>) =>
  port ? import('../studio/serve.ts').then(({ serve }) => serve(port), reportError) : engine.receive(data),
);
