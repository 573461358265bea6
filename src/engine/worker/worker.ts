import { browserLibrary } from '../library/browser-library.ts';
import type { ToEngine } from '../protocol.ts';
import { Engine } from './engine.ts';

const engine = new Engine((message) => postMessage(message), browserLibrary(self.name));

// The studio and sync each start another worker from this same code, so as to share its chunks, and hand it a port.
addEventListener('message', ({ data, ports: [port] }: MessageEvent<ToEngine>) =>
  port
    ? (data ? import('../sync/serve.ts') : import('../studio/serve.ts')).then(({ serve }) => serve(port), reportError)
    : engine.receive(data),
);
