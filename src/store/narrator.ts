/** Setting up a narrator. Each errand has a worker of its own, so a long download never holds up the story. */
import type { ErrandNews, Errands, Transfer } from '../engine/model/protocol.ts';

export interface Watch {
  signal?: AbortSignal;
  onProgress?(transfer: Transfer): void;
}

export function runErrand<Name extends keyof Errands>(
  name: Name,
  takes: Errands[Name]['takes'],
  { signal, onProgress }: Watch = {},
): Promise<Errands[Name]['gives']> {
  const worker = new Worker(new URL('../engine/model/errand-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Errands[Name]['gives']>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    worker.onerror = () => reject(new Error('Part of Inglenook could not be loaded. Reload the page, and try again.'));
    worker.onmessage = ({ data: news }: MessageEvent<ErrandNews>) => {
      if (news.type === 'progress') onProgress?.(news.transfer);
      else if (news.type === 'done') resolve(news.gives as Errands[Name]['gives']);
      else reject(new Error(news.message));
    };
    worker.postMessage({ name, takes });
  }).finally(() => worker.terminate());
}
