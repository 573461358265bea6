import type { ToEngine } from './protocol.ts';

// Safari runs a worker's entry a second time if another chunk imports it, so the entry shares no code with any.
const sitting = import('./sitting/sitting.ts').then(
  ({ Sitting }) => new Sitting((message) => postMessage(message), self.name),
);
sitting.catch(reportError);

addEventListener('message', async ({ data }: MessageEvent<ToEngine>) => (await sitting).receive(data));
