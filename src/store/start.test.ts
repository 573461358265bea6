import { expect, it, onTestFinished, vi } from 'vitest';
import { engineInPage } from '../testing/engine-in-page.ts';
import { ask } from './engine-link.ts';
import { startStore } from './start.ts';

it('a page that is frozen for Back starts no worker, whatever it still has to store', async () => {
  const createEngine = vi.fn(engineInPage);
  onTestFinished(startStore(createEngine));
  await ask('shelf');
  dispatchEvent(Object.assign(new Event('pagehide'), { persisted: true }));
  void ask('annotate', []).catch(() => {});
  expect(createEngine).toHaveBeenCalledOnce();
});
