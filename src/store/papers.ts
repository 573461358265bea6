import type { PaperQuestions } from '../engine/library/papers/protocol.ts';
import { ask } from './engine-link.ts';

/** The library's answers about what came with a game. Each rejects with an error whose message is for the player. */
export const papers: PaperQuestions = new Proxy({} as PaperQuestions, {
  get:
    (_, name: string) =>
    (...args: unknown[]) =>
      ask('papers', name, args),
});
