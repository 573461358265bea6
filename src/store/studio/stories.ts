import type { StoryQuestions } from '../../engine/studio/keeping/protocol.ts';
import { ask } from '../engine-link.ts';

/** The library's answers. Each rejects with an error whose message is for the author. */
export const stories = new Proxy({} as StoryQuestions, {
  get:
    (_, name: string) =>
    (...args: unknown[]) =>
      ask('stories', name, args),
});
