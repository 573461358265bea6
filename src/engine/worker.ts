import type { ToEngine } from './protocol.ts';
import { Sitting } from './sitting/sitting.ts';

const sitting = new Sitting((message) => postMessage(message), self.name);

addEventListener('message', ({ data }: MessageEvent<ToEngine>) => sitting.receive(data));
